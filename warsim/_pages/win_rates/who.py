"""Who wins from this deal, and from others like it?"""

from collections.abc import Iterator
from math import ceil, floor

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import PRESETS, Scenario, rules_of
from warsim._engine.results.estimate import share_estimate
from warsim._engine.results.run import Run
from warsim._errors import join_words
from warsim._figures.evidence import extra_card_worth, has_enough_games, treats_all_alike
from warsim._input.links import Link
from warsim._pages.common.blocks import Block, Note, Prose, Sections
from warsim._pages.common.named_scenarios import NamedScenario, playable
from warsim._pages.common.page import Needs, Results, needing, view_of
from warsim._pages.win_rates.duels import duels_among, win_rate
from warsim._pages.win_rates.grid import (
    Grid,
    grid_file,
    grid_of,
    grid_table,
    is_the_riddlers,
    top_cards_deal,
)
from warsim._pages.win_rates.questions import games_file, no_winner_clause, sections
from warsim._pages.win_rates.strategy import (
    WHAT_IT_IS,
    orders_explained,
    same_by_definition,
    strategy_answer,
)
from warsim._words.names import four_top_cards, spoken, top_cards
from warsim._words.numbers import counted, percent, points
from warsim._words.summary import is_single

# The Riddler's answer is read as a fact, so it allows for more luck than the table's ranges do.
RIDDLER_ERRORS = 3
WIDEST_ANSWER = 0.25


def needs(link: Link) -> Needs:
    cells = (variant for _, row in _grid(link) for variant in row)
    return needing(playable([*_answered(link.scenario), *cells]))


def content(link: Link, results: Results) -> Sections:
    view, run, grid = view_of(link), results[link.scenario], _grid(link)
    details: list[Block] = [*_riddler(link, results)]
    if view["rows"] == "pickups":
        duels = duels_among(run.rules, view["player"], results.runs.__getitem__)
        details = [
            Prose(f"{WHAT_IT_IS} {strategy_answer(duels)}"),
            orders_explained(),
            Note(" ".join(same_by_definition(run.rules, "ab"))),
            *details,
        ]
    files = [
        grid_file(grid, _answered(link.scenario), results),
        games_file(link, run.games, run.tally.work_per_game),
    ]
    answer, *aside = _answers(link, results)
    return sections(answer, link.scenario, grid_table(grid, link, results), details, files, aside)


def _grid(link: Link) -> Grid:
    view = view_of(link)
    return grid_of(link.scenario, view["rows"], view["show"])


def _answered(scenario: Scenario) -> list[NamedScenario]:
    """The visitor's deal. That a fair one is fair is no news, so then a lopsided one too."""
    lopsided = top_cards_deal(scenario) if _is_fair(rules_of(scenario)) else None
    return [NamedScenario("Your settings", scenario), *([lopsided] if lopsided else [])]


def _is_fair(rules: Rules) -> bool:
    return rules.deal.is_random and treats_all_alike(rules)


def _answers(link: Link, results: Results) -> list[str]:
    """The main one first. Only a visitor who has changed nothing gets the four aces before it."""
    player = view_of(link)["player"] if link.scenario.players == 2 else "a"
    own, *others = (results[scenario] for scenario in playable(_answered(link.scenario)))
    if own.rules == rules_of(PRESETS["aces"]) and has_enough_games(own):
        return [top_cards_answer(own, player)]
    answers = [own_answer(own, player), *extra_card(own)]
    if others and has_enough_games(others[0]) and not is_single(others[0]):
        is_standard = own.rules == rules_of(PRESETS["fair"])
        answers.insert(0 if is_standard else len(answers), top_cards_answer(others[0], player))
    return answers


def _riddler(link: Link, results: Results) -> Iterator[Block]:
    """The puzzle, if the page plays its game."""
    if is_the_riddlers(link.scenario) and (run := results.runs.get(rules_of(PRESETS["aces"]))):
        yield Prose(
            "FiveThirtyEight's Riddler puzzle asked: can the other 48 cards beat the four aces? "
            f"With one card face down in a war, {riddler_answer(run.b_wins, run.games)}."
        )


def own_answer(run: Run, player: str) -> str:
    """From the visitor's own deal."""
    if is_single(run):
        return _single_answer(run)
    if not has_enough_games(run):
        won, games = run.outcomes[f"{player}_wins"], counted(run.games, "game")
        return f"{player.upper()} won {won} of these {games}, too few to say what the chances are."
    wins = f"{player.upper()} wins {percent(win_rate(run, player))} of games"
    deal = "a fair deal" if _is_fair(run.rules) else "your deal"
    return f"From {deal}, {wins}{_the_others(run)}{no_winner_clause(run)}."


def top_cards_answer(run: Run, player: str) -> str:
    """From a deal that gives A the deck's top cards."""
    deck, deal = run.rules.deck, run.rules.deal
    held = deal.a_fixed.count(deck.highest)
    few = {1: f"the {spoken(deck, deck.highest)}", 2: f"both {top_cards(deck)}"}
    cards = few.get(held, f"all the {top_cards(deck)}")
    if held == deal.a_size == 4:
        others = counted(deal.size - held, "card")
        cards = f"only {four_top_cards(deck)} against the other {others}"
    wins = f"{player.upper()} wins {percent(win_rate(run, player))} of games"
    start = "With" if player == "a" else "When A starts with"
    return f"{start} {cards}, {wins}{no_winner_clause(run)}."


def extra_card(run: Run) -> Iterator[str]:
    """Where the deck does not go round evenly, and that is seen to matter."""
    if worth := extra_card_worth(run):
        deal = run.rules.deal
        sizes = zip(run.rules.seats, deal.sizes, strict=True)
        lucky = [seat.upper() for seat, size in sizes if size == deal.a_size]
        yield (
            f"The {deal.size} cards do not go round evenly, so {join_words(lucky, 'and')} "
            f"{'get' if len(lucky) > 1 else 'gets'} one more. That card is worth about "
            f"**{points(worth)}**. A point is one more win in every 100 games."
        )


def riddler_answer(wins: int, games: int) -> str:
    """How often the 48 cards win, in no more digits than luck allows."""
    share, low, high = share_estimate(wins, games)
    if f"{low:.0%}" == f"{high:.0%}":
        return f"they win about **{share:.0%}** of games"
    _, low, high = share_estimate(wins, games, z=RIDDLER_ERRORS)
    if low is None or high is None or high - low > WIDEST_ANSWER:
        return "it takes more games than these to say how often they do"
    return f"they win **between {floor(100 * low)}% and {ceil(100 * high)}%** of games"


def _single_answer(run: Run) -> str:
    if run.won:
        return f"{max(run.wins, key=run.wins.__getitem__).upper()} wins this game."
    if run.draws:
        return "This game is a draw."
    if run.cycles:
        return "Nobody wins this game: it never ends."
    return f"Nobody has won this game after {counted(run.rules.max_rounds, 'round')}."


def _the_others(run: Run) -> str:
    """With two players, the other's share goes without saying."""
    _, *others = run.wins.values()
    if len(others) == 1:
        return ""
    ends = dict.fromkeys(percent(run.share(pick(others), run.games)) for pick in (min, max))
    return f", and each of the others {' to '.join(ends)}"

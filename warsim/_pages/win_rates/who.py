"""The question “Who wins?”: the chances from this deal, and a table of others like it."""

from collections.abc import Iterator
from math import ceil, floor

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import PRESETS, Scenario, rules_of
from warsim._engine.results.estimate import share_estimate
from warsim._engine.results.run import Run
from warsim._errors import join_words
from warsim._figures.evidence import extra_card_worth, has_enough_games, treats_all_alike
from warsim._figures.table import MEAN, Figure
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
    shown_figure,
    top_cards_deal,
)
from warsim._pages.win_rates.questions import games_file, no_winner_sentences, sections
from warsim._pages.win_rates.strategy import (
    WHAT_IT_IS,
    orders_explained,
    same_by_definition,
    strategy_answer,
)
from warsim._words.coverage import games_counted
from warsim._words.names import four_top_cards, spoken, top_cards
from warsim._words.numbers import counted, percent, points, rounds, whole_percent
from warsim._words.summary import is_single

# The standard errors on each side of the Riddler's answer. It is read as a fact, so it is wide.
RIDDLER_ERRORS = 3
WIDEST_ANSWER = 0.25  # a wider range is not worth stating


def needs(link: Link) -> Needs:
    cells = (variant for _, row in _grid(link) for variant in row)
    return needing(playable([*_answered(link.scenario), *cells]))


def content(link: Link, results: Results) -> Sections:
    view, run, grid = view_of(link), results[link.scenario], _grid(link)
    details: list[Block] = [*_riddler(link, results)]
    if view["rows"] == "pickups":
        twins = Note(" ".join(same_by_definition(run.rules, "ab")))
        details = [orders_explained(), twins, *details]
    files = [
        grid_file(grid, _answered(link.scenario), results),
        games_file(link, run.games, run.tally.work_per_game),
    ]
    answer, *aside = _answers(grid, link, results)
    return sections(answer, link.scenario, grid_table(grid, link, results), details, files, aside)


def _grid(link: Link) -> Grid:
    view = view_of(link)
    return grid_of(link.scenario, view["rows"], view["show"])


def _answered(scenario: Scenario) -> list[NamedScenario]:
    """The deals that the page speaks of: the visitor's, and a lopsided one if that is fair."""
    lopsided = top_cards_deal(scenario) if _is_fair(rules_of(scenario)) else None
    return [NamedScenario("Your settings", scenario), *([lopsided] if lopsided else [])]


def _is_fair(rules: Rules) -> bool:
    return rules.deal.is_random and treats_all_alike(rules)


def _answers(grid: Grid, link: Link, results: Results) -> list[str]:
    """The headline, which answers the table on show, and then any further paragraphs."""
    view, own = view_of(link), results[link.scenario]
    player = view["player"] if link.scenario.players == 2 else "a"
    explanation = [WHAT_IT_IS] if view["rows"] == "pickups" else []
    if view["show"] != "wins":
        return [_range_answer(grid, shown_figure(link), results), *explanation]
    if view["rows"] == "pickups":
        duels = duels_among(own.rules, player, results.runs.__getitem__)
        return [strategy_answer(duels), *explanation]
    if view["rows"] == "deals":
        return _deal_answers(link, player, results)
    return [*_first_and_last_row(grid, player, results), own_answer(own, player)]


def _deal_answers(link: Link, player: str, results: Results) -> list[str]:
    """Who wins from the visitor's deal and from a lopsided one. In standard War, that one leads."""
    own, *others = (results[scenario] for scenario in playable(_answered(link.scenario)))
    if own.rules == rules_of(PRESETS["aces"]) and has_enough_games(own):
        return [top_cards_answer(own, player)]
    answers = [own_answer(own, player), *extra_card(own)]
    if others and has_enough_games(others[0]) and not is_single(others[0]):
        is_standard = own.rules == rules_of(PRESETS["fair"])
        answers.insert(0 if is_standard else len(answers), top_cards_answer(others[0], player))
    return answers


def _first_and_last_row(grid: Grid, player: str, results: Results) -> Iterator[str]:
    """A sentence on the player's chances with A's weakest and strongest hand in the table."""
    runs = {
        row.label.lower(): results[game]
        for row, cells in grid
        for game in playable(cells)
        if row.plays_as(game)  # the column with the visitor's own number of cards down
    }
    if len(runs) < 2 or not all(map(has_enough_games, runs.values())):
        return
    weakest, *_, strongest = runs
    first, last = (percent(win_rate(runs[hand], player)) for hand in (weakest, strongest))
    yield (
        f"{player.upper()} wins {first} of games when A starts with {weakest}, "
        f"and {last} when A starts with {strongest}."
    )


def _range_answer(grid: Grid, figure: Figure, results: Results) -> str:
    """A headline on the lowest and highest average length, or odd share, in the table."""
    runs = [results[game] for _, cells in grid for game in playable(cells)]
    estimates = sorted(filter(None, map(figure.estimate, runs)), key=lambda each: each.value)
    if not estimates:
        return "No game in this table is played to its end."
    games, as_text = games_counted(figure, runs), rounds if figure is MEAN else percent
    low, high = as_text(estimates[0]), as_text(estimates[-1])
    is_one_value = estimates[0].value == estimates[-1].value
    if figure is MEAN and is_one_value:
        return f"In this table, {games} take {low} on average."
    if figure is MEAN:
        return f"In this table, {games} take from {low} to {high} on average."
    if is_one_value:
        return f"In this table, {low} of {games} take an odd number of rounds."
    return f"In this table, from {low} to {high} of {games} take an odd number of rounds."


def _riddler(link: Link, results: Results) -> Iterator[Block]:
    """A paragraph on FiveThirtyEight's puzzle, if the page plays that puzzle's game."""
    if is_the_riddlers(link.scenario) and (run := results.runs.get(rules_of(PRESETS["aces"]))):
        yield Prose(
            "FiveThirtyEight's Riddler puzzle asked: can the other 48 cards beat the four aces? "
            f"It lays one card face down in a war. {riddler_answer(run.b_wins, run.games)}"
        )


def own_answer(run: Run, player: str) -> str:
    """Sentences on how often the player wins from the visitor's own deal."""
    if is_single(run):
        return _single_answer(run)
    name = player.upper()
    if not has_enough_games(run):
        won, games = run.outcomes[f"{player}_wins"], counted(run.games, "game")
        return f"{name} won {won} of these {games}, too few to say what the chances are."
    deal = "a fair deal" if _is_fair(run.rules) else "your deal"
    answer = f"From {deal}, {name} wins {percent(win_rate(run, player))} of games."
    return " ".join([answer, *_the_others(run), *no_winner_sentences(run)])


def top_cards_answer(run: Run, player: str) -> str:
    """Sentences on how often the player wins when A is dealt the deck's top cards."""
    deck, deal = run.rules.deck, run.rules.deal
    held = deal.a_fixed.count(deck.highest)
    few = {1: f"the {spoken(deck, deck.highest)}", 2: f"both {top_cards(deck)}"}
    cards = few.get(held, f"all the {top_cards(deck)}")
    if held == deal.a_size == 4:
        others = counted(deal.size - held, "card")
        cards = f"only {four_top_cards(deck)} against the other {others}"
    share = percent(win_rate(run, player))
    answer = f"With {cards}, A wins {share} of games."
    if player == "b":
        answer = f"When A starts with {cards}, B wins {share} of games."
    return " ".join([answer, *no_winner_sentences(run)])


def extra_card(run: Run) -> Iterator[str]:
    """A paragraph on the extra card that some get from an uneven deal, if it clearly matters."""
    if worth := extra_card_worth(run):
        deal = run.rules.deal
        sizes = zip(run.rules.seats, deal.sizes, strict=True)
        lucky = [seat.upper() for seat, size in sizes if size == deal.a_size]
        yield (
            f"The {deal.size} cards do not go round evenly, so {join_words(lucky, 'and')} "
            f"{'get' if len(lucky) > 1 else 'gets'} one more. That card is worth "
            f"**{points(worth)}**. A point is one more win in every 100 games."
        )


def riddler_answer(wins: int, games: int) -> str:
    """A sentence on how often the 48 cards win, with no more digits than luck allows."""
    share, low, high = share_estimate(wins, games)
    if round(low or 0, 2) == round(high or 1, 2):
        return f"The 48 cards win about **{whole_percent(share)}** of games."
    _, low, high = share_estimate(wins, games, z=RIDDLER_ERRORS)
    if low is None or high is None or high - low > WIDEST_ANSWER:
        return "It takes more games than these to say how often the 48 cards win."
    return f"The 48 cards win **between {floor(100 * low)}% and {ceil(100 * high)}%** of games."


def _single_answer(run: Run) -> str:
    if run.won:
        return f"{max(run.wins, key=run.wins.__getitem__).upper()} wins this game."
    if run.draws:
        return "This game is a draw."
    if run.cycles:
        return "Nobody wins this game: it never ends."
    return f"Nobody has won this game after {counted(run.rules.max_rounds, 'round')}."


def _the_others(run: Run) -> Iterator[str]:
    """A sentence on the wins of A's opponents. With just one, that goes without saying."""
    _, *others = run.wins.values()
    if len(others) > 1:
        ends = dict.fromkeys(percent(run.share(pick(others), run.games)) for pick in (min, max))
        yield f"Each of the others wins {' to '.join(ends)}."

"""The question “Is there a strategy?”: which pickup order wins most, and what beats it."""

from collections.abc import Iterable, Iterator

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.game.settings import PICKUPS
from warsim._engine.results.run import Run
from warsim._errors import join_words
from warsim._figures.table import NO_END, figure_columns, rate_of, win_rates
from warsim._input.links import Link
from warsim._pages.common.blocks import Block, Buttons, Chart, Fold, Go, Note, Prose, Sections
from warsim._pages.common.chart_style import about_whiskers
from warsim._pages.common.files import Row, csv_file
from warsim._pages.common.named_scenarios import vary
from warsim._pages.common.page import Needs, Results, needing, view_of
from warsim._pages.common.studies import work_for
from warsim._pages.win_rates import questions
from warsim._pages.win_rates.charts import order_bars
from warsim._pages.win_rates.duels import (
    OPPONENT,
    SHUFFLED,
    Duels,
    DuelStudy,
    same_orders,
    win_rate,
)
from warsim._words.numbers import counted, percent
from warsim._words.sentences import describe

WHAT_IT_IS = (
    "A **pickup order** is the order in which you put the cards you win under your hand. "
    "A player who **shuffles** puts them there in random order."
)


def needs(link: Link) -> Needs:
    return needing([], _study(link))


def content(link: Link, results: Results) -> Sections:
    scenario = _both_shuffling(link)
    duels: Duels = questions.findings_so_far(_study(link), results)
    picture: list[Block] = [_picture(duels, scenario)]
    if failures := " ".join(where_it_fails(duels)):
        picture.append(Prose(failures))

    notes = [questions.games_used(duels.games, link)]
    if duels.replies_have_fewer_games:
        notes.append(f"{OPPONENT[duels.player].upper()}'s other orders were tried on fewer.")
    if rules_of(scenario) != rules_of(link.scenario):
        notes.append("Every order is tried, so the ones in your settings are not used here.")
    notes += same_by_definition(rules_of(scenario), duels.player)
    view = {"question": "who", "rows": "pickups", "show": "wins"}
    grid = Go("See every order against every other", view=view)
    file = csv_file("Figures", "strategy", lambda: _csv_rows(duels))
    details: list[Block] = [Note(" ".join(notes)), orders_explained(), Buttons([grid])]
    return questions.sections(
        strategy_answer(duels), scenario, picture, details, [file], [WHAT_IT_IS]
    )


def _study(link: Link) -> DuelStudy:
    rules, player = rules_of(_both_shuffling(link)), view_of(link)["player"]
    return DuelStudy(rules, link.games, link.seed, work_for(link.games), player)


def _both_shuffling(link: Link) -> Scenario:
    scenario = vary(link.scenario, "", pickup=SHUFFLED, b_pickup="same").scenario
    assert scenario is not None
    return scenario


def _picture(duels: Duels, scenario: Scenario) -> Chart | Prose:
    player, opponent = duels.player.upper(), OPPONENT[duels.player].upper()
    rates = {PICKUPS[order].label: rate for order, rate in duels.rates.items()}
    if not duels.can_tell:
        return Prose("With so few games, a chart would show mostly luck.")
    if not duels.orders_differ:
        return Prose("The gaps between the orders, if any, are no more than luck would make.")
    title = f"How often {player} wins with each pickup order, while {opponent} shuffles"
    bars = order_bars(rates, PICKUPS[SHUFFLED].label, duels.player)
    played = f"{describe(scenario, but='pickup')} Only {player}'s pickup order changes."
    summary = " ".join(f"{order}: {percent(rate)}." for order, rate in rates.items())
    notes = ["The grey bar is both players shuffling.", *about_whiskers(bars)]
    if any(map(questions.no_winner_share, duels.against_shuffler.values())):
        notes.append(f"Games with no winner count as games that {player} did not win.")
    caveat = " ".join(notes)
    return Chart(
        "strategy", title, bars, rules=played, games=duels.games, summary=summary, caveat=caveat
    )


def _csv_rows(duels: Duels) -> Iterator[Row]:
    for run in dict.fromkeys([*duels.against_shuffler.values(), *duels.best_against.values()]):
        yield {
            "pickup": run.rules.pickups[0],
            "b_pickup": run.rules.pickups[1],
            **figure_columns(run, [*win_rates(2), rate_of("cycles"), rate_of("unfinished")]),
            "games": run.games,
            "seed": run.seed,
        }


def strategy_answer(duels: Duels) -> str:
    player, baseline = duels.player.upper(), percent(duels.baseline)
    if not duels.can_tell:
        games = counted(duels.games, "game")
        return f"It takes more than {games} to tell whether any pickup order beats shuffling."
    if not duels.has_strategy:
        return (
            f"Against a player who shuffles, {player} wins {baseline} of games by shuffling too. "
            f"In {counted(duels.games, 'game')}, no pickup order did clearly better."
        )
    best, wins = _quoted([duels.best]), percent(duels.rates[duels.best])
    if duels.rivals:
        return (
            f"Against a player who shuffles, picking up {best} is among the best orders: "
            f"{player} wins {wins} of games instead of {baseline}."
        )
    return (
        f"Against a player who shuffles, picking up {best} does best: "
        f"{player} wins {wins} of games instead of {baseline}."
    )


def where_it_fails(duels: Duels) -> Iterator[str]:
    """Sentences on what the opponent can do about the best order, if there is one."""
    if not duels.has_strategy:
        return
    player, opponent = duels.player.upper(), OPPONENT[duels.player].upper()
    best = _quoted([duels.best])
    if duels.rivals:
        yield f"{_quoted(duels.rivals)} may be just as good."
    if duels.untested:
        yield f"Too few games were played to judge it against {_quoted(duels.untested)}."
    if duels.stalled_by or duels.matched_by:
        yield f"**Where {best} fails:**"
    elif not duels.untested:
        yield f"Whatever {opponent} does, {player} wins more with {best} than if both shuffled."
    for order in duels.stalled_by:
        yield _stalling(duels.best_against[order], opponent, _quoted([order]))
    if duels.matched_by:
        replies = [
            f"{_quoted([order])} ({_outcome(duels.best_against[order], duels.player)})"
            for order in duels.matched_by
        ]
        yield f"No clear gain is left if {opponent} picks up {join_words(replies, 'or')}."


def same_by_definition(rules: Rules, players: Iterable[str]) -> Iterator[str]:
    """Sentences on why some pickup orders give the very same games."""
    for player in players:
        twin = same_orders(rules, player)["a-first"]
        yield f"For {player.upper()}, {_quoted(['a-first'])} is the same as {_quoted([twin])}."
    yield "That is because only the winner of a round picks up."
    twins: dict[str, list[str]] = {}
    for order, twin in same_orders(rules, "a").items():
        if order != "a-first":
            twins.setdefault(twin, []).append(order)
    if twins:
        groups = [f"{_quoted([twin, *orders])} are the same" for twin, orders in twins.items()]
        yield f"With no ties you only ever pick up two cards, so {'; '.join(groups)}."


def orders_explained() -> Fold:
    lines = [Prose(f"**{option.label}:** {option.help}") for option in PICKUPS.values()]
    return Fold("What each pickup order means", lines)


def _outcome(run: Run, player: str) -> str:
    """The player's wins, for a bracket after the opponent's order."""
    wins = percent(win_rate(run, player))
    if undecided := questions.no_winner_share(run):
        return f"{player.upper()} wins {wins}; {undecided} have no winner"
    return f"{player.upper()} wins {wins}"


def _stalling(run: Run, opponent: str, order: str) -> str:
    """A sentence on an order of the opponent's that keeps most games from ending."""
    limit = counted(run.rules.max_rounds, "round")
    if not run.rules.is_one_game:
        share = percent(NO_END.estimate(run))
        if run.unfinished:
            return (
                f"If {opponent} picks up {order}, {share} of games are still going after {limit}."
            )
        return f"If {opponent} picks up {order}, {share} of games never end."
    if run.unfinished:
        return f"If {opponent} picks up {order}, the game is still going after {limit}."
    return f"If {opponent} picks up {order}, the game never ends."


def _quoted(orders: Iterable[str]) -> str:
    return join_words([f"“{PICKUPS[order].label}”" for order in orders], "and")

"""Is there a strategy?"""

from collections.abc import Iterator

from warsim._analysis.duels import OPPONENT, SHUFFLED, Duels, DuelStudy, win_rate
from warsim._charts.winning import order_bars
from warsim._content.blocks import Block, Buttons, Chart, Go, Note, Prose, Sections
from warsim._content.files import Record, csv_file, estimate_columns
from warsim._content.page import Needs, Results, needing, view_of
from warsim._content.variants import vary
from warsim._content.win_rates.pickups import (
    WHAT_IT_IS,
    orders_explained,
    same_by_definition,
    strategy_answer,
    where_it_fails,
)
from warsim._content.win_rates.studied import PLAYING, WHISKERS, sections
from warsim._engine.run import Run
from warsim._engine.scenario import Scenario, rules_of
from warsim._engine.settings import PICKUPS
from warsim._input.links import Link
from warsim._words.numbers import counted
from warsim._words.sentences import describe


def needs(link: Link) -> Needs:
    rules = rules_of(_both_shuffling(link))
    return needing([], DuelStudy(rules, link.games, link.seed, view_of(link)["player"]))


def content(link: Link, results: Results) -> Sections:
    scenario = _both_shuffling(link)
    duels: Duels | None = results.findings
    if duels is None:
        return sections(PLAYING, scenario)
    player, opponent = duels.player.upper(), OPPONENT[duels.player].upper()
    rates = {PICKUPS[order].label: rate for order, rate in duels.rates.items()}
    details: list[Block] = []
    if duels.rates[duels.best].value and min(rate.value for rate in rates.values()) < 1:
        title = f"{player}'s pickup orders against a player who shuffles, {_games_each(duels)}"
        bars = order_bars(rates, PICKUPS[SHUFFLED].label, duels.player)
        played = f"{describe(scenario)} Then {player}'s pickup order is varied. Up to"
        reading = f"Each bar is one for {player}, while {opponent} shuffles the cards they win."
        details += [Prose(f"{WHAT_IT_IS} {reading}"), Chart("strategy", title, bars, rules=played)]
        notes = [f"The dashed line is both players shuffling. {WHISKERS}"]
    else:
        how_many = "all" if duels.baseline.value else "none"
        details.append(Prose(f"{WHAT_IT_IS} With every one, {player} won {how_many} of the games."))
        notes = []
    if failures := " ".join(where_it_fails(duels)):
        details.append(Prose(failures))
    notes += [
        f"Each pairing is {_games_each(duels)}.",
        *same_by_definition(rules_of(scenario), duels.player),
    ]
    grid = Go("See every order against every other", view={"question": "who", "rows": "pickups"})
    file = csv_file("Figures", "strategy", lambda: _records(duels))
    details += [Note(" ".join(notes)), orders_explained(), Buttons([grid, file])]
    return sections(strategy_answer(duels), scenario, details)


def _both_shuffling(link: Link) -> Scenario:
    """The study tries every order, so the link's own make no difference to it."""
    scenario = vary(link.scenario, "", pickup=SHUFFLED, b_pickup="same").scenario
    assert scenario is not None
    return scenario


def _runs(duels: Duels) -> list[Run]:
    return list(dict.fromkeys([*duels.against_shuffler.values(), *duels.best_against.values()]))


def _games_each(duels: Duels) -> str:
    games = [run.games for run in _runs(duels) if not run.rules.is_one_game]
    fewest = "" if min(games) == max(games) else f"{min(games):,} to "
    return f"from {fewest}{counted(max(games), 'game')}"


def _records(duels: Duels) -> Iterator[Record]:
    for run in _runs(duels):
        yield {
            "pickup": run.rules.pickups[0],
            "b_pickup": run.rules.pickups[1],
            **estimate_columns("a_win_rate", win_rate(run, "a")),
            **estimate_columns("b_win_rate", win_rate(run, "b")),
            **estimate_columns("cycle_rate", run.estimate("cycles")),
            **estimate_columns("unfinished_rate", run.estimate("unfinished")),
            "games": run.games,
            "seed": run.seed,
        }

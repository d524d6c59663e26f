"""Is there a strategy?"""

from collections.abc import Iterator

from warsim._analysis.statistics.figures import estimate_columns
from warsim._analysis.statistics.sampling import work_for
from warsim._analysis.winning.duels import OPPONENT, SHUFFLED, Duels, DuelStudy, win_rate
from warsim._charts.winning import order_bars
from warsim._content.blocks import Block, Buttons, Chart, Go, Note, Prose, Sections
from warsim._content.figures import WHISKERS
from warsim._content.files import Row, csv_file
from warsim._content.page import Needs, Results, needing, view_of
from warsim._content.variants import vary
from warsim._content.win_rates.pickups import (
    WHAT_IT_IS,
    orders_explained,
    same_by_definition,
    strategy_answer,
    where_it_fails,
)
from warsim._content.win_rates.studied import answer_and_details, findings_so_far, games_used
from warsim._content.win_rates.undecided import no_winner_clause
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.game.settings import PICKUPS
from warsim._input.links import Link
from warsim._words.numbers import percent
from warsim._words.sentences import describe_shared


def needs(link: Link) -> Needs:
    return needing([], _study(link))


def content(link: Link, results: Results) -> Sections:
    scenario = _both_shuffling(link)
    duels: Duels = findings_so_far(_study(link), results)
    details: list[Block] = [Prose(WHAT_IT_IS), _picture(duels, scenario)]
    if failures := " ".join(where_it_fails(duels)):
        details.append(Prose(failures))

    notes = [games_used(duels.games, link)]
    if duels.replies_have_fewer_games:
        notes.append(f"{OPPONENT[duels.player].upper()}'s other orders were tried on fewer.")
    if rules_of(scenario) != rules_of(link.scenario):
        notes.append("Every order is tried, so the ones in your settings are not used here.")
    notes += same_by_definition(rules_of(scenario), duels.player)
    view = {"question": "who", "rows": "pickups", "show": "wins"}
    grid = Go("See every order against every other", view=view)
    file = csv_file("Figures", "strategy", lambda: _csv_rows(duels))
    details += [Note(" ".join(notes)), orders_explained(), Buttons([grid, file])]
    return answer_and_details(strategy_answer(duels), scenario, details)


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
    played = f"{describe_shared([scenario], but='pickup')} Only {player}'s pickup order changes."
    summary = " ".join(f"{order}: {percent(rate)}." for order, rate in rates.items())
    caveat = f"The dashed line is both players shuffling. {WHISKERS}"
    if any(map(no_winner_clause, duels.against_shuffler.values())):
        caveat += f" Games with no winner count as games that {player} did not win."
    return Chart(
        "strategy", title, bars, rules=played, games=duels.games, summary=summary, caveat=caveat
    )


def _csv_rows(duels: Duels) -> Iterator[Row]:
    for run in dict.fromkeys([*duels.against_shuffler.values(), *duels.best_against.values()]):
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

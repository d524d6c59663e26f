"""Win rates: who wins from a given hand."""

from itertools import groupby

import pandas as pd
import streamlit as st

from warsim import PRESETS, Scenario
from warsim._analysis.published import riddler_claim
from warsim._dashboard import display
from warsim._dashboard.cells import number_cell, reason_cell, share_cell
from warsim._dashboard.controls import view_choice
from warsim._dashboard.display import Cell
from warsim._dashboard.navigation import current_visit
from warsim._dashboard.visit import Visit
from warsim._dashboard.work import results_of, still_playing
from warsim._engine.run import Run
from warsim._engine.scenario import rules_of
from warsim._words import variants
from warsim._words.answers import wins_answer, with_interval
from warsim._words.exports import frame, result_row
from warsim._words.variants import Family, playable

Grid = dict[str, Family]
Results = dict[Scenario, Run]

CORNERS = {
    "deals": "Deal",
    "aces": "A holds",
    "hand": "A is dealt",
    "pickups": "A's order ↓  B's →",
}


def build_grid(scenario: Scenario, rows: str) -> Grid:
    if rows == "pickups":
        return variants.pickup_duels(scenario)
    family = {
        "deals": lambda: variants.deals(scenario, more=True),
        "aces": lambda: variants.aces_held(scenario),
        "hand": lambda: variants.hand_sizes(scenario),
    }[rows]()
    return {label: variants.cards_down(row, scenario.cards_down) for label, row in family.items()}


def aside(visit: Visit, grid: Grid, results: Results) -> str:
    """The table's own lesson: that order is a strategy, or else the Riddler's answer."""
    if visit["rows"] == "pickups":
        (duel,) = playable([grid["high-first"]["shuffled"]])
        wins = with_interval(results[duel].estimate("a_wins"))
        return f"Is order a strategy? Picking up highest first against a shuffler, A wins {wins}."
    other_48 = results[PRESETS["aces"]].estimate("b_wins")
    return (
        "FiveThirtyEight's Riddler asked what chance the other 48 cards have against four aces. "
        f"In standard War they win {with_interval(other_48)}."
    )


def figure_cell(visit: Visit, result: Run, longest: float) -> Cell:
    if visit["show"] == "mean":
        cell, tint = (
            number_cell(result.estimate("mean")),
            ("all", (result.lengths.mean or 0) / longest),
        )
    elif visit["show"] == "odd":
        cell, odd = share_cell(result.estimate("odd_share")), result.lengths.odd_share
        lead = 0 if odd is None else 2 * odd - 1
        tint = ("odd" if lead > 0 else "even", abs(lead))
    else:
        cell = win_cell(result, visit["player"])
        lead = (result.a_wins - result.b_wins) / result.games
        tint = ("a" if lead > 0 else "b", abs(lead))
    if undecided := result.games - result.a_wins - result.b_wins:
        endless = result.games - result.ended
        count, what = (undecided, "no winner") if visit["show"] == "wins" else (endless, "endless")
        if count >= result.games / 200:
            cell = cell._replace(note=f"{cell.note}\n{count / result.games:.0%} {what}".strip())
    style = "yours " * (result.rules == rules_of(visit.scenario)) + "rough" * still_playing(result)
    return cell._replace(shade=display.shade(*tint), style=style)


def win_cell(result: Run, player: str) -> Cell:
    cell = share_cell(result.estimate(f"{player}_wins"))
    if claim := riddler_claim(result.rules):
        published = claim.printed if player == "a" else f"{1 - claim.value:.1%} (100% − A's)"
        return cell._replace(note=f"{cell.note}\npublished: {published}")
    return cell


def show_grid(visit: Visit, grid: Grid, results: Results) -> None:
    shown = [results[scenario] for row in grid.values() for scenario in playable(row.values())]
    longest = max((result.lengths.mean or 1 for result in shown), default=1)
    rows = []
    for label, family in grid.items():
        row = [Cell(label)]
        for variant, same in groupby(family.values()):
            if isinstance(variant, str):
                row.append(reason_cell(variant, span=len(list(same))))
            else:
                row.append(figure_cell(visit, results[variant], longest))
        rows.append(row)
    display.table([CORNERS[visit["rows"]], *next(iter(grid.values()))], rows)

    legend = {
        "wins": f"{visit['player'].upper()}'s share of all games. Green leans to A, violet to B.",
        "mean": "Mean rounds of the games that ended. Stronger shading is longer.",
        "odd": "Odd lengths among the games that ended. Blue leans to even, orange to odd.",
    }[visit["show"]]
    deck = " Other deals use the standard deck." * (
        rules_of(visit.scenario).deal.exact and visit["rows"] == "deals"
    )
    st.caption(f"{legend} Ranges are 95% intervals. A framed cell is your settings.{deck}")
    display.download_csv("Table (CSV)", "win-rates", lambda: table_of(grid, results))


def table_of(grid: Grid, results: Results) -> pd.DataFrame:
    return frame(
        {"row": label, "column": column, **result_row(v, results)}
        for label, family in grid.items()
        for column, v in family.items()
    )


visit = current_visit()
grid = build_grid(visit.scenario, visit["rows"])
cells = playable(variant for row in grid.values() for variant in row.values())
puzzle = [] if visit["rows"] == "pickups" else [PRESETS["aces"]]
results = results_of(visit, [visit.scenario, *cells, *puzzle])

display.headline(wins_answer(results[visit.scenario], visit["player"]), visit.scenario)
st.markdown(aside(visit, grid, results))
with st.container(horizontal=True, gap="medium"):
    for name in ("rows", "show", "player"):
        view_choice(visit, name)
show_grid(visit, grid, results)

"""Compare: vary one thing and see what it does to the game."""

import pandas as pd
import streamlit as st

from warsim._analysis.spread import median_estimate
from warsim._charts.lengths import overlaid
from warsim._dashboard import display
from warsim._dashboard.cells import number_cell, reason_cell, share_cell
from warsim._dashboard.controls import view_choice, view_control
from warsim._dashboard.display import Cell
from warsim._dashboard.navigation import current_visit
from warsim._dashboard.visit import Visit
from warsim._dashboard.work import results_of, still_playing
from warsim._engine.run import Run
from warsim._words.answers import endless_answer, shortest_answer
from warsim._words.exports import frame, lengths_frame, result_row
from warsim._words.sentences import describe
from warsim._words.summary import outcomes_to_show
from warsim._words.variants import Family, is_same, playable, solved, varying


def show_table(visit: Visit, family: Family, results: dict[str, Run]) -> None:
    outcomes = outcomes_to_show(results.values())
    header = ["Variant", "Mean rounds", "Median", "Odd lengths", *outcomes.values()]
    rows = []
    for label, variant in family.items():
        name = Cell(label, "your settings" * is_same(variant, visit.scenario))
        if isinstance(variant, str):
            rows.append([name, reason_cell(variant, span=len(header) - 1)])
            continue
        result = results[label]
        cells = [
            number_cell(result.estimate("mean")),
            number_cell(median_estimate(result)),
            *(share_cell(result.estimate(figure)) for figure in ("odd_share", *outcomes)),
        ]
        rows.append(
            [name, *(cell._replace(style="rough" * still_playing(result)) for cell in cells)]
        )
    display.table(header, rows)
    st.caption("Ranges are 95% intervals. Mean, median and odd share are of the games that ended.")


def table_of(family: Family, results: dict[str, Run]) -> pd.DataFrame:
    runs = {v: results[label] for label, v in family.items() if not isinstance(v, str)}
    return frame(
        {
            "variant": label,
            **result_row(variant, runs),
        }
        for label, variant in family.items()
    )


def show_downloads(family: Family, results: dict[str, Run]) -> None:
    with st.container(horizontal=True):
        display.download_csv("Table (CSV)", "compare", lambda: table_of(family, results))
        if results:
            display.download_csv("Lengths (CSV)", "compare-lengths", lambda: lengths_frame(results))


visit = current_visit()
family = varying(visit.scenario, visit["vary"])
results = solved(family, results_of(visit, playable(family.values())))

display.headline(shortest_answer(results))
st.caption(f"Your settings: {describe(visit.scenario)}")
view_choice(visit, "vary", label_visibility="collapsed", wrap=True)
st.markdown(endless_answer(results) if results else "")
with st.container():
    if any(result.ended for result in results.values()):
        chart = overlaid(results, visit["view"], visit["log"])
        display.chart(chart, "overlaid", "Each variant's game lengths")
with st.container(horizontal=True, vertical_alignment="center"):
    view_choice(visit, "view", label_visibility="collapsed")
    view_control(st.toggle, visit, "log")
show_table(visit, family, results)
show_downloads(family, results)

"""Game length: how long a game takes, and how much longer this one will."""

import streamlit as st

from warsim._analysis.tail import fit_tail
from warsim._charts.lengths import bins_for, distribution
from warsim._dashboard import display
from warsim._dashboard.controls import (
    view_choice,
    view_control,
    with_current,
)
from warsim._dashboard.display import Cell
from warsim._dashboard.navigation import current_visit
from warsim._dashboard.time_left import game_from_here, show_time_left
from warsim._dashboard.visit import Visit
from warsim._dashboard.work import results_of
from warsim._engine.run import Run
from warsim._engine.run_data import run_frame
from warsim._words.answers import length_answer
from warsim._words.exports import frame, result_json
from warsim._words.numbers import (
    counted,
    number,
    number_range,
    percent,
    roughly,
)
from warsim._words.sentences import war_name
from warsim._words.summary import headlines, run_title
from warsim._words.variants import playable

BIN_WIDTHS = (1, 2, 4, 10, 20, 50, 100, 200, 500, 1000)


def show_distribution(visit: Visit, result: Run) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        view_choice(visit, "view", label_visibility="collapsed")
        view_choice(visit, "split", label_visibility="collapsed")
        view_control(
            st.selectbox,
            visit,
            "bin",
            options=["auto", *with_current(BIN_WIDTHS, visit["bin"])],
            format_func=lambda w: (
                "Automatic bins" if w == "auto" else f"Bins of {counted(w, 'round')}"
            ),
            label_visibility="collapsed",
            filter_mode=None,
            width=185,
        )
        view_control(st.toggle, visit, "log")
    with st.container():
        if result.ended:
            chart = distribution(result, visit["view"], visit["split"], visit["log"], visit["bin"])
            display.chart(chart, "lengths", "The share of games at each length")
        else:
            st.info("No game ended, so there are no lengths to draw. Replay shows what goes on.")
    st.caption(" ".join(chart_notes(visit, result)))
    with st.container(horizontal=True):
        display.download_csv("Lengths (CSV)", "lengths", lambda: run_frame(result))
        display.download(
            "Result with settings (JSON)",
            "result.json",
            lambda: result_json(visit.scenario, result),
        )


def chart_notes(visit: Visit, result: Run) -> list[str]:
    notes = [f"{run_title(result)}."]
    if result.rules.is_one_game:
        return [
            *notes,
            "Chance plays no part here: every game is the same, so there are no intervals.",
        ]
    notes.append("Ranges are 95% intervals.")
    if 0 < result.ended < result.games:
        notes.append("Mean, median, mode, variance and odd share are of the games that ended.")
    end = bins_for(result, visit["view"], visit["log"], visit["bin"]).end
    if beyond := int(result.lengths.counts[result.lengths.values > end].sum()):
        longest = counted(result.lengths.quantile(1) or 0, "round")
        notes.append(f"Beyond the right edge: {counted(beyond, 'game')}, of up to {longest}.")
    if result.rules.is_random_walk:
        notes.append(
            "With no ties, A's card count is a fair random walk: the solid line is its exact law."
        )
    if visit["log"] and (tail := fit_tail(result)):
        half_life = f"{number(tail.half_life)} rounds ({number_range(tail.half_life)})"
        notes.append(
            f"After round {tail.start:,}, half of the games that can end do so every {half_life}."
        )
    elif visit["log"]:
        notes.append("No exponential tail fits these games.")
    return notes


def show_wars(result: Run) -> None:
    display.section("How often is there a war?")
    wars = {depth: count for depth, count in result.wars_by_depth.items() if count}
    if not wars:
        st.markdown("No game that ended had a war.")
        return
    rounds = result.lengths.rounds
    rows = [
        [
            Cell(war_name(depth).capitalize()),
            Cell(f"{count:,}"),
            Cell(roughly(count / result.ended, count)),
            Cell(f"1 in {roughly(rounds / count, count)}"),
            Cell(percent(result.share(count, sum(wars.values())))),
        ]
        for depth, count in wars.items()
    ]
    with st.container():
        display.table(["Depth", "Seen", "Per game", "Rounds", "Of all wars"], rows)
        by_depth = [{"depth": d, "wars": n, "per_game": n / result.ended} for d, n in wars.items()]
        display.download_csv("Wars (CSV)", "wars", lambda: frame(by_depth))


visit = current_visit()
rest = game_from_here(visit)
results = results_of(visit, playable([visit.scenario, rest]))
result = results[visit.scenario]

display.headline(length_answer(result), visit.scenario)
display.tiles(headlines(result))
show_distribution(visit, result)
show_time_left(visit, rest, results)
show_wars(result)

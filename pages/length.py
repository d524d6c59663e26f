"""Game length: how long a game takes, and how much longer this one will."""

from math import inf

import streamlit as st

from warsim import Result, Scenario
from warsim._analysis.ruin import is_random_walk
from warsim._analysis.tail import fit_tail
from warsim._analysis.variants import Variant, playable, redealt
from warsim._analysis.waiting import Wait, rounds_left
from warsim._charts.lengths import bins_for, distribution
from warsim._dashboard import display
from warsim._dashboard.controls import (
    control,
    view_choice,
    view_control,
    view_text_box,
    with_current,
)
from warsim._dashboard.display import Cell
from warsim._dashboard.navigation import current_visit
from warsim._dashboard.visit import Visit
from warsim._dashboard.work import results_of
from warsim._text.answers import length_answer
from warsim._text.exports import frame, result_json
from warsim._text.figures import (
    counted,
    duration,
    number,
    number_range,
    percent,
    percent_range,
    roughly,
)
from warsim._text.sentences import war_name
from warsim._text.summary import Figure, headline_figures, run_title
from warsim._text.views import PAGES

BIN_WIDTHS = (1, 2, 4, 10, 20, 50, 100, 200, 500, 1000)


def show_distribution(visit: Visit, result: Result) -> None:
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
        display.download_csv("Lengths (CSV)", "lengths", result.to_frame)
        display.download("Result with settings (JSON)", "result.json", lambda: result_json(result))


def chart_notes(visit: Visit, result: Result) -> list[str]:
    notes = [f"{run_title(result)}."]
    if result.scenario._is_one_game:
        return [
            *notes,
            "Chance plays no part here: every game is the same, so there are no intervals.",
        ]
    notes.append("Ranges are 95% intervals.")
    if 0 < result.ended < result.games:
        notes.append("Mean, median, mode, variance and odd share are of the games that ended.")
    end = bins_for(result, visit["view"], visit["log"], visit["bin"]).end
    if beyond := int(result._games_by_length[result._tally.lengths > end].sum()):
        longest = counted(result.quantile(1) or 0, "round")
        notes.append(f"Beyond the right edge: {counted(beyond, 'game')}, of up to {longest}.")
    if is_random_walk(result.scenario):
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


def held_cards(visit: Visit) -> int:
    size = visit.scenario._deal.size
    return (size + 1) // 2 if visit["holding"] == "half" else int(visit["holding"])


def game_from_here(visit: Visit) -> Variant:
    """The scenario whose games stand for the rest of the visitor's game."""
    if visit["given"] == "rounds":
        return visit.scenario
    if visit.scenario._deal.exact:
        return (
            "With exact hands, a count does not say who holds what. Type the hands as they are now."
        )
    size = visit.scenario._deal.size
    if held_cards(visit) >= size:
        return f"A cannot hold {held_cards(visit)} cards: a deck of {size} allows 1 to {size - 1}."
    return redealt(visit.scenario, a_cards=visit["holding"])


def show_time_left(visit: Visit, rest: Variant, results: dict[Scenario, Result]) -> None:
    display.section("How much longer?")
    with st.grid(4, min_column_width=150, vertical_alignment="bottom") as questions:
        with questions.cell():
            view_choice(visit, "given", wrap=False)
        with questions.cell():
            if visit["given"] == "rounds":
                view_text_box(visit, "played")
            else:
                holding_slider(visit)
        for name in ("seconds", "minutes"):
            with questions.cell():
                view_text_box(visit, name)

    played = visit["played"] if visit["given"] == "rounds" else 0
    available = int(round(60 * visit["minutes"] / visit["seconds"], 6))
    with st.container():
        if isinstance(rest, str):
            display.notice([rest])
        elif wait := rounds_left(results[rest], played, available):
            show_wait(visit, wait)
        elif results[rest].unfinished:
            limit = counted(rest.max_rounds, "round")
            st.info(f"The round limit stops play after {limit}. Raise it under Other rules.")
        else:
            st.info(f"No simulated game was seen to go on past {counted(played, 'round')}.")


def holding_slider(visit: Visit) -> None:
    size = visit.scenario._deal.size
    control(
        st.select_slider,
        visit,
        PAGES["length"].view["holding"],
        min(held_cards(visit), size - 1),
        options=range(1, size) if size > 2 else [1, 2],
        format_func=lambda cards: f"A {cards}, B {size - cards}",
        disabled=size == 2,
    )


def show_wait(visit: Visit, wait: Wait) -> None:
    def time_left(label: str, rounds: float, prefix: str = "") -> Figure:
        time = duration(rounds * visit["seconds"])
        about = (
            f"about {roughly(rounds, wait.games)} rounds"
            if rounds >= 100
            else counted(round(rounds), "round")
        )
        return Figure(label, f"{prefix}{time}", about)

    expected = Figure("Expected time left", "No limit", "play can cycle for ever")
    if wait.mean < inf:
        expected = time_left(expected.label, wait.mean, "over " * wait.mean_is_least)
    median = Figure("Median time left", "No end seen", "in half the games or more")
    if wait.median is not None:
        median = time_left(median.label, wait.median)
    within = f"Finishes within {counted(visit['minutes'], 'minute')}"
    chance = Figure(within, percent(wait.chance), percent_range(wait.chance))
    if wait.chance_is_least:
        chance = Figure(within, f"at least {chance.value}", "the round limit comes first")
    display.tiles([expected, median, chance])
    basis = f"that went on past round {visit['played']:,}"
    if visit["given"] == "cards":
        basis = "dealt afresh at these counts: who holds the high cards is taken to be unknown"
    st.caption(
        f"From {counted(wait.games, 'game')} {basis}. "
        "Cycles and unfinished games count as still playing."
    )


def show_wars(result: Result) -> None:
    display.section("How often is there a war?")
    wars = {depth: count for depth, count in result.wars_by_depth.items() if count}
    if not wars:
        st.markdown("No game that ended had a war.")
        return
    rounds = result._power_sums[0]
    rows = [
        [
            Cell(war_name(depth).capitalize()),
            Cell(f"{count:,}"),
            Cell(roughly(count / result.ended, count)),
            Cell(f"1 in {roughly(rounds / count, count)}"),
            Cell(percent(result._share(count, sum(wars.values())))),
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
display.tiles(headline_figures(result))
show_distribution(visit, result)
show_time_left(visit, rest, results)
show_wars(result)

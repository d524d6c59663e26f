"""The “How much longer?” section of the Game length page."""

from math import inf

import streamlit as st

from warsim import Scenario
from warsim._analysis.waiting import Wait, rounds_left
from warsim._dashboard import display
from warsim._dashboard.controls import (
    control,
    view_choice,
    view_text_box,
)
from warsim._dashboard.visit import Visit
from warsim._engine.deal import hand_size
from warsim._engine.run import Run
from warsim._engine.scenario import rules_of
from warsim._input.pages import PAGES
from warsim._words.numbers import (
    counted,
    duration,
    percent,
    percent_range,
    roughly,
)
from warsim._words.summary import Headline
from warsim._words.variants import Variant, redealt


def game_from_here(visit: Visit) -> Variant:
    """The scenario whose games stand for the rest of the visitor's game."""
    if visit["given"] == "rounds":
        return visit.scenario
    if rules_of(visit.scenario).deal.exact:
        return (
            "With exact hands, a count does not say who holds what. Type the hands as they are now."
        )
    size = rules_of(visit.scenario).deal.size
    if (held := hand_size(visit["holding"], size)) >= size:
        return f"A cannot hold {held} cards: a deck of {size} allows 1 to {size - 1}."
    return redealt(visit.scenario, a_cards=visit["holding"])


def show_time_left(visit: Visit, rest: Variant, results: dict[Scenario, Run]) -> None:
    display.section("How much longer?")
    with st.grid(4, min_column_width=150, vertical_alignment="bottom") as questions:
        with questions.cell():
            view_choice(visit, "given", wrap=False)
        with questions.cell():
            if visit["given"] == "rounds":
                view_text_box(visit, "played")
            else:
                _holding_slider(visit)
        for name in ("seconds", "minutes"):
            with questions.cell():
                view_text_box(visit, name)

    played = visit["played"] if visit["given"] == "rounds" else 0
    available = int(round(60 * visit["minutes"] / visit["seconds"], 6))
    with st.container():
        if isinstance(rest, str):
            display.notice([rest])
        elif wait := rounds_left(results[rest], played, available):
            _show_wait(visit, wait)
        elif results[rest].unfinished:
            limit = counted(rest.max_rounds, "round")
            st.info(f"The round limit stops play after {limit}. Raise it under Other rules.")
        else:
            st.info(f"No simulated game was seen to go on past {counted(played, 'round')}.")


def _holding_slider(visit: Visit) -> None:
    size = rules_of(visit.scenario).deal.size
    control(
        st.select_slider,
        visit,
        PAGES["length"].view["holding"],
        min(hand_size(visit["holding"], size), size - 1),
        options=range(1, size) if size > 2 else [1, 2],
        format_func=lambda cards: f"A {cards}, B {size - cards}",
        disabled=size == 2,
    )


def _show_wait(visit: Visit, wait: Wait) -> None:
    def time_left(label: str, rounds: float, prefix: str = "") -> Headline:
        time = duration(rounds * visit["seconds"])
        about = (
            f"about {roughly(rounds, wait.games)} rounds"
            if rounds >= 100
            else counted(round(rounds), "round")
        )
        return Headline(label, f"{prefix}{time}", about)

    expected = Headline("Expected time left", "No limit", "play can cycle for ever")
    if wait.mean < inf:
        expected = time_left(expected.label, wait.mean, "over " * wait.mean_is_least)
    median = Headline("Median time left", "No end seen", "in half the games or more")
    if wait.median is not None:
        median = time_left(median.label, wait.median)
    within = f"Finishes within {counted(visit['minutes'], 'minute')}"
    chance = Headline(within, percent(wait.chance), percent_range(wait.chance))
    if wait.chance_is_least:
        chance = Headline(within, f"at least {chance.value}", "the round limit comes first")
    display.tiles([expected, median, chance])
    basis = f"that went on past round {visit['played']:,}"
    if visit["given"] == "cards":
        basis = "dealt afresh at these counts: who holds the high cards is taken to be unknown"
    st.caption(
        f"From {counted(wait.games, 'game')} {basis}. "
        "Cycles and unfinished games count as still playing."
    )

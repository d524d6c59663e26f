"""Game length: how long a game takes, and how much longer this one will."""

import streamlit as st

from warsim._dashboard.layout import Layout, current_page
from warsim._engine.game.deal import hand_size
from warsim._engine.game.scenario import rules_of


def holding_slider(page: Layout) -> None:
    size = rules_of(page.visit.scenario).deal.size
    page.slider(
        "holding",
        range(1, max(size, 3)),
        value=min(hand_size(page.visit["holding"], size), size - 1),
        disabled=size == 2,
    )


page = current_page()
page.section("answer")
with st.container(horizontal=True, vertical_alignment="center"):
    page.buttons("view", label_visibility="collapsed")
    page.buttons("split", label_visibility="collapsed")
    page.bar_width_menu()
    page.switch("log")
page.section("chart")

page.section("time left")
with st.grid(4, min_column_width=150) as questions:
    with questions.cell():
        page.buttons("given", wrap=False)
    with questions.cell():
        if page.visit["given"] == "rounds":
            page.text_box("played")
        else:
            holding_slider(page)
    for name in ("seconds", "minutes"):
        with questions.cell():
            page.text_box(name)
page.section("outlook")
page.section("wars")

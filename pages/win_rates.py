"""Win rates: who wins, what each card is worth, what the deal decides, and what strategy can do."""

import streamlit as st

from warsim._dashboard.layout import current_page

_CONTROLS = {"who": ("rows", "show", "player"), "strategy": ("player",)}

page = current_page()
page.buttons("question", label_visibility="collapsed", wrap=True)
page.section("answer")
with st.container(horizontal=True, gap="small"):
    for name in _CONTROLS.get(page.visit["question"], ()):
        page.buttons(name, wrap=name == "rows")
page.section("details")

"""Compare: vary one thing and see what it does to the game."""

import streamlit as st

from warsim._dashboard.layout import current_page

page = current_page()
page.section("answer")
page.buttons("vary", wrap=True)
page.section("chart")
with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
    for name in ("view", "split", "unit"):
        page.buttons(name, label_visibility="collapsed")
    page.bar_width_menu()
    page.switch("log")
    if page.visit["unit"] == "minutes":
        with st.container(width=140):
            page.text_box("seconds")
page.section("table")

"""Win rates: who wins from a given hand."""

import streamlit as st

from warsim._dashboard.layout import current_page

page = current_page()
page.section("answer")
with st.container(horizontal=True, gap="medium"):
    for name in ("rows", "show", "player"):
        page.buttons(name)
page.section("table")

"""Replay: one game of the run, round by round."""

import streamlit as st

from warsim._dashboard.layout import current_page

page = current_page()
page.section("answer")
with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
    with st.container(width=100):
        page.text_box("game")
    page.section("games")
page.section("game")
with st.expander("Type hands"):
    page.hand_boxes("replay")

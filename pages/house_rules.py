"""House rules: a game that fits the time, with the chance that A should have."""

import streamlit as st

from warsim._dashboard.layout import current_page

page = current_page()
page.section("answer")
with st.grid(3, min_column_width=150) as wish:
    for name in ("minutes", "seconds"):
        with wish.cell():
            page.text_box(name)
    with wish.cell():
        page.slider("chance", range(5, 100, 5), format_func="{}%".format)
page.section("recipes")

"""House rules: a game that fits the time, with the chance that A should have."""

import streamlit as st

from warsim._dashboard.layout import current_page

page = current_page()
# The wish comes first. Below the answer, whose length changes, it would move while in use.
with st.grid(2, min_column_width=280) as wish:
    with wish.cell(), st.container(horizontal=True, wrap=False):
        for name in ("minutes", "seconds"):
            with st.container():
                page.text_box(name)
    with wish.cell():
        label = "How often player A (the child, say) should win"
        page.slider("chance", range(5, 100, 5), label=label, format_func="{}%".format)
page.section("answer")
page.section("recipes")

"""The warsim dashboard: the sidebar and the bar of pages, then the page. Start with `make run`."""

from dataclasses import replace

import streamlit as st

from warsim._dashboard.display import apply_style, notice
from warsim._dashboard.navigation import choose_page, page_links, run_page, share_control
from warsim._dashboard.sidebar import sidebar
from warsim._dashboard.visit import follow_address
from warsim._dashboard.work import keep_working, paused_at, reserve_status

page, script = choose_page()
st.set_page_config(f"{script.title} · warsim", "♠️", layout="wide", initial_sidebar_state=290)
apply_style()

visit = follow_address(page)
sidebar(visit)
bar = st.container(key="bar", horizontal=True, vertical_alignment="center", gap="xxsmall")
with bar:
    page_links(visit)
    st.space("stretch")
with st.empty():
    if visit.notices:
        notice(visit.notices)
reserve_status()

run_page(script, visit)

with bar:
    paused = paused_at()
    share_control(replace(visit.link(), games=paused or visit.games), paused=bool(paused))
keep_working()

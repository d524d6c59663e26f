"""The warsim dashboard. Start it with `make run`, `warsim` or `streamlit run app.py`."""

import streamlit as st

from warsim._dashboard.browser import read_request, send_answer
from warsim._dashboard.navigation import (
    pages_are_registered,
    register_pages_and_rerun,
    register_single_page,
    visit_from_address,
)
from warsim._dashboard.sliders import draw_sidebar, native_slider_moves
from warsim._dashboard.streamlit_tab import current_tab, finish_starting_up
from warsim._live.exchange import Exchange
from warsim._live.visit import Visit

st.set_page_config(page_icon="♠️", layout="wide", initial_sidebar_state=290)
if not pages_are_registered.is_set():
    register_pages_and_rerun()
request, tab = read_request(), current_tab()

with tab.script_lock():
    if request:
        register_single_page()
        visit = Visit.unpacked(request["visit"])
        exchange = Exchange(tab, visit, request["moves"], request["base"])
    else:
        visit = visit_from_address()
        exchange = Exchange(tab, visit, moves := native_slider_moves(visit), "")
        if moves:
            st.query_params.from_dict(visit.link.params())

    place = st.empty()
    for number, answer in enumerate(exchange.answers()):
        if number == 0 and not tab.is_embedded:  # the sliders' stops must come with the answer's
            draw_sidebar(visit, scripts_are_running=bool(request))
        tab.unanswered_since = None
        with place:
            send_answer(answer)

finish_starting_up()

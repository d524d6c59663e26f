"""The warsim dashboard. Start it with `make run`, `warsim` or `streamlit run app.py`.

warsim draws its pages as HTML inside one custom component, and not with Streamlit's widgets. The
component keeps the visitor's settings in the browser. Each time the visitor does something, it
sends them back as a request, and Streamlit runs this script to answer it.
"""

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
if not pages_are_registered.is_set():  # only on a server's very first run
    register_pages_and_rerun()

request = read_request()  # None until the visitor has done something
tab = current_tab()  # this session's simulations, kept in st.session_state

with tab.script_lock():  # one session's script runs at a time, or none would be answered quickly
    # A Visit is the visitor's page and settings, and a move is one change to them.
    if request:
        register_single_page()  # the component changes the page and the address from now on
        visit = Visit.unpacked(request["visit"])
        exchange = Exchange(tab, visit, request["moves"], request["base"])
    else:
        visit = visit_from_address()
        moves = native_slider_moves(visit)  # only from clients that run no JavaScript
        exchange = Exchange(tab, visit, moves, base="")
        if moves:
            st.query_params.from_dict(visit.link.params())

    # The Exchange has applied the moves. It now yields the page's HTML, and yields it again as
    # more games are played. Each answer replaces the one before it.
    placeholder = st.empty()
    for number, answer in enumerate(exchange.answers()):
        if number == 0 and not tab.is_embedded:  # drawn this late so that it arrives with the page
            draw_sidebar(visit, scripts_are_running=bool(request))
        tab.mark_as_answered()
        with placeholder:
            send_answer(answer)

finish_starting_up()  # cached, so it runs once, after the server's first page

"""The warsim dashboard. Start it with `make run`, `warsim` or `streamlit run app.py`."""

import streamlit as st

from warsim._dashboard.browser import hear
from warsim._dashboard.jobs import turn
from warsim._dashboard.layout import lay_out
from warsim._dashboard.moves import make_moves
from warsim._dashboard.navigation import opened_visit
from warsim._dashboard.results import show_page
from warsim._dashboard.sliders import sidebar, slid_without_script
from warsim._dashboard.visit import Visit

st.set_page_config(page_icon="♠️", layout="wide", initial_sidebar_state=290)

# A request holds the visit as the browser last heard of it, and all moves since.
request = hear()

with turn():
    if request:
        visit, script, moves = Visit.unpacked(request["visit"]), None, request["moves"]
    else:
        visit, script = opened_visit()
        moves = slid_without_script(visit)
    outcome = make_moves(visit, moves, request["base"] if request else "")
    if moves and not request:
        st.query_params.from_dict(visit.link.params())

    sidebar(visit, outcome.outdated)
    show_page(lay_out(visit, script), outcome)

"""The warsim dashboard. Start it with `make run`, `warsim` or `streamlit run app.py`."""

import streamlit as st

from warsim._dashboard.browser import hear, send
from warsim._dashboard.hall import after_first_page, this_tab
from warsim._dashboard.navigation import (
    hand_over_to_app,
    has_handed_over,
    opened_visit,
    stay_on_page,
)
from warsim._dashboard.sliders import sidebar, slid_without_script
from warsim._live.exchange import Exchange
from warsim._live.visit import Visit

st.set_page_config(page_icon="♠️", layout="wide", initial_sidebar_state=290)
if not has_handed_over.is_set():
    hand_over_to_app()
request, tab = hear(), this_tab()

with tab.turn():
    if request:
        stay_on_page()
        visit = Visit.unpacked(request["visit"])
        exchange = Exchange(tab, visit, request["moves"], request["base"])
    else:
        visit = opened_visit()
        exchange = Exchange(tab, visit, moves := slid_without_script(visit), "")
        if moves:
            st.query_params.from_dict(visit.link.params())

    place = st.empty()
    for number, answer in enumerate(exchange.answers()):
        if number == 0 and not tab.is_embedded:  # the sliders' stops must come with the answer's
            sidebar(visit, has_script=bool(request))
        tab.unanswered_since = None
        with place:
            send(answer)

after_first_page()

"""The warsim dashboard. Start it with `make run`, `warsim` or `streamlit run app.py`."""

import streamlit as st

from warsim._dashboard.browser import open_inbox, send_receipt, slot
from warsim._dashboard.controls import Controls
from warsim._dashboard.frame import frame_parts
from warsim._dashboard.layout import run_page
from warsim._dashboard.moves import catch_up
from warsim._dashboard.navigation import follow_visit, open_if_navigated, read_route
from warsim._dashboard.results import show_results
from warsim._dashboard.session import current_session
from warsim._dashboard.sidebar import sidebar
from warsim._input.pages import PAGES

route, session = read_route(), current_session()
title = f"{PAGES[route.link.page].title} · warsim"
st.set_page_config(title, "♠️", layout="wide", initial_sidebar_state=290)

# First hear the visitor: the address, then buttons and widgets.
open_if_navigated(session, route)
backstage = open_inbox(session)
if not session.is_new:
    catch_up(session)
follow_visit(session, route)

# Then draw the controls, with empty slots for the content.
if st.context.is_embedded:
    slot("notices")
    status = st.empty()
    slot(f"{session.visit.page}/brief")
    slot("full view")
else:
    sidebar(Controls(session))
    slot("bar")
    slot("notices")
    status = st.container(key="status").empty()
    run_page(route.script, session)

# A tab that has outlived its server's last start is only heard once its widgets are drawn.
if session.is_new:
    session.is_new = False
    if catch_up(session):
        st.rerun()

session.frame.send(backstage, frame_parts(session.visit))
send_receipt(session, backstage)
show_results(session, backstage, status)

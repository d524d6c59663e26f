"""The sidebar's sliders, which are the only Streamlit widgets that warsim uses."""

import streamlit as st

from warsim._dashboard.browser import slot
from warsim._live.controls import OWN_CARDS
from warsim._live.moves import Move
from warsim._live.sidebar import main_sliders, slider_values, stop_text
from warsim._live.visit import Visit


def draw_sidebar(visit: Visit, *, scripts_are_running: bool) -> None:
    """Draw the main sliders, between the containers for the presets and the other settings.

    Once the page's scripts run, `sliders.js` positions the handles, because a value set from here
    could arrive in the middle of a drag.
    """
    with st.sidebar:
        slot("presets")
        for name, stops, value, label, _ in main_sliders(visit):
            if value == OWN_CARDS or (name in st.session_state and not scripts_are_running):
                st.session_state[name] = value
            st.select_slider(
                label,
                stops,
                value,
                stop_text,
                key=name,
                on_change="ignore",
                disabled=value == OWN_CARDS,
            )
        slot("drawers")


def native_slider_moves(visit: Visit) -> list[Move]:
    """Return a move for each slider whose Streamlit value differs from the visit's.

    Only a client that runs no JavaScript, such as a test or a load generator, moves sliders this
    way.
    """
    return [
        {"number": 0, "set": {name: reported}}
        for name, value in slider_values(visit).items()
        if (reported := st.session_state.get(name, value)) != value
    ]

"""The sidebar's sliders, which are the only widgets of Streamlit's."""

import streamlit as st

from warsim._dashboard.browser import slot
from warsim._live.controls import OWN_CARDS
from warsim._live.moves import Move
from warsim._live.sidebar import main_sliders, slider_values, stop_text
from warsim._live.visit import Visit


def draw_sidebar(visit: Visit, *, scripts_are_running: bool) -> None:
    """`sliders.js` moves the handles, since a value set here could land in mid-drag."""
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
    """The moves of a client that runs no scripts, such as a test or a load generator."""
    return [
        {"number": 0, "set": {name: reported}}
        for name, value in slider_values(visit).items()
        if (reported := st.session_state.get(name, value)) != value
    ]

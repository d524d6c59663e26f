"""The sidebar's sliders, which are the only widgets of Streamlit's."""

from collections.abc import Collection

import streamlit as st

from warsim._dashboard.browser import slot
from warsim._live.moves import Move
from warsim._live.sidebar import OWN_CARDS, main_sliders, slider_values, stop_text
from warsim._live.visit import Visit


def sidebar(visit: Visit, outdated: Collection[str]) -> None:
    """Only `outdated` sliders are set. Setting the others could undo a move that is on its way."""
    with st.sidebar:
        slot("presets")
        for name, stops, value, label, _ in main_sliders(visit):
            if name in outdated:
                st.session_state[name] = value
            st.select_slider(
                label,
                stops,
                value,
                stop_text,
                key=name,
                on_change="ignore",  # `streamlit.js` sends it as a move, in order with all others
                disabled=value == OWN_CARDS,
            )
        slot("drawers")


def slid_without_script(visit: Visit) -> list[Move]:
    """The moves of a client that runs no scripts, such as a test or a load generator."""
    return [
        {"number": 0, "slider": name, "to": stop_text(reported)}
        for name, value in slider_values(visit).items()
        if (reported := st.session_state.get(name, value)) != value
    ]

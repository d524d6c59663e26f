"""The sidebar, whose sliders are the only widgets of Streamlit's."""

from collections.abc import Collection
from typing import Any

import streamlit as st

from warsim._dashboard.browser import slot
from warsim._dashboard.controls import with_value
from warsim._dashboard.visit import Visit
from warsim._engine.game.scenario import rules_of
from warsim._engine.game.seats import SEATS
from warsim._engine.game.settings import REGULAR_DECK
from warsim._words.names import spoken

# The values that people want get most of each slider's length. A link may hold any other.
STOPS = {
    "players": tuple(range(2, len(SEATS) + 1)),
    "ranks": (*range(2, 17), 20, 26, 36, 50, 100),
    "suits": (*range(1, 9), 12, 16),
    "jokers": (*range(5), 6, 8),
    "cards_down": (*range(6), 10, "rank"),
    "games": (1, 10, 100, *(step * 10**n for n in range(3, 7) for step in (1, 2, 5)), 10**7),
    "seed": tuple(range(100)),
}
OWN_CARDS = "your cards"


def sidebar(visit: Visit, outdated: Collection[str]) -> None:
    """Only `outdated` sliders are set. Setting the others could undo a move that is on its way."""
    if st.context.is_embedded:
        return
    with st.sidebar:
        slot("presets")
        for name, value in slider_values(visit).items():
            if name in outdated:
                st.session_state[name] = value
            st.select_slider(
                _label(visit, name),
                with_value(STOPS[name], value),
                value,
                _shown,
                key=name,
                on_change="ignore",  # `controls.js` sends it as a move, in order with all others
                disabled=value == OWN_CARDS,
            )
        slot("drawers")


def slider_values(visit: Visit) -> dict[str, Any]:
    scenario = visit.link.scenario
    is_own = scenario.deck is not None or rules_of(scenario).deal.exact
    return {name: OWN_CARDS if is_own and name in REGULAR_DECK else visit[name] for name in STOPS}


def stop_shown_as(name: str, text: str) -> str:
    return next((str(stop) for stop in STOPS[name] if _shown(stop) == text), text)


def slid_without_script(visit: Visit) -> list[dict[str, Any]]:
    """The moves of a client that runs no scripts, such as a test or a load generator."""
    return [
        {"number": 0, "slider": name, "to": _shown(reported)}
        for name, value in slider_values(visit).items()
        if (reported := st.session_state.get(name, value)) != value
    ]


def _shown(stop: int | str) -> str:
    return f"{stop:,}" if isinstance(stop, int) else "by rank" if stop == "rank" else stop


def _label(visit: Visit, name: str) -> str:
    deck = rules_of(visit.link.scenario).deck
    match name:
        case "ranks" if deck.ranks:
            return f"Ranks ({spoken(deck, deck.lowest)} to {spoken(deck, deck.highest)})"
        case "cards_down" if visit[name] == "rank":
            return "Cards down (tied 7s lay 7 in all)"
        case "cards_down":
            return "Cards down (laid after a tie)"
        case "games":
            return "Games to play"
        case "seed":
            return "Seed (picks the shuffles)"
    return visit.setting(name).label

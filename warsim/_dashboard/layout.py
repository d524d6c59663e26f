"""What a script in `pages/` is given to lay its page out with."""

import streamlit as st
from streamlit.navigation.page import Page

from warsim._dashboard.browser import slot
from warsim._dashboard.controls import Controls
from warsim._dashboard.navigation import read_route
from warsim._dashboard.session import Session

_HANDED_OVER = "handed_over"


class Layout(Controls):
    def section(self, name: str) -> None:
        """The place of one section of the page's content."""
        slot(f"{self.visit.page}/{name}")


def run_page(script: Page, session: Session) -> None:
    st.session_state[_HANDED_OVER] = Layout(session)
    script.run()


def current_page() -> Layout:
    layout: Layout | None = st.session_state.pop(_HANDED_OVER, None)
    if layout is None:
        # Until it first sees `st.navigation`, Streamlit runs a file in `pages/` without `app.py`.
        read_route()
        st.rerun()
    return layout

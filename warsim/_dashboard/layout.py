"""What a script in `pages/` is given to lay its page out with."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

import streamlit as st
from markupsafe import Markup
from streamlit.navigation.page import Page

from warsim._dashboard.navigation import opened_visit, script_of
from warsim._dashboard.visit import Visit
from warsim._html.markup import joined, tag

_HANDED_OVER = "handed_over"

# The content comes later, and changes as games come in. So a part is a function of the sections.
Part = Callable[[Mapping[str, str]], str]


class Layout:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self._parts: list[Part] = []

    def section(self, name: str) -> None:
        """The place of one section of the page's content."""
        self._parts.append(lambda html: tag("div", html.get(name, ""), data_section=name))

    def add(self, *controls: str) -> None:
        self._parts.append(lambda _: joined(*controls))

    @contextmanager
    def row(self) -> Iterator[None]:
        """Put the parts side by side, as many as fit."""
        outer, self._parts = self._parts, (inner := list[Part]())
        yield
        outer.append(lambda html: tag("div", *(part(html) for part in inner), class_="controls"))
        self._parts = outer

    def controls(self, *controls: str) -> None:
        with self.row():
            self.add(*controls)

    def folded_controls(self, label: str, *controls: str, is_open: bool) -> None:
        row = tag("div", tag("div", *controls, class_="controls"))
        self.add(tag("details", tag("summary", label), row, open=is_open))

    def html(self, sections: Mapping[str, str]) -> Markup:
        return joined(*(part(sections) for part in self._parts))


def lay_out(visit: Visit, script: Page | None) -> Layout:
    st.session_state[_HANDED_OVER] = layout = Layout(visit)
    (script or script_of(visit.link.page)).run()
    return layout


def current_page() -> Layout:
    layout: Layout | None = st.session_state.pop(_HANDED_OVER, None)
    if layout is None:
        # Until it first sees `st.navigation`, Streamlit runs a file in `pages/` without `app.py`.
        opened_visit()
        st.rerun()
    return layout

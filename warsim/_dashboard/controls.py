"""Widgets for settings. Each shows the visit's value, and reports the visitor's moves to it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import streamlit as st

from warsim._dashboard.mirror import Mirror
from warsim._dashboard.session import Session, Widget
from warsim._html.markup import tag
from warsim._input.pages import PAGES, option_labels
from warsim._words.numbers import counted

BAR_WIDTHS = ("auto", 1, 2, 4, 10, 20, 50, 100, 200, 500, 1000)


class Controls:
    """Each method draws one setting. Further options go to Streamlit's widget."""

    def __init__(self, session: Session) -> None:
        self.visit = session.visit
        self._session = session

    def slider(self, name: str, stops: Iterable[Any], **options: Any) -> None:
        options = {"value": self.visit[name], **options}
        stops = with_value(stops, options["value"])
        st.select_slider(options=stops, **self._mirrored(name, options["value"]) | options)

    def buttons(self, name: str, **options: Any) -> None:
        labels, value = option_labels(self.visit.setting(name)), self.visit[name]
        options = {"options": list(labels), "format_func": labels.get, **options}
        # Joined buttons look torn where a row wraps.
        widget = st.pills if options.get("wrap") else st.segmented_control
        widget(default=value, required=True, **self._mirrored(name, value) | options)

    def menu(self, name: str, labels: Mapping[Any, str] | None = None, **options: Any) -> None:
        labels, value = labels or option_labels(self.visit.setting(name)), self.visit[name]
        options = {"options": list(labels), "format_func": labels.get, **options}
        index = list(labels).index(value)
        st.selectbox(index=index, filter_mode=None, **self._mirrored(name, value) | options)

    def switch(self, name: str, **options: Any) -> None:
        st.toggle(value=self.visit[name], **self._mirrored(name, self.visit[name]) | options)

    def text_box(
        self, name: str, *, place: str = "typed", blank: bool = False, **options: Any
    ) -> None:
        """A box, read as loosely as a link. A `blank` one shows only text that was refused."""
        text = self.visit.drafts.get(name, "") if blank else self.visit.text(name)
        arguments = self._mirrored(name, text, f"{place}_{name}", self.visit.type)
        # A help icon would catch the Tab key on its way to the next box.
        arguments["help"] = None
        st.text_input(value=text, autocomplete="off", **arguments | options)
        refusal = self.visit.refusals.get(name)
        # Always there, or the boxes below would move and lose the cursor.
        st.html(tag("div", refusal or "", class_="notice", role="alert"))

    def bar_width_menu(self) -> None:
        widths = with_value(BAR_WIDTHS, self.visit["bin"])
        labels = {
            w: "Automatic bars" if w == "auto" else f"Bars of {counted(w, 'round')}" for w in widths
        }
        at_least = self.visit["view"] == "at-least"
        self.menu("bin", labels, label_visibility="collapsed", width=180, disabled=at_least)

    def hand_boxes(self, place: str) -> None:
        st.caption("Type both hands, top card first. These cards are then the whole deck.")
        for name in ("a_hand", "b_hand"):
            self.text_box(name, place=place, placeholder="A K 10 7")

    def _mirrored(
        self, name: str, value: Any, key: str = "", moved: Callable[[str, Any], None] | None = None
    ) -> dict[str, Any]:
        """Bring the widget up to date, and give the arguments that name it."""
        session, visit, page = self._session, self.visit, self.visit.page
        is_view = name in PAGES[page].view
        key = f"{page}_{name}" if is_view else key or name

        def report(new: Any) -> None:
            if is_view and visit.page != page:
                return
            if moved:
                moved(name, new)
            else:
                visit.change({name: new})

        known = session.widgets.get(key)
        mirror = known.mirror if known else Mirror(value)
        session.widgets[key] = Widget(mirror, report)
        if not session.is_new and (key not in st.session_state or mirror.needs(value)):
            st.session_state[key] = value
            mirror.send(value, session.next_revision())
        setting = visit.setting(name)
        return {"label": setting.label, "key": key, "help": setting.help or None}


def hear_widgets(session: Session) -> bool:
    """Pass the visitor's moves on to the visit; true if there were any."""
    heard = False
    for key, (mirror, moved) in session.widgets.items():
        if key in st.session_state and mirror.is_move(
            report := st.session_state[key], session.seen
        ):
            moved(report)
            heard = True
    return heard


def with_value(stops: Iterable[Any], value: Any) -> list[Any]:
    """The stops, with the value among them in its place: a link may hold any number."""
    stops = list(stops)
    if value not in stops:
        lower = [
            index for index, stop in enumerate(stops) if isinstance(stop, int) and stop < value
        ]
        stops.insert(max(lower, default=-1) + 1, value)
    return stops

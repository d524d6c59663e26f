"""Widgets for settings. Each shows the visit's value and reports a change to it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import streamlit as st

from warsim._dashboard.display import notice
from warsim._dashboard.visit import Visit
from warsim._engine.errors import SettingError
from warsim._engine.scenario import rules_of
from warsim._engine.settings import HANDS, CardList, Choice, Setting
from warsim._input.pages import PAGES
from warsim._input.parsing import read_value, write_value


def tied(key: str, value: Any, changed: Callable[[Any], None]) -> dict[str, Any]:
    """The arguments that make a widget show `value` and report changes."""
    # Setting it on every run would overwrite a key press that is still on its way.
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: changed(st.session_state[key])}


def control(
    widget: Callable[..., Any], visit: Visit, setting: Setting, value: Any, **options: Any
) -> None:
    arguments = tied(setting.name, value, partial(visit.change, setting.name))
    widget(setting.label, **{"help": setting.help or None} | arguments | options)


def view_control(widget: Callable[..., Any], visit: Visit, name: str, **options: Any) -> None:
    """A control for a setting of the page's own view."""
    control(widget, visit, PAGES[visit.page].view[name], visit[name], **options)


def view_choice(visit: Visit, name: str, **options: Any) -> None:
    kind = PAGES[visit.page].view[name].kind
    assert isinstance(kind, Choice)
    labels = {"options": list(kind.options), "format_func": lambda k: kind.options[k].label}
    view_control(st.segmented_control, visit, name, required=True, **labels | options)


def with_current(options: Iterable[int], value: Any) -> list[int]:
    """The options in order, with the current value among them: a link may hold any."""
    return sorted({*options, value} if isinstance(value, int) else set(options))


def text_box(visit: Visit, setting: Setting, shown: str, **options: Any) -> None:
    """A box for one setting, read as loosely as a link."""

    def apply(texts: Mapping[str, str]) -> None:
        value = read_value(setting, texts[setting.name])
        if isinstance(setting.kind, CardList):
            visit.type_cards(**{setting.name: value})
        else:
            visit.change(setting.name, value)

    _text_boxes(visit, setting.name, {setting.name: (setting, shown)}, apply, options)


def view_text_box(visit: Visit, name: str, **options: Any) -> None:
    text_box(visit, PAGES[visit.page].view[name], write_value(visit[name]), **options)


def hand_boxes(visit: Visit, group: str) -> None:
    """The two exact hands, which only make sense together."""

    def apply(texts: Mapping[str, str]) -> None:
        hands = {k: read_value(HANDS[k], text.strip() or "none") for k, text in texts.items()}
        visit.type_cards(**hands)

    boxes = {name: (setting, cards_text(visit, name)) for name, setting in HANDS.items()}
    _text_boxes(visit, group, boxes, apply, {"placeholder": "A K 10 7"})


def cards_text(visit: Visit, name: str) -> str:
    return rules_of(visit.scenario).deck.names(getattr(visit.scenario, name) or ())


def _text_boxes(
    visit: Visit,
    group: str,
    boxes: Mapping[str, tuple[Setting, str]],
    apply: Callable[[Mapping[str, str]], None],
    options: Mapping[str, Any],
) -> None:
    """Boxes that show their settings as read, or else the refused text and the reason."""
    keys = {name: f"typed_{group}_{name}" for name in boxes}

    def changed(_: str) -> None:
        try:
            apply({name: st.session_state[key] for name, key in keys.items()})
            visit.refusals.pop(group, None)
        except SettingError as error:
            visit.refusals[group] = str(error)

    if not all(key in st.session_state for key in keys.values()):
        visit.refusals.pop(group, None)
    for name, (setting, shown) in boxes.items():
        text = st.session_state[keys[name]] if group in visit.refusals else shown
        arguments = {"help": setting.help or None} | tied(keys[name], text, changed)
        st.text_input(setting.label, autocomplete="off", **{**arguments, **options})
    if group in visit.refusals:
        notice([visit.refusals[group]])

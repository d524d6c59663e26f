"""A page's layout: the order of its sections, and the controls that stand between them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from warsim._words.numbers import counted

BAR_WIDTHS = ("auto", 1, 2, 4, 10, 20, 50, 100, 200, 500, 1000)


class Control(NamedTuple):
    """A row of options, a switch or a text box, whichever suits the setting."""

    name: str
    labelled: bool = True


class Menu(NamedTuple):
    name: str
    labels: Mapping[Any, str] | None = None  # by value, if they are not the setting's own
    labelled: bool = True


class Slider(NamedTuple):
    name: str
    stops: Sequence[Any]  # the value is one of them
    value: Any
    label: str = ""
    shown: Callable[[Any], str] | None = None  # a stop in words


class SideBySide(NamedTuple):
    parts: Layout


class Folded(NamedTuple):
    label: str
    parts: Layout
    is_open: bool


# A string is the name of a section of the page's content.
Part = str | Control | Menu | Slider | SideBySide | Folded
Layout = Sequence[Part]


def standard_layout(*controls: Part) -> Layout:
    """Every page's order: the answer, its picture, the controls that change it, the details."""
    return ["answer", "picture", *controls, "about", "details"]


def with_value(stops: Iterable[Any], value: Any) -> list[Any]:
    """The stops, with the value among them in its place: a link may hold any number."""
    stops = list(stops)
    if value not in stops:
        numbered = [(at, stop) for at, stop in enumerate(stops) if isinstance(stop, int)]
        lower = [at for at, stop in numbered if isinstance(value, int) and stop < value]
        stops.insert(max(lower, default=-1) + 1, value)
    return stops


def bar_width_menu(view: Mapping[str, Any]) -> list[Menu]:
    labels = {
        width: "Automatic bars" if width == "auto" else f"Bars of {counted(width, 'round')}"
        for width in with_value(BAR_WIDTHS, view["bin"])
    }
    draws_bars = view["view"] == "exactly"
    return [Menu("bin", labels, labelled=False)] if draws_bars else []

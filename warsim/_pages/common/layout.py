"""The parts of a page's layout: the names of its sections, and the controls between them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from warsim._words.numbers import counted

BAR_WIDTHS = ("auto", 1, 2, 4, 10, 20, 50, 100, 200, 500, 1000)


class Control(NamedTuple):
    """The control for a setting: radio buttons, a tick box or a text box, whichever suits it."""

    name: str
    labelled: bool = True


class Menu(NamedTuple):
    """A drop-down menu for a setting."""

    name: str
    labels: Mapping[Any, str] | None = None  # by value, if they are not the setting's own
    labelled: bool = True


class Slider(NamedTuple):
    """A slider for a setting, over a list of values."""

    name: str
    stops: Sequence[Any]  # the value is one of them
    value: Any
    label: str = ""
    shown: Callable[[Any], str] | None = None  # a stop in words


class SideBySide(NamedTuple):
    """Controls in a row."""

    parts: Layout


class Folded(NamedTuple):
    """Controls that are hidden until the visitor clicks their label."""

    label: str
    parts: Layout
    is_open: bool


# A string is the name of a section of the page's content.
Part = str | Control | Menu | Slider | SideBySide | Folded
Layout = Sequence[Part]


def standard_layout(*controls: Part) -> Layout:
    """Return the usual order of a page's sections, with these controls under the picture."""
    return ["answer", "picture", *controls, "about", "details"]


def with_value(stops: Iterable[Any], value: Any) -> list[Any]:
    """Return a slider's stops with this value inserted in order, if it is not one of them.

    A link may hold any number, and the slider must be able to show it.
    """
    stops = list(stops)
    if value not in stops:
        numbered = [(at, stop) for at, stop in enumerate(stops) if isinstance(stop, int)]
        lower = [at for at, stop in numbered if isinstance(value, int) and stop < value]
        stops.insert(max(lower, default=-1) + 1, value)
    return stops


def bar_width_menu(view: Mapping[str, Any]) -> list[Menu]:
    """Return the menu for the bars' width in a list, which is empty if the view has no bars."""
    labels = {
        width: "Automatic bars" if width == "auto" else f"Bars of {counted(width, 'round')}"
        for width in with_value(BAR_WIDTHS, view["bin"])
    }
    draws_bars = view["view"] == "exactly"
    return [Menu("bin", labels, labelled=False)] if draws_bars else []

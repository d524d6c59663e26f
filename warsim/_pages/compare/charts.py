"""One figure of several games: points on a line for a number, and bars for words."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from textwrap import wrap
from typing import NamedTuple

from warsim._engine.results.estimate import Estimate
from warsim._pages.common.chart_style import (
    COLOURS,
    Plot,
    Trace,
    as_text,
    axis,
    hovers,
    plot,
    translucent,
    whiskers,
)

MOST_TICKS = 16
# Longer lines of a bar's label would leave a phone no room for the bar.
LABEL_WIDTH = 18


class Mark(NamedTuple):
    label: str
    estimate: Estimate | None
    text: str  # the figure in words
    is_yours: bool
    is_faint: bool


def line(points: Mapping[int, Mark], level: Mark | None, title: str, y: Trace, colour: str) -> Plot:
    """A point without a figure leaves a gap. A `level` is a game that has no place on the axis."""
    marks, ink = list(points.values()), COLOURS[colour]
    dots = {
        "name": "Figures",
        "showlegend": False,
        "mode": "lines+markers",
        "x": list(points),
        "y": [mark.estimate and mark.estimate.value for mark in marks],
        "error_y": whiskers([mark.estimate or Estimate(0) for mark in marks]),
        "line": {"color": ink, "width": 2.5},
        "marker": {
            "size": [13 if mark.is_yours else 8 for mark in marks],
            "symbol": ["circle-open" if mark.is_faint else "circle" for mark in marks],
            "opacity": 1,
            "line": {"width": 0},
        },
        "cliponaxis": False,
        **_hovers(marks),
    }
    traces = [dots]
    values = {number: mark.estimate.value for number, mark in points.items() if mark.estimate}
    notes = [_pointer(number, values) for number in values if points[number].is_yours]
    if level and level.estimate:
        traces.append(_level(level, level.estimate.value, list(points)))
    ticks = {"dtick": 1} if max(points) - min(points) <= MOST_TICKS else {}
    x = axis(title, fixedrange=True, zeroline=False, tickangle=0, **ticks)
    return plot(traces, x, y, showlegend=len(traces) > 1, annotations=notes)


def bars(marks: Sequence[Mark], x: Trace, colour: str) -> Plot:
    """From the top down. Every mark must have a figure."""
    figures, ink = [mark.estimate for mark in marks if mark.estimate], COLOURS[colour]
    labels = [list(map(as_text, wrap(mark.label, LABEL_WIDTH))) for mark in marks]
    trace = {
        "type": "bar",
        "name": "Figures",
        "orientation": "h",
        "y": list(range(len(marks))),
        "x": [each.value for each in figures],
        "error_x": whiskers(figures),
        "marker": {
            "color": [translucent(ink, 0.2 if mark.is_faint else 1) for mark in marks],
            "line": {"color": ink, "width": 1},
        },
        **_hovers(marks),
    }
    ticks = [
        ("<b>{}</b> " if mark.is_yours else "{} ").format(" <br>".join(lines))
        for mark, lines in zip(marks, labels, strict=True)
    ]
    y = {"tickvals": trace["y"], "ticktext": ticks, "autorange": "reversed"}
    y |= {"showgrid": False, "zeroline": False}
    height = 70 + len(marks) * max(40, 6 + 18 * max(map(len, labels)))
    return plot([trace], x | {"showgrid": True, "fixedrange": True}, y, height, showlegend=False)


def _pointer(x: int, values: Mapping[int, float]) -> Trace:
    """It points from below in a valley, where the line would cross it, if there is room."""
    y, nearest = values[x], sorted(values, key=lambda number: abs(number - x))[:3]
    is_below = y < fmean(values[number] for number in nearest) and 5 * y > max(values.values())
    place = {"x": x, "y": y, "ax": 0, "ay": 34 if is_below else -34, "standoff": 8}
    return place | {"text": "<b>yours</b>", "arrowcolor": COLOURS["all"], "arrowwidth": 1.5}


def _level(mark: Mark, value: float, numbers: Sequence[int]) -> Trace:
    return {
        "name": as_text(mark.label),
        "mode": "lines",
        "x": numbers,
        "y": [value] * len(numbers),
        "line": {"color": COLOURS["all"], "width": 2, "dash": "dash"},
        **_hovers([mark] * len(numbers)),
    }


def _hovers(marks: Sequence[Mark]) -> Trace:
    return hovers([f"{as_text(mark.label)}: {mark.text}" for mark in marks])

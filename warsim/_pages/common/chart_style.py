"""Colours and Plotly helpers that all charts share. A colour means one thing on every page."""

from collections.abc import Sequence
from html import escape
from itertools import cycle
from math import ceil, floor, log10
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warsim._engine.game.seats import SEATS
from warsim._engine.results.estimate import Estimate

# Charts are plain dicts in Plotly's JSON format. Plotly's classes would validate every value,
# which takes longer than playing the games.
Plot = dict[str, Any]
Trace = dict[str, Any]
Shares = NDArray[np.float64]

# The colour of marks and lines of theory. A page replaces it with the colour of its text.
INK = "#22262A"
# Each has a contrast of 3 to 1 on a light or dark page.
COLOURS = {
    # No common colour blindness confuses these two.
    "even": "#3585D0",
    "odd": "#D4720B",
    # The seats.
    "a": "#17A47C",
    "b": "#A45FD8",
    "c": "#9C860D",
    "d": "#D45FA6",
    "e": "#7477E6",
    "f": "#A5714B",
    "g": "#6C9A1F",
    "h": "#8F7C99",
    "length": "#1596A8",  # games by their length, whoever won and whatever their parity
    "break": "#DC4A5A",  # something that breaks a pattern
    "draw": "#8B9299",
    "all": "#8B9299",
}
NAMES = {"even": "Even", "odd": "Odd", "draw": "Draws"} | {s: f"{s.upper()} wins" for s in SEATS}
# A dash pattern for each seat, since the players' lines overlap in a fair game.
SEAT_DASHES = dict[str, str](zip(SEATS, cycle(["solid", "dash", "dot", "dashdot"])))
# Line styles for scenarios that are compared. They avoid the colours of seats and parities.
VARIANT_LINES = [
    {"color": colour, "dash": dash, "width": width}
    for colour, dash, width in (
        (INK, "solid", 2),
        (COLOURS["length"], "solid", 3),
        (COLOURS["all"], "solid", 3),
        ("#2B7683", "dash", 2),
        ("#6B7F99", "dot", 2.5),
        (INK, "dash", 1),
        (COLOURS["length"], "dashdot", 1.5),
        (COLOURS["all"], "longdash", 1.5),
        ("#2B7683", "dot", 3.5),
    )
]
# An error bar shorter than this share of its axis is hidden by its own marker.
SHORTEST_WHISKER = 0.012


def plot(traces: Sequence[Trace], x: Trace, y: Trace, height: int = 340, **layout: Any) -> Plot:
    """A Plotly figure with these traces and axes. The page's theme sets fonts and backgrounds."""
    legend = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"}
    return {
        "data": list(traces),
        "layout": {
            "height": height,
            "margin": {"l": 8, "r": 8, "t": 8, "b": 8},
            "legend": legend,
            "hoverlabel": {"align": "left"},
            # On a phone a drag must scroll the page, not zoom the chart.
            "dragmode": False,
            "xaxis": {"automargin": True, "tickformat": ",~f", "showgrid": False, **x},
            "yaxis": {"automargin": True, "fixedrange": True, **y},
            **layout,
        },
    }


def axis(title: str, **options: Any) -> Trace:
    return {"title": {"text": title, "standoff": 10}, **options}


def share_axis(title: str) -> Trace:
    """An axis of percentages that starts at zero."""
    return axis(title, tickformat=".3~p", rangemode="tozero")


def log_share_axis(title: str, traces: Sequence[Trace]) -> Trace:
    """A log axis of percentages. It ends at powers of ten, so that it always has labels."""
    shares = np.concatenate([[], *(trace["y"] for trace in traces)])
    shares = shares[shares > 0] if (shares > 0).any() else np.ones(1)
    top = ceil(log10(shares.max()))
    bottom = min(floor(log10(shares.min())), top - 1)
    limits = [bottom - 0.05, top + 0.05]
    return axis(title, tickformat=".3~p", type="log", dtick=1, range=limits)


def whole_ticks(first: float, last: float) -> Trace:
    """Axis options that keep the ticks of a short range at whole numbers."""
    return {"dtick": 1} if last - first < 10 else {}


def bar_marker(series: str) -> Trace:
    marker: Trace = {"color": COLOURS[series], "line": {"width": 0}}
    if series == "odd":  # striped, so that colour is not the only cue
        stripes = {"shape": "/", "fillmode": "overlay", "fgcolor": "white", "fgopacity": 0.45}
        marker["pattern"] = stripes | {"size": 6, "solidity": 0.25}
    return marker


def hover(sentence: str) -> str:
    """A hover template that shows this text, without Plotly's box for the trace's name."""
    return f"{sentence}<extra></extra>"


def whiskers(estimates: Sequence[Estimate], cap: int = 3, axis_length: float = 0) -> Trace:
    """Error bars for these estimates, which are hidden if all are too short to see.

    Unless `axis_length` is given, the axis is taken to reach from 0 to the estimates.
    """
    values = [0, *(estimate.value for estimate in estimates)]
    longest = max(estimate.margin or 0 for estimate in estimates)
    return {
        "visible": longest > SHORTEST_WHISKER * (axis_length or max(values) - min(values)),
        "array": [0 if high is None else high - value for value, _, high in estimates],
        "arrayminus": [0 if low is None else value - low for value, low, _ in estimates],
        "color": INK,
        "thickness": 1.2,
        "width": cap,
    }


def about_whiskers(figure: Plot) -> list[str]:
    """The sentence that explains error bars, in a list that is empty if the figure shows none."""
    bars = (trace.get(side, {}) for trace in figure["data"] for side in ("error_x", "error_y"))
    told = "Thin lines show how far off a figure could be by luck (its 95% interval)."
    return [told] if any(bar.get("visible") for bar in bars) else []


def label(text: str, **place: Any) -> Trace:
    """A text annotation with no arrow."""
    return {"text": text, "showarrow": False, **place}


def vertical_line(x: float, top: float = 1, **line: Any) -> Trace:
    """A vertical line from the x axis up to `top`, which is a share of the chart's height."""
    ends = {"x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": top}
    return {"type": "line", **ends, "line": {"color": INK, "width": 1.2, **line}}


def bar_ends(figures: Sequence[Estimate], texts: Sequence[str]) -> tuple[list[Trace], Trace]:
    """Labels for the ends of horizontal bars, and x-axis options that leave room for them."""
    ends = [figure.value if figure.high is None else figure.high for figure in figures]
    labels = [
        label(text, x=end, y=row, xanchor="left", xshift=3)
        for row, (end, text) in enumerate(zip(ends, texts, strict=True))
    ]
    return labels, {"range": [0, 1.3 * max(ends) or 1], "showgrid": True, "fixedrange": True}


def hovers(texts: Sequence[str]) -> Trace:
    """Trace options that give each point its own hover text."""
    return {"hovertext": list(texts), "hovertemplate": hover("%{hovertext}")}


def as_text(words: str) -> str:
    """Escape a visitor's text, so that Plotly reads no HTML tag or template in it."""
    return escape(words, quote=False).replace("%", "&#37;")


def translucent(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return f"rgba({red}, {green}, {blue}, {opacity:.2f})"

"""The look that all charts share. A colour means one thing, on every page."""

from collections.abc import Sequence
from html import escape
from itertools import cycle
from math import ceil, floor, log10
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warsim._engine.game.seats import SEATS
from warsim._engine.results.estimate import Estimate

# Plotly's own JSON. Its classes would check every value, which takes longer than playing the games.
Plot = dict[str, Any]
Trace = dict[str, Any]
Shares = NDArray[np.float64]

# A page draws this in the colour of its text. It is for marks, models and controls.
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
# So that players' lines differ without colour too. In a fair game, one lies on top of another.
SEAT_DASHES = dict[str, str](zip(SEATS, cycle(["solid", "dash", "dot", "dashdot"])))
# Versions of the game are no players, so they keep to ink, teals and greys.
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
# A whisker that is a smaller part of its axis than this hides under its own mark.
SHORTEST_WHISKER = 0.012


def plot(traces: Sequence[Trace], x: Trace, y: Trace, height: int = 340, **layout: Any) -> Plot:
    """A figure with these axes. It leaves fonts and backgrounds to the page's theme."""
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
    return axis(title, tickformat=".3~p", rangemode="tozero")


def log_share_axis(title: str, traces: Sequence[Trace]) -> Trace:
    """An axis that runs between powers of ten, so that it always has labels."""
    shares = np.concatenate([[], *(trace["y"] for trace in traces)])
    shares = shares[shares > 0] if (shares > 0).any() else np.ones(1)
    top = ceil(log10(shares.max()))
    bottom = min(floor(log10(shares.min())), top - 1)
    limits = [bottom - 0.05, top + 0.05]
    return axis(title, tickformat=".3~p", type="log", dtick=1, range=limits)


def whole_ticks(first: float, last: float) -> Trace:
    """A short axis of counts would otherwise get ticks at halves."""
    return {"dtick": 1} if last - first < 10 else {}


def bar_marker(series: str) -> Trace:
    marker: Trace = {"color": COLOURS[series], "line": {"width": 0}}
    if series == "odd":  # striped, so that colour is not the only cue
        stripes = {"shape": "/", "fillmode": "overlay", "fgcolor": "white", "fgopacity": 0.45}
        marker["pattern"] = stripes | {"size": 6, "solidity": 0.25}
    return marker


def hover(sentence: str) -> str:
    return f"{sentence}<extra></extra>"


def whiskers(estimates: Sequence[Estimate], cap: int = 3, axis_length: float = 0) -> Trace:
    """Unless its length is given, the axis is taken to reach from 0 to the figures."""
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
    """A sentence on them, if any can be seen."""
    bars = (trace.get(side, {}) for trace in figure["data"] for side in ("error_x", "error_y"))
    told = "Thin lines show how far off a figure could be by luck (its 95% interval)."
    return [told] if any(bar.get("visible") for bar in bars) else []


def label(text: str, **place: Any) -> Trace:
    return {"text": text, "showarrow": False, **place}


def vertical_line(x: float, top: float = 1, **line: Any) -> Trace:
    """A line up from the axis. `top` is a share of the chart's height."""
    ends = {"x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": top}
    return {"type": "line", **ends, "line": {"color": INK, "width": 1.2, **line}}


def bar_ends(figures: Sequence[Estimate], texts: Sequence[str]) -> tuple[list[Trace], Trace]:
    """For lying bars: each one's figure at its end, and an axis with room for that."""
    ends = [figure.value if figure.high is None else figure.high for figure in figures]
    labels = [
        label(text, x=end, y=row, xanchor="left", xshift=3)
        for row, (end, text) in enumerate(zip(ends, texts, strict=True))
    ]
    return labels, {"range": [0, 1.3 * max(ends) or 1], "showgrid": True, "fixedrange": True}


def hovers(texts: Sequence[str]) -> Trace:
    return {"hovertext": list(texts), "hovertemplate": hover("%{hovertext}")}


def as_text(words: str) -> str:
    """A visitor's words, in which Plotly will find no tag and no template."""
    return escape(words, quote=False).replace("%", "&#37;")


def translucent(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return f"rgba({red}, {green}, {blue}, {opacity:.2f})"

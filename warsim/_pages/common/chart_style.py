"""The look that all charts share. Every colour has a contrast of 3 to 1 on a light or dark page."""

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

# Blue and orange, which no common colour blindness confuses, mean even and odd and nothing else.
COLOURS = {
    "even": "#3585D0",
    "odd": "#D4720B",
    "a": "#17A47C",
    "b": "#A45FD8",
    "c": "#9C860D",
    "d": "#D45FA6",
    "e": "#6F7FE0",
    "f": "#A5714B",
    "g": "#1F9499",
    "h": "#DC4A5A",
    "draw": "#8B9299",
    "all": "#8B9299",
    "model": "#DC4A5A",
    "length": "#1F9499",
}
NAMES = {"even": "Even", "odd": "Odd", "draw": "Draws"} | {s: f"{s.upper()} wins" for s in SEATS}
# So that players' lines differ without colour too. In a fair game, one lies on top of another.
SEAT_DASHES = dict[str, str](zip(SEATS, cycle(["solid", "dash", "dot", "dashdot"])))
# Colour and dash together, so that variants differ without colour too.
VARIANT_LINES = [
    {"color": COLOURS["a"], "dash": "solid"},
    {"color": COLOURS["b"], "dash": "dash"},
    {"color": COLOURS["model"], "dash": "solid"},
    {"color": "#9C860D", "dash": "dot"},
    {"color": COLOURS["all"], "dash": "solid"},
    {"color": "#D45FA6", "dash": "dashdot"},
    {"color": "#A5714B", "dash": "longdash"},
    {"color": "#1F9499", "dash": "dot"},
    {"color": "#6F7FE0", "dash": "dash"},
]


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


def whiskers(estimates: Sequence[Estimate], cap: int = 3) -> Trace:
    return {
        "array": [0 if high is None else high - value for value, _, high in estimates],
        "arrayminus": [0 if low is None else value - low for value, low, _ in estimates],
        "color": "#777777",
        "thickness": 1.5,
        "width": cap,
    }


def hovers(texts: Sequence[str]) -> Trace:
    return {"hovertext": list(texts), "hovertemplate": hover("%{hovertext}")}


def as_text(words: str) -> str:
    """A visitor's words, in which Plotly will find no tag and no template."""
    return escape(words, quote=False).replace("%", "&#37;")


def translucent(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return f"rgba({red}, {green}, {blue}, {opacity:.2f})"

"""The look that all charts share. Every colour works on a light and on a dark page."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from plotly.graph_objects import Figure

Trace = dict[str, Any]
Shares = NDArray[np.float64]

# Blue and orange, which no common colour blindness confuses, mean even and odd and nothing else.
COLOURS = {
    "even": "#3585D0",
    "odd": "#EB8A1B",
    "a": "#17A47C",
    "b": "#A45FD8",
    "draw": "#8B9299",
    "all": "#8B9299",
    "model": "#DC4A5A",
}
NAMES = {"even": "Even", "odd": "Odd", "a": "A wins", "b": "B wins", "draw": "Draws"}
# Colour and dash together, so that variants differ without colour too.
VARIANT_LINES = [
    {"color": COLOURS["a"], "dash": "solid"},
    {"color": COLOURS["b"], "dash": "dash"},
    {"color": COLOURS["model"], "dash": "solid"},
    {"color": "#B39B16", "dash": "dot"},
    {"color": COLOURS["all"], "dash": "solid"},
    {"color": "#E06FB4", "dash": "dashdot"},
    {"color": "#A5714B", "dash": "longdash"},
    {"color": "#2BB3B8", "dash": "dot"},
]
LENGTH_AXIS = "Game length (rounds)"


def figure(traces: Sequence[Trace], x: Trace, y: Trace, height: int = 340, **layout: Any) -> Figure:
    """A figure with these axes. It leaves fonts and backgrounds to the page's theme."""
    return Figure(
        data=traces,
        layout={
            "height": height,
            "margin": {"l": 8, "r": 8, "t": 8, "b": 8},
            "legend": {
                "orientation": "h",
                "x": 0,
                "y": 1,
                "yanchor": "bottom",
                "traceorder": "normal",
            },
            "hoverlabel": {"align": "left"},
            # On a phone a drag must scroll the page, not zoom the chart.
            "dragmode": False,
            "xaxis": {"automargin": True, "tickformat": ",~f", **x},
            "yaxis": {"automargin": True, **y},
            **layout,
        },
    )


def share_axis(title: str, *, log: bool = False) -> Trace:
    scale = {"type": "log", "dtick": 1} if log else {"rangemode": "tozero"}
    return {"title": title, "tickformat": ".3~p", **scale}


def hover(sentence: str) -> str:
    return f"{sentence}<extra></extra>"


def translucent(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return f"rgba({red}, {green}, {blue}, {opacity:.2f})"

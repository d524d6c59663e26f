"""The distribution of game lengths, with theory drawn over it."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from plotly.graph_objects import Figure

from warsim._analysis.bins import Bins, at_least, choose_bins, split_counts
from warsim._charts.models import models_by_bin, models_of_survival
from warsim._charts.style import (
    COLOURS,
    LENGTH_AXIS,
    NAMES,
    VARIANT_LINES,
    Shares,
    Trace,
    figure,
    hover,
    share_axis,
    translucent,
)
from warsim._engine.run import Run

MOST_BARS = 130
_SUBJECTS = {
    "even": "have an even length and last",
    "odd": "have an odd length and last",
    "a": "are won by A and last",
    "b": "are won by B and last",
    "draw": "are drawn and last",
    "all": "last",
}


def bins_for(run: Run, view: str, log: bool, width: int | str) -> Bins:
    """A log scale has room for every game; a linear one leaves out the last 0.5%."""
    return choose_bins(
        [run],
        covering=1 if log else 0.995,
        about=80 if view == "exactly" else 400,
        width=None if isinstance(width, str) else width,
    )


def distribution(run: Run, view: str, split: str, log: bool, width: int | str) -> Figure:
    bins = bins_for(run, view, log, width)
    if view == "exactly":
        traces = _histogram(run, bins, split, log) + models_by_bin(run, bins, split, log)
    else:
        traces = _survival(run, bins, split) + models_of_survival(run, bins, log)
    return _figure(traces, bins, view, log, overlay=bins.width == 1 and split == "parity")


def small_histogram(run: Run, bins: Bins) -> Figure:
    chart = _figure(_histogram(run, bins, "parity", False), bins, "exactly", False, bins.width == 1)
    axis_titles = {"xaxis_title": "Length (rounds)", "yaxis_title": "Share of games"}
    return chart.update_layout(height=190, showlegend=False, **axis_titles)


def overlaid(runs: Mapping[str, Run], view: str, log: bool) -> Figure:
    """Several runs, one line each."""
    about = 100 if view == "exactly" else 400
    bins = choose_bins(runs.values(), covering=0.9999 if log else 0.98, about=about)
    traces = []
    for (label, run), line in zip(runs.items(), VARIANT_LINES, strict=False):
        if view == "exactly":
            games = bins.add_up(run.lengths.values, run.lengths.counts)
            trace = _binned(bins, games, run.games, "all", log)
        else:
            trace = _surviving(bins, at_least(run, bins), run.games, "all")
        sentence = f"{label}: {trace['hovertemplate']}"
        traces.append(
            trace | {"name": label, "mode": "lines", "line": line, "hovertemplate": sentence}
        )
    return _figure(traces, bins, view, log).update_layout(showlegend=True)


def _figure(traces: list[Trace], bins: Bins, view: str, log: bool, overlay: bool = False) -> Figure:
    x: Trace = {"title": LENGTH_AXIS, "range": [0, bins.end + 1]}
    if bins.end < 12:
        x["dtick"] = 1
    per_bin = f"Share of games per {bins.width:,} rounds" if bins.width > 1 else "Share of games"
    y = share_axis(per_bin if view == "exactly" else "Share lasting at least this long", log=log)
    return figure(traces, x, y, 380, barmode="overlay" if overlay else "group", bargap=0.12)


def _histogram(run: Run, bins: Bins, split: str, log: bool) -> list[Trace]:
    traces = []
    for series, counts in split_counts(run, split).items():
        games = bins.add_up(run.lengths.values, counts)
        trace = _binned(bins, games, run.games, series, log)
        colour = COLOURS[series]
        if log:
            trace |= {"mode": "markers", "marker": {"color": colour, "size": 6}}
        elif bins.number <= MOST_BARS:
            trace |= {"type": "bar", "marker": {"color": colour, "line": {"width": 0}}}
            if _own_bins(bins, series).step:  # Plotly would widen the bars into the gaps
                trace["width"] = 0.88
        else:  # far quicker to draw than thousands of bars
            trace |= {"mode": "lines", "line": {"color": colour, "shape": "hvh", "width": 1}}
            trace |= {"fill": "tozeroy", "fillcolor": translucent(colour, 0.35)}
        traces.append(trace | {"name": NAMES[series]})
    return traces


def _own_bins(bins: Bins, series: str) -> slice:
    """In bins of one round, each parity has every other bin."""
    if bins.width == 1 and series in ("odd", "even"):
        return slice(series == "even", None, 2)
    return slice(None)


def _binned(bins: Bins, games: Shares, total: int, series: str, log: bool) -> Trace:
    own = _own_bins(bins, series)
    rounds = "%{customdata[0]:,}" + (" to %{customdata[1]:,}" if bins.width > 1 else "")
    return {
        "x": bins.centres[own],
        "y": (np.where(games > 0, games, np.nan) if log else games)[own] / total,
        "customdata": np.column_stack([bins.firsts, bins.lasts, games])[own],
        "hovertemplate": hover(
            f"%{{customdata[2]:,}} games (%{{y:.2~p}})<br>{_SUBJECTS[series]} {rounds} rounds."
        ),
    }


def _survival(run: Run, bins: Bins, split: str) -> list[Trace]:
    curves = {"all": at_least(run, bins)}
    curves |= {k: at_least(run, bins, v) for k, v in split_counts(run, split).items()}
    return [
        _surviving(bins, games, run.games, series)
        | {"name": NAMES.get(series, "All games"), "line": _survival_line(series)}
        for series, games in curves.items()
    ]


def _survival_line(series: str) -> Trace:
    """B's is dashed, because in a fair game it lies on top of A's."""
    return {"color": COLOURS[series], "width": 2.5, "dash": "dash" if series == "b" else "solid"}


def _surviving(bins: Bins, games: NDArray[Any], total: int, series: str) -> Trace:
    return {
        "x": bins.firsts,
        "y": games / total,
        "mode": "lines+markers" if bins.number < 12 else "lines",
        "hovertemplate": hover(
            f"%{{y:.2~p}} of games {_SUBJECTS[series]}<br>at least %{{x:,}} rounds."
        ),
    }

"""Charts of game lengths: of one run or of several, as bars or as curves."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from warsim._engine.game.seats import SEATS
from warsim._engine.results.run import Run
from warsim._engine.results.tally import Counts
from warsim._figures.bins import Bins, at_least, bins_between, length_covering, split_counts
from warsim._figures.curve import CurveFit, fit_curve
from warsim._pages.common import chart_style as style
from warsim._pages.common.model_lines import curve_at_least, curve_by_bin, finish_model_lines

MOST_BARS = 130
HEIGHT, LEGEND_LINE = 340, 20
# What a hover says of each series.
_GAMES_OF_SERIES = {
    "even": "{count} games have an even length<br>and last {length} rounds.",
    "odd": "{count} games have an odd length<br>and last {length} rounds.",
    "draw": "{count} games are drawn<br>and last {length} rounds.",
    "all": "{count} games<br>last {length} rounds.",
} | {
    seat: f"{{count}} games are won by {seat.upper()}<br>and last {{length}} rounds."
    for seat in SEATS
}


class LengthView(NamedTuple):
    """The options of a chart of lengths. `first` and `last` are the link's `from` and `to`."""

    view: str = "exactly"
    split: str = "parity"
    log: bool = False
    bin: int | str = "auto"
    first: int | str = "auto"
    last: int | str = "auto"
    curve: bool = False  # whether the theory's curve is drawn
    seconds: float | None = None  # per round; if given, lengths are in minutes

    def bins(self, runs: Collection[Run], covering: float = 0.995) -> Bins:
        """The bins to draw these runs in.

        Without a zoom, they hold the share `covering` of the games on a linear scale, and all of
        them on a log scale.
        """
        first = self.first if isinstance(self.first, int) and not self.zoom_is_past_end(runs) else 1
        last = (
            self.last
            if isinstance(self.last, int)
            else length_covering(runs, 1 if self.log else covering)
        )
        if self.last == "auto" and last < first:
            last = length_covering(runs, 1)
        first, last = sorted((first, last))
        if self.view == "at-least":  # a curve, which has no bars to be wide or narrow
            return bins_between(first, last, about=400)
        width = self.bin if isinstance(self.bin, int) else None
        return bins_between(first, last, about=80, width=width)

    def shared_bins(self, runs: Collection[Run]) -> Bins:
        """The bins for overlaid runs. They end early, or long tails would squeeze the rest."""
        bins = self.bins(runs, covering=0.97)
        # Reach past a nearby round limit, or the games that stop there would seem to go on.
        limits = [run.rules.max_rounds for run in runs if run.at_limit or run.unfinished]
        if near := [limit for limit in limits if bins.end <= limit <= 2 * bins.end]:
            return self._replace(last=max(near) + 1).bins(runs)
        return bins

    @property
    def has_every_game(self) -> bool:
        """Whether overlaid curves also hold the games that were not played to their end."""
        return self.view == "at-least" and self.split == "none"

    def zoom_is_past_end(self, runs: Collection[Run]) -> bool:
        """Whether the zoom starts after the longest game and has no end. It is then ignored."""
        return (
            isinstance(self.first, int)
            and self.last == "auto"
            and self.first > length_covering(runs, 1)
        )


def overlaid(runs: Mapping[str, Run], view: LengthView) -> style.Plot:
    """A chart with a line and a legend entry for each run."""
    bins, traces = view.shared_bins(runs.values()), []
    for (label, run), line in zip(runs.items(), style.VARIANT_LINES, strict=False):
        traces += run_lines(label, run, line, bins, view)
    if view.curve:
        curves = [line for run in runs.values() for line in curve_lines(run, bins, view)]
        traces += finish_model_lines(curves, max(run.games for run in runs.values()), log=view.log)
    return length_plot(traces, bins, view, overlay_height(len(runs)))


def overlay_height(entries: int) -> int:
    """A chart's height in pixels. On a phone each legend entry may need a line of its own."""
    return max(HEIGHT, 110 + 2 * LEGEND_LINE * entries)


def run_lines(
    label: str, run: Run, line: style.Trace, bins: Bins, view: LengthView
) -> list[style.Trace]:
    """One run's traces among overlaid ones, in this line style. Odd lengths get a dotted line."""
    if view.view == "exactly":
        games = _games_by_bin(run, bins, view.split)
        traces = {k: _binned_trace(bins, v, run.games, k, view.log) for k, v in games.items()}
    else:
        reaching = at_least(run, bins, view.split)
        traces = {k: _survival_trace(bins, v, run.games, k) for k, v in reaching.items()}
    name, dashes = style.as_text(label), {"even": "solid", "odd": "dot"}
    return [
        trace
        | {"name": name, "legendgroup": name, "showlegend": series != "odd"}
        | {"mode": _line_mode(bins), "line": line | {"dash": dashes.get(series, line["dash"])}}
        | {"hovertemplate": f"{name}: {trace['hovertemplate']}"}
        for series, trace in traces.items()
    ]


def curve_lines(run: Run, bins: Bins, view: LengthView) -> list[style.Trace]:
    """The theory's curve for each series of the view, or nothing if it does not apply."""
    if not isinstance(fit := fit_curve(run), CurveFit):
        return []
    draw = curve_by_bin if view.view == "exactly" else curve_at_least
    return draw(fit, bins, view.split)


def length_plot(
    traces: list[style.Trace], bins: Bins, view: LengthView, height: int = HEIGHT
) -> style.Plot:
    """A figure of these traces, with axes for game length and the share of games."""
    scale = view.seconds / 60 if view.seconds else 1
    limits = [bins.skipped * scale, (bins.end + 1) * scale]
    x = style.axis(_length_title(bins, view), range=limits)
    if not view.seconds:
        x |= style.whole_ticks(*limits)
    title = "How many games" if view.view == "exactly" else "How many last at least this long"
    y = style.log_share_axis(title, traces) if view.log else style.share_axis(title)
    scaled = [trace | {"x": trace["x"] * scale} for trace in traces]
    return style.plot(scaled, x, y, height, showlegend=True, **_bar_layout(bins, view.split))


def _length_title(bins: Bins, view: LengthView) -> str:
    if bins.width == 1 or view.view != "exactly":
        return "Game length (minutes)" if view.seconds else "Game length (rounds)"
    if view.seconds:
        return f"Game length (minutes, in groups of {bins.width:,} rounds)"
    return f"Game length (rounds, in groups of {bins.width:,})"


def _bar_layout(bins: Bins, split: str) -> style.Trace:
    series_alternate = bins.width == 1 and split == "parity"
    return {"barmode": "overlay" if series_alternate else "group", "bargap": 0.12}


def _games_by_bin(run: Run, bins: Bins, split: str) -> dict[str, style.Shares]:
    lengths = run.played_out
    return {k: bins.add_up(lengths.values, v) for k, v in split_counts(lengths, split).items()}


def histogram(run: Run, bins: Bins, view: LengthView) -> list[style.Trace]:
    """A trace for each series of a run: bars, an area if they are many, or dots on a log scale."""
    traces = []
    for series, games in _games_by_bin(run, bins, view.split).items():
        trace, colour = (
            _binned_trace(bins, games, run.games, series, view.log),
            style.COLOURS[series],
        )
        if view.log:
            symbol = "diamond" if series in ("odd", "b") else "circle"
            trace |= {"mode": "markers", "marker": {"color": colour, "size": 6, "symbol": symbol}}
        elif bins.number <= MOST_BARS:
            trace |= {"type": "bar", "marker": style.bar_marker(series)}
            if _own_bins(bins, series).step:  # Plotly would widen the bars into the gaps
                trace["width"] = 0.88
        else:  # far quicker to draw than thousands of bars
            trace |= {"mode": "lines", "line": {"color": colour, "shape": "hvh", "width": 1}}
            trace |= {"fill": "tozeroy", "fillcolor": style.translucent(colour, 0.35)}
        traces.append(trace | {"name": style.NAMES[series]})
    return traces


def _own_bins(bins: Bins, series: str) -> slice:
    """The bins that a series can have games in: every other one for a parity at width 1."""
    if bins.width == 1 and series in ("odd", "even"):
        first_is_odd = bins.skipped % 2 == 0
        return slice(0 if first_is_odd == (series == "odd") else 1, None, 2)
    return slice(None)


def _binned_trace(
    bins: Bins, games: style.Shares, total: int, series: str, log: bool
) -> style.Trace:
    """The points and hover text of one series, as the share of games in each bin."""
    own = _own_bins(bins, series)
    rounds = "%{customdata[0]:,} to %{customdata[1]:,}" if bins.width > 1 else "%{customdata[0]:,}"
    return {
        "x": bins.centres[own],
        "y": (np.where(games > 0, games, np.nan) if log else games)[own] / total,
        "customdata": np.column_stack([bins.firsts, bins.lasts, games.astype(int)])[own],
        "hovertemplate": _hover(series, f"%{{customdata[2]:,}} of {total:,}", rounds),
    }


def survival(run: Run, bins: Bins, split: str) -> list[style.Trace]:
    """Lines for the share of games that last at least each length: all games, and each series."""
    curves = at_least(run, bins, "none") | at_least(run, bins, split)
    return [
        _survival_trace(bins, games, run.games, series)
        | {"name": style.NAMES.get(series, "All games"), "line": _survival_line(series)}
        for series, games in curves.items()
    ]


def _survival_line(series: str) -> style.Trace:
    dash = "dash" if series == "odd" else style.SEAT_DASHES.get(series, "solid")
    return {"color": style.COLOURS[series], "width": 2.5, "dash": dash}


def _survival_trace(bins: Bins, games: Counts, total: int, series: str) -> style.Trace:
    """The points and hover text of one series, as the share of games that reach each bin."""
    return {
        "x": bins.firsts,
        "y": games / total,
        "customdata": np.column_stack([bins.firsts, games]),
        "mode": _line_mode(bins),
        "hovertemplate": _hover(
            series, f"%{{customdata[1]:,}} of {total:,}", "at least %{customdata[0]:,}"
        ),
    }


def _hover(series: str, count: str, length: str) -> str:
    return style.hover(_GAMES_OF_SERIES[series].format(count=count, length=length))


def _line_mode(bins: Bins) -> str:
    return "lines+markers" if bins.number < 12 else "lines"


def not_played_out_note(view: LengthView, *, has_all_games: bool) -> str:
    """A sentence on how a chart treats games that were not played to their end.

    `has_all_games` says whether the chart has a curve of all games, which alone includes them.
    """
    if view.view == "exactly" or not has_all_games:
        return "The chart leaves those games out."
    if view.split == "none":
        return "The curves count those games for as long as they go on."
    return "“All games” counts them for as long as they go on, and the other curves leave them out."

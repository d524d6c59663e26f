"""A close look at neighbouring lengths, where the parity effect shows as a comb."""

from collections.abc import Mapping

from warsim._analysis.parity.law import PARITIES
from warsim._charts.style import NAMES, Figure, Trace, axis, bar_marker, figure, hover, whole_ticks


def comb(games_by_length: Mapping[int, int], *, coloured: bool) -> Figure:
    """One bar for each length. Uncoloured, it does not give the pattern's cause away."""
    traces = [_bars(games_by_length, "a") | {"name": "Games"}]
    if coloured:
        traces = [
            _bars({n: games for n, games in games_by_length.items() if n % 2 == parity}, name)
            | {"name": f"{NAMES[name]} lengths"}
            for parity, name in enumerate(PARITIES)
        ]
    first, last = min(games_by_length), max(games_by_length)
    x = axis(
        "Rounds that the game took", range=[first - 0.6, last + 0.6], **whole_ticks(first, last)
    )
    y = axis("Games", tickformat=",d", **whole_ticks(0, max(games_by_length.values())))
    return figure(traces, x, y, 320, barmode="overlay", showlegend=coloured)


def _bars(games_by_length: Mapping[int, int], series: str) -> Trace:
    return {
        "type": "bar",
        "x": list(games_by_length),
        "y": list(games_by_length.values()),
        "width": 0.82,
        "marker": bar_marker(series),
        "hovertemplate": hover("Games of exactly %{x:,} rounds: %{y:,}"),
    }

"""The Parity page's charts, as Plotly data.

A comb is a bar chart with one bar for each of some neighbouring rounds, so that a pattern of
tall and short bars shows.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from warsim._engine.results.estimate import Estimate
from warsim._figures.parity import PARITIES
from warsim._pages.common import chart_style as style
from warsim._words.numbers import percent

CLOSE_UP = "Rounds that the game took (a close-up)"
# Where the labels of the first and the second series go, as fractions of the x axis.
_LABEL_PLACES = (0.23, 0.77)


class _Series(NamedTuple):
    """The bars of one colour in a comb."""

    name: str
    games: Mapping[int, int]  # the height of the bar at each round
    colour: str
    label: str = ""  # shown above one of its bars


def plain_comb(games_by_length: Mapping[int, int]) -> style.Plot:
    """Plot a bar for each game length, all in one colour, so as not to give the pattern away."""
    series = [_Series("Games", games_by_length, "length")]
    return _comb(series, CLOSE_UP, "Games of exactly %{x:,} rounds: %{y:,}")


def parity_comb(
    games_by_length: Mapping[int, int], shares: Sequence[Estimate | None], title: str = CLOSE_UP
) -> style.Plot:
    """Plot a bar for each game length, coloured by parity.

    `shares` are the even and the odd share, for the labels. `title` is that of the x axis.
    """
    series = [
        _Series(
            f"{style.NAMES[name]} lengths",
            {length: games for length, games in games_by_length.items() if length % 2 == parity},
            name,
            f"{style.NAMES[name]} lengths: {percent(share)}",
        )
        for parity, (name, share) in enumerate(zip(PARITIES, shares, strict=True))
    ]
    return _comb(series, title, "Games of exactly %{x:,} rounds: %{y:,}")


def clock_comb(on_beat: Mapping[int, int], off_beat: Mapping[int, int], players: int) -> style.Plot:
    """Plot games by the round in which a player first goes out, with the on-beat rounds in colour.

    The x axis has a tick every `players` rounds.
    """
    kinds = (("On the beat", on_beat, "length"), ("Off the beat", off_beat, "all"))
    return _comb(
        [_Series(name, games, colour, label=name) for name, games, colour in kinds if games],
        "Round in which someone first goes out",
        "Games in which someone is first out in round %{x:,}: %{y:,}",
        tick0=min(on_beat, default=0),
        dtick=players,
    )


def even_and_odd(odd_shares: Mapping[str, Estimate], title: str) -> style.Plot:
    """Plot a horizontal bar for each label, split into its even and its odd share.

    `title` is that of the axis with the labels.
    """
    even_shares = [odd._replace(value=1 - odd.value) for odd in odd_shares.values()]
    traces, labels = [], []
    for side, (parity, shares) in enumerate(
        zip(PARITIES, (even_shares, [*odd_shares.values()]), strict=True)
    ):
        traces.append(
            {
                "type": "bar",
                "orientation": "h",
                "name": style.NAMES[parity],
                "y": list(odd_shares),
                "x": [share.value for share in shares],
                "marker": style.bar_marker(parity),
                "hoverinfo": "skip",
            }
        )
        place = {"x": side, "xanchor": ("left", "right")[side], "yanchor": "bottom"}
        labels += [
            style.label(f"{percent(share)} {parity}", y=row - 0.18, **place)
            for row, share in enumerate(shares)
        ]
    x = {"range": [0, 1], "visible": False, "fixedrange": True}
    y = style.axis(title, type="category", range=[len(odd_shares) - 0.7, -0.7], ticksuffix=" ")
    layout = {"barmode": "stack", "bargap": 0.62, "showlegend": False, "annotations": labels}
    return style.plot(traces, x, y, 20 + 56 * len(odd_shares), **layout)


def _comb(series: Sequence[_Series], title: str, hover: str, **ticks: int) -> style.Plot:
    """Plot series of bars on shared axes. `title` and `ticks` are for the x axis."""
    games = {number: count for each in series for number, count in each.games.items()}
    first, last, tallest = min(games), max(games), max(games.values())
    x = style.axis(title, range=[first - 0.6, last + 0.6], **style.whole_ticks(first, last) | ticks)
    room = {"range": [0, 1.3 * tallest]}  # leaves room for the labels
    y = style.axis("How many games", tickformat=",d", **room, **style.whole_ticks(0, tallest))
    labels = [
        _label(each, first + place * (last - first))
        for each, place in zip(series, _LABEL_PLACES, strict=False)
        if each.label
    ]
    traces = [_bars(each, hover) for each in series]
    return style.plot(traces, x, y, 320, barmode="overlay", showlegend=False, annotations=labels)


def _bars(series: _Series, hover: str) -> style.Trace:
    """Return the Plotly trace of one series."""
    return {
        "type": "bar",
        "name": series.name,
        "x": list(series.games),
        "y": list(series.games.values()),
        "width": 0.82,
        "marker": style.bar_marker(series.colour),
        "hovertemplate": style.hover(hover),
    }


def _label(series: _Series, near: float) -> style.Trace:
    """Return an annotation with the series' label, on the taller of its two bars nearest `near`."""
    nearest = sorted(series.games, key=lambda number: abs(number - near))[:2]
    bar = max(nearest, key=series.games.__getitem__)
    colour = _darker(style.COLOURS[series.colour])  # so that white text can be read on it
    return {
        "text": f"<b>{series.label}</b>",
        "x": bar,
        "y": series.games[bar],
        "ax": 0,
        "ay": -12,
        "yanchor": "bottom",
        "arrowcolor": colour,
        "arrowwidth": 2,
        "arrowhead": 2,
        "arrowsize": 0.8,
        "bgcolor": colour,
        "borderpad": 3,
        "font": {"color": "white"},
    }


def _darker(colour: str) -> str:
    """Return a `#rrggbb` colour at three quarters of its brightness."""
    return "#" + bytes(3 * part // 4 for part in bytes.fromhex(colour.removeprefix("#"))).hex()

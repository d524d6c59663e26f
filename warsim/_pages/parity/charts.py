"""Parity's charts. Up close, parity or a clock shows as a comb."""

from collections.abc import Mapping, Sequence

from warsim._engine.results.estimate import Estimate
from warsim._figures.parity import PARITIES
from warsim._pages.common import chart_style as style
from warsim._words.numbers import percent


def comb(games_by_length: Mapping[int, int], *, coloured: bool) -> style.Plot:
    """One bar for each length. Uncoloured, it does not give the pattern's cause away."""
    words = "Games of exactly %{x:,} rounds: %{y:,}"
    traces = [_bars("Games", games_by_length, style.bar_marker("length"), words)]
    if coloured:
        traces = [
            _bars(
                f"{style.NAMES[name]} lengths",
                {n: games for n, games in games_by_length.items() if n % 2 == parity},
                style.bar_marker(name),
                words,
            )
            for parity, name in enumerate(PARITIES)
        ]
    return _comb(traces, "Rounds that the game took (a close-up)", showlegend=coloured)


def clock_comb(on_beat: Mapping[int, int], off_beat: Mapping[int, int], hours: int) -> style.Plot:
    words = "Games in which someone is first out in round %{x:,}: %{y:,}"
    series = (("On the beat", on_beat, "length"), ("Off the beat", off_beat, "all"))
    traces = [
        _bars(name, games, style.bar_marker(ink), words) for name, games, ink in series if games
    ]
    title = "Round in which someone first goes out"
    return _comb(traces, title, showlegend=True, tick0=min(on_beat, default=0), dtick=hours)


def even_and_odd(odd_shares: Mapping[str, Estimate], title: str) -> style.Plot:
    """A lying bar for each version of the game, cut into its even and its odd games."""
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


def _comb(
    traces: Sequence[style.Trace], title: str, *, showlegend: bool, **ticks: int
) -> style.Plot:
    rounds, games = ([n for trace in traces for n in trace[side]] for side in "xy")
    first, last = min(rounds), max(rounds)
    x = style.axis(title, range=[first - 0.6, last + 0.6], **style.whole_ticks(first, last) | ticks)
    room = {"range": [0, 1.2 * max(games)]} if showlegend else {}  # for the bars' names
    y = style.axis("How many games", tickformat=",d", **style.whole_ticks(0, max(games)), **room)
    return style.plot(traces, x, y, 320, barmode="overlay", showlegend=showlegend)


def _bars(
    name: str, games_by_round: Mapping[int, int], marker: style.Trace, words: str
) -> style.Trace:
    return {
        "type": "bar",
        "name": name,
        "x": list(games_by_round),
        "y": list(games_by_round.values()),
        "width": 0.82,
        "marker": marker,
        "hovertemplate": style.hover(words),
    }

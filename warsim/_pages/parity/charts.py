"""A close look at neighbouring rounds, where parity or a clock shows as a comb."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from warsim._figures.parity import PARITIES
from warsim._pages.common import chart_style as style


class Teeth(NamedTuple):
    """The bars of one hour of a clock."""

    name: str
    games_by_round: Mapping[int, int]
    on_beat: bool


def comb(games_by_length: Mapping[int, int], *, coloured: bool) -> style.Plot:
    """One bar for each length. Uncoloured, it does not give the pattern's cause away."""
    words = "Games of exactly %{x:,} rounds: %{y:,}"
    traces = [_bars("Games", games_by_length, style.bar_marker("a"), words)]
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
    return _comb(traces, "Rounds that the game took", showlegend=coloured)


def clock_comb(hours: Sequence[Teeth]) -> style.Plot:
    """A colour for each hour. Those off the beat are striped as well."""
    words, traces = "Games whose first player is out in round %{x:,}: %{y:,}", []
    for teeth, line in zip(hours, style.VARIANT_LINES, strict=False):
        marker = style.bar_marker("even" if teeth.on_beat else "odd") | {"color": line["color"]}
        traces.append(_bars(teeth.name, teeth.games_by_round, marker, words))
    beat = next(hour for hour, teeth in enumerate(hours, 1) if teeth.on_beat)
    title = "Round in which the first player is out"
    return _comb(traces, title, showlegend=True, tick0=beat, dtick=len(hours))


def _comb(
    traces: Sequence[style.Trace], title: str, *, showlegend: bool, **ticks: int
) -> style.Plot:
    rounds, games = ([n for trace in traces for n in trace[side]] for side in "xy")
    first, last = min(rounds), max(rounds)
    x = style.axis(title, range=[first - 0.6, last + 0.6], **style.whole_ticks(first, last) | ticks)
    y = style.axis("Games", tickformat=",d", **style.whole_ticks(0, max(games)))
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

"""The charts of Win rates."""

from collections.abc import Mapping, Sequence

from warsim._engine.results.estimate import Estimate
from warsim._figures.wins import Band
from warsim._pages.common import chart_style as style
from warsim._words.numbers import (
    counted,
    in_points,
    percent,
    percent_range,
    precise_percent,
    signed_points,
    signed_range,
)

# Beyond this many bars there is no room to label each, or to cap its whisker.
MOST_LABELLED = 16


def card_bars(values: Mapping[str, Estimate]) -> style.Plot:
    """A bar for each card: green where it helps A, and violet where it helps B."""
    texts = [
        f"One more {card}: {signed_points(worth)} points ({signed_range(worth)})"
        for card, worth in values.items()
    ]
    points, roomy = [in_points(worth) for worth in values.values()], len(values) <= MOST_LABELLED
    bars = {
        "type": "bar",
        "name": "Worth",
        "x": list(values),
        "y": [worth.value for worth in points],
        "error_y": style.whiskers(points, cap=3 if roomy else 0),
        "marker": {"color": [style.COLOURS["a" if worth.value > 0 else "b"] for worth in points]},
        **style.hovers(texts),
    }
    ticks = {"dtick": 1} if roomy else {"nticks": 12}
    x = style.axis("The card that A gets one more of", type="category", tickangle=0, **ticks)
    y = style.axis("Change in A's chance (points)", tickformat="~f", zerolinewidth=2)
    return style.plot([bars], x, y, showlegend=False)


def chance_panels(panels: Mapping[str, Sequence[Band]]) -> style.Plot:
    """A's chance against one or two measures of the hand, side by side. Keys title the axes."""
    domains = [[0, 1]] if len(panels) == 1 else [[0, 0.4], [0.48, 1]]
    traces, axes = [], []
    for (title, bands), domain, name in zip(panels.items(), domains, ("x", "x2"), strict=False):
        traces.append(_chance_dots(title, bands) | {"xaxis": name})
        ticks = style.whole_ticks(bands[0].first, bands[-1].last)
        plain = {"automargin": True, "showgrid": False, "zeroline": False, "fixedrange": True}
        axes.append(style.axis(title, domain=domain, anchor="y", tickangle=0, **plain, **ticks))
    y = style.axis("How often A wins", tickformat=".0%", range=[-0.03, 1.03], dtick=0.25)
    second = {"xaxis2": axes[1]} if len(axes) > 1 else {}
    return style.plot(traces, axes[0], y, 320, showlegend=False, **second)


def order_bars(rates: Mapping[str, Estimate], baseline: str, player: str) -> style.Plot:
    """A bar for each pickup order, from the top down, with the `baseline` order's in grey."""
    name = player.upper()
    bars = {
        "type": "bar",
        "name": f"{name} wins",
        "orientation": "h",
        "y": list(rates),
        "x": [rate.value for rate in rates.values()],
        "error_x": style.whiskers(list(rates.values())),
        "marker": {
            "color": [style.COLOURS["all" if order == baseline else player] for order in rates]
        },
        **style.hovers(
            [f"{order}: {name} wins {_with_range(rate)}" for order, rate in rates.items()]
        ),
    }
    labels, room = style.bar_ends(list(rates.values()), list(map(percent, rates.values())))
    x = style.axis(f"How often {name} wins", tickformat=".3~p", **room)
    y = {"type": "category", "autorange": "reversed", "ticksuffix": " "}
    return style.plot([bars], x, y, 70 + 32 * len(rates), showlegend=False, annotations=labels)


def _chance_dots(title: str, bands: Sequence[Band]) -> style.Trace:
    chances = [band.wins.a_chance for band in bands]
    texts = [
        f"{title}: {first if first == last else f'{first} to {last}'}<br>"
        f"A wins {_with_range(wins.a_chance)}<br>of {counted(wins.games, 'game')}"
        for first, last, wins in bands
    ]
    return {
        "name": title,
        "mode": "lines+markers",
        "x": [(band.first + band.last) / 2 for band in bands],
        "y": [chance.value for chance in chances],
        "error_y": style.whiskers(chances, axis_length=1),
        "line": {"color": style.COLOURS["a"], "width": 2},
        **style.hovers(texts),
    }


def _with_range(share: Estimate) -> str:
    return f"{precise_percent(share)} ({percent_range(share)})"

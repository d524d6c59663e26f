"""Plots that show where a class's result lies among those that luck could give."""

from collections.abc import Sequence
from math import log10

import numpy as np

from warsim._pages.common import chart_style as style
from warsim._pages.real_cards.running_share import Point
from warsim._pages.real_cards.verdict import Chances
from warsim._words.numbers import counted


def imaginary_classes(
    chances: Chances, even: int, name: str, shown: range, *, both_ends: bool = False
) -> style.Plot:
    """Plot the chance of each number of even games, with the class `name` marked at `even`.

    With `both_ends`, the counts that are at least as far from half as the class's are shaded.
    """
    games, counts = len(chances) - 1, np.array(shown)
    colours = {1: "even", 0: "all", -1: "odd"}
    bars = {
        "type": "bar",
        "name": "Classes",
        "x": counts,
        "y": chances[counts],
        "marker": {"color": [style.COLOURS[colours[side]] for side in np.sign(2 * counts - games)]},
        "hovertemplate": style.hover(f"%{{y:.2~p}} of classes get %{{x}} even of {games:,}."),
    }
    left, right = shown[0] - 0.5, shown[-1] + 0.5
    shapes = [style.vertical_line(even, width=2.5)]
    if both_ends:
        fewer, more = sorted((even, games - even))
        ends = (left, fewer + 0.5), (max(more - 0.5, fewer + 0.5), right)
        shapes += [_shade(*end) for end in ends if end[0] < end[1]]
    x = style.axis(f"Even games out of {games:,}", range=[left, right], zeroline=False)
    x |= style.whole_ticks(left, right)
    y = style.share_axis("How many classes") | {"range": [0, 1.2 * chances.max()], "nticks": 5}
    label = _label(even, f"{name}: {even:,}", leftwards=2 * even > left + right)
    return style.plot([bars], x, y, 240, showlegend=False, shapes=shapes, annotations=[label])


def running_share_plot(points: Sequence[Point], games: int, odd: int, name: str) -> style.Plot:
    """Plot the odd share against the games played, with its 95% band and the class as a dot."""
    stops, odds, lows, highs = np.array(points).T
    band = {
        "name": "Where luck puts it 19 times in 20",
        "x": np.append(stops, stops[::-1]),
        "y": np.append(highs, lows[::-1]),
        "mode": "none",
        "fill": "toself",
        "fillcolor": style.translucent(style.COLOURS["all"], 0.25),
        "hoverinfo": "skip",
    }
    so_far = {
        "name": "The computer's games so far",
        "x": stops,
        "y": odds / stops,
        "customdata": odds,
        "mode": "lines" if len(points) > 1 else "markers",
        "line": {"color": style.COLOURS["odd"], "width": 2.5},
        "hovertemplate": style.hover("%{customdata:,} odd of the first %{x:,}: %{y:.3~p}."),
    }
    own = {
        "name": name,
        "x": [games],
        "y": [odd / games],
        "mode": "markers",
        "marker": {"color": style.INK, "size": 13},
        "showlegend": False,
        "hovertemplate": style.hover(f"{name}: {odd:,} odd of {games:,}."),
    }
    end = max(log10(max(stops[-1], games)), 1)
    x = style.axis("Games played (each step is ten times as many)", type="log", dtick=1)
    x["range"] = [-0.03, end + 0.1]
    y = style.axis("Share that are odd", tickformat=".0%", range=[-0.04, 1.04], dtick=0.25)
    size = f"{name}: {counted(games, 'game')}"
    label = _label(log10(games), size, leftwards=log10(games) > end / 2)
    return style.plot(
        [band, so_far, own],
        x,
        y,
        320,
        shapes=[style.vertical_line(games, width=2.5)],
        annotations=[label],
    )


def _shade(left: float, right: float) -> style.Trace:
    fill = {
        "fillcolor": style.translucent(style.COLOURS["all"], 0.22),
        "line": {"width": 0},
        "layer": "below",
    }
    return style.vertical_line(left) | {"type": "rect", "x1": right, **fill}


def _label(x: float, text: str, *, leftwards: bool) -> style.Trace:
    side = {"xanchor": "right", "xshift": -4} if leftwards else {"xanchor": "left", "xshift": 4}
    top = {"yref": "paper", "y": 1, "yanchor": "top"}
    return {"x": x, "text": f"<b>{text}</b>", "showarrow": False, **top, **side}

"""Compare's chart: overlaid curves, a line of points, or bars."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from textwrap import wrap
from typing import NamedTuple

from warsim._engine.game.scenario import Scenario
from warsim._engine.results.estimate import Estimate
from warsim._figures.table import MEAN, PLAYED_OUT_ODD
from warsim._input.repair import changed
from warsim._pages.common import chart_style as style
from warsim._pages.common.blocks import Block, Buttons, Chart, Go, Note
from warsim._pages.common.chart_style import Plot, Trace, axis, share_axis
from warsim._pages.common.length_chart import overlaid
from warsim._pages.common.named_scenarios import playable
from warsim._pages.compare import averages, notes
from warsim._pages.compare.comparison import Comparison, Entry, for_saving, marked_label
from warsim._words.numbers import number, percent
from warsim._words.summary import with_range

MOST_TICKS = 16  # on a longer axis, not every number gets a tick
# The characters per line of a bar's label. More would leave a phone no room for the bar.
LABEL_WIDTH = 18


class Mark(NamedTuple):
    """One point or bar."""

    label: str
    estimate: Estimate | None
    bar_text: str  # the value without its unit, for the end of a bar
    hover: str  # the value with its unit and interval
    is_yours: bool
    is_faint: bool


def picture(comparison: Comparison, scenario: Scenario) -> Iterator[Block]:
    """The chart and the buttons below it, or a note on why there is nothing to draw."""
    if not comparison.drawn:
        yield Note(" ".join(notes.caveats(comparison)))
        return
    chart = _chart(comparison)
    mentions_visitor = any(
        entry.game.is_own if comparison.curves else entry.is_yours for entry in comparison.entries
    )
    yield replace(chart, as_saved=_chart(for_saving(comparison))) if mentions_visitor else chart
    if buttons := list(_next_questions(comparison, scenario)):
        yield Buttons(buttons)


def _chart(comparison: Comparison) -> Chart:
    plot = _plot(comparison)
    caveat = [*notes.key(comparison), *style.about_whiskers(plot), *notes.caveats(comparison)]
    return Chart(
        f"compare-{comparison.vary}",
        notes.title(comparison),
        plot,
        scenarios=playable(comparison.family.everything),
        rules=" ".join(notes.rules(comparison)),
        finding=notes.even_shares(comparison),
        summary=notes.summary(comparison),
        caveat=" ".join(caveat),
    )


def _next_questions(comparison: Comparison, scenario: Scenario) -> Iterator[Go]:
    if comparison.vary == "players":
        label, fighters = "What if everyone fights each war?", "all"
        if scenario.war_players == "all":
            label, fighters = "What if only those who tied fight each war?", "tied"
        yield Go(label, scenario=changed(scenario, {"war_players": fighters}))
    if comparison.figure is PLAYED_OUT_ODD:
        yield Go("Why odd or even matters →", "parity")


def _plot(comparison: Comparison) -> Plot:
    if comparison.curves and comparison.in_averages:
        return averages.plot(comparison, comparison.curves)
    if comparison.curves:
        return overlaid({e.label: e.run for e in comparison.drawn if e.run}, comparison.curves)
    colour, value_axis = _colour_and_axis(comparison)
    if not comparison.is_line:
        return _bars([_mark(comparison, entry) for entry in comparison.drawn], value_axis, colour)
    family = comparison.family
    marks = [_mark(comparison, entry) for entry in comparison.entries]
    points = dict(zip(family.numbers, marks, strict=False))
    return _line(points, marks[-1] if family.aside else None, family.axis, value_axis, colour)


def _colour_and_axis(comparison: Comparison) -> tuple[str, Trace]:
    if comparison.figure is MEAN:
        unit = "minutes" if comparison.seconds else "rounds"
        return "length", axis(f"Average length ({unit})", tickformat=",~f", rangemode="tozero")
    if comparison.figure is PLAYED_OUT_ODD:
        return "odd", share_axis("Games of an odd length")
    return "a", share_axis("How often A wins")


def _mark(comparison: Comparison, entry: Entry) -> Mark:
    label, estimate = marked_label(entry), entry.estimate
    value, interval = with_range(estimate, comparison.figure.unit)
    bar_text = percent(estimate)
    if comparison.figure is MEAN:
        value, bar_text = comparison.text(estimate), number(estimate)
    hover = f"{value} ({interval})" if interval else value
    return Mark(label, estimate, bar_text, hover, entry.is_yours, bool(entry.unranked))


def _line(
    points: Mapping[int, Mark], level: Mark | None, title: str, y: Trace, colour: str
) -> Plot:
    """A line through the points, with a gap where one has no figure.

    `level` is a game with no place on the x axis, which is drawn as a horizontal line.
    """
    marks, ink = list(points.values()), style.COLOURS[colour]
    dots = {
        "name": "Figures",
        "showlegend": False,
        "mode": "lines+markers",
        "x": list(points),
        "y": [mark.estimate and mark.estimate.value for mark in marks],
        "error_y": style.whiskers([mark.estimate or Estimate(0) for mark in marks]),
        "line": {"color": ink, "width": 2.5},
        "marker": {
            "size": [13 if mark.is_yours else 8 for mark in marks],
            "symbol": ["circle-open" if mark.is_faint else "circle" for mark in marks],
            "opacity": 1,
            "line": {"width": 0},
        },
        "cliponaxis": False,
        **_hovers(marks),
    }
    traces = [dots]
    values = {x: mark.estimate.value for x, mark in points.items() if mark.estimate}
    arrows = [_yours_arrow(x, values) for x in values if points[x].is_yours]
    if level and level.estimate:
        traces.append(_level_line(level, level.estimate.value, list(points)))
    ticks = {"dtick": 1} if max(points) - min(points) <= MOST_TICKS else {}
    x = style.axis(title, fixedrange=True, zeroline=False, tickangle=0, **ticks)
    return style.plot(traces, x, y, showlegend=len(traces) > 1, annotations=arrows)


def _bars(marks: Sequence[Mark], x: Trace, colour: str) -> Plot:
    """Horizontal bars, from the top down. Every mark must have a figure."""
    figures, ink = [mark.estimate for mark in marks if mark.estimate], style.COLOURS[colour]
    labels = [list(map(style.as_text, wrap(mark.label, LABEL_WIDTH))) for mark in marks]
    trace = {
        "type": "bar",
        "name": "Figures",
        "orientation": "h",
        "y": list(range(len(marks))),
        "x": [each.value for each in figures],
        "error_x": style.whiskers(figures),
        "marker": {
            "color": [style.translucent(ink, 0.2 if mark.is_faint else 1) for mark in marks],
            "line": {"color": ink, "width": 1},
        },
        **_hovers(marks),
    }
    ticks = [
        ("<b>{}</b> " if mark.is_yours else "{} ").format(" <br>".join(lines))
        for mark, lines in zip(marks, labels, strict=True)
    ]
    y = {"tickvals": trace["y"], "ticktext": ticks, "autorange": "reversed"}
    y |= {"showgrid": False, "zeroline": False}
    height = 70 + len(marks) * max(40, 6 + 18 * max(map(len, labels)))
    ends, room = style.bar_ends(figures, [mark.bar_text for mark in marks])
    return style.plot([trace], x | room, y, height, showlegend=False, annotations=ends)


def _yours_arrow(x: int, values: Mapping[int, float]) -> Trace:
    """The arrow at the visitor's point. In a valley it comes from below, to keep off the line."""
    y, nearest = values[x], sorted(values, key=lambda other: abs(other - x))[:3]
    is_below = y < fmean(values[other] for other in nearest) and 5 * y > max(values.values())
    place = {"x": x, "y": y, "ax": 0, "ay": 34 if is_below else -34, "standoff": 8}
    return place | {"text": "<b>yours</b>", "arrowcolor": style.COLOURS["all"], "arrowwidth": 1.5}


def _level_line(mark: Mark, value: float, numbers: Sequence[int]) -> Trace:
    return {
        "name": style.as_text(mark.label),
        "mode": "lines",
        "x": numbers,
        "y": [value] * len(numbers),
        "line": {"color": style.COLOURS["all"], "width": 2, "dash": "dash"},
        **_hovers([mark] * len(numbers)),
    }


def _hovers(marks: Sequence[Mark]) -> Trace:
    return style.hovers([f"{style.as_text(mark.label)}: {mark.hover}" for mark in marks])

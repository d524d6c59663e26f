"""Compare's chart, as curves, a line of points or bars, and notes on the games it leaves out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from textwrap import wrap
from typing import NamedTuple

from warsim._engine.game.scenario import Scenario
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._figures.bins import at_least, bins_between
from warsim._figures.table import A_WINS, MEAN, PLAYED_OUT, PLAYED_OUT_ODD
from warsim._input.repair import changed
from warsim._pages.common import chart_style as style
from warsim._pages.common.blocks import Block, Buttons, Chart, Go, Note
from warsim._pages.common.chart_style import Plot, Trace, axis, share_axis
from warsim._pages.common.length_chart import how_they_count, overlaid
from warsim._pages.common.named_scenarios import playable
from warsim._pages.compare.comparison import (
    Comparison,
    Entry,
    Unranked,
    impersonal,
    listed,
    marked,
    quoted,
    what_changes,
)
from warsim._words.numbers import percent
from warsim._words.summary import left_out

_CUT_SHORT: dict[str, Callable[[Run], int]] = {
    "**Some games never end**, since the same position comes back": lambda run: run.cycles,
    "**Some games are stopped** at the round limit": lambda run: run.unfinished,
    "**Some games are decided by counting cards** at the round limit": lambda run: run.at_limit,
}
MOST_TICKS = 16
# Longer lines of a bar's label would leave a phone no room for the bar.
LABEL_WIDTH = 18


class Mark(NamedTuple):
    label: str
    estimate: Estimate | None
    text: str  # the figure in words
    interval: str
    is_yours: bool
    is_faint: bool


def line(
    points: Mapping[int, Mark], level: Mark | None, title: str, y: style.Trace, colour: str
) -> style.Plot:
    """A point without a figure leaves a gap. A `level` is a game that has no place on the axis."""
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
    values = {number: mark.estimate.value for number, mark in points.items() if mark.estimate}
    notes = [_pointer(number, values) for number in values if points[number].is_yours]
    if level and level.estimate:
        traces.append(_level(level, level.estimate.value, list(points)))
    ticks = {"dtick": 1} if max(points) - min(points) <= MOST_TICKS else {}
    x = style.axis(title, fixedrange=True, zeroline=False, tickangle=0, **ticks)
    return style.plot(traces, x, y, showlegend=len(traces) > 1, annotations=notes)


def bars(marks: Sequence[Mark], x: style.Trace, colour: str) -> style.Plot:
    """From the top down. Every mark must have a figure."""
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
    ends, room = style.bar_ends(figures, [mark.text.partition(" ")[0] for mark in marks])
    return style.plot([trace], x | room, y, height, showlegend=False, annotations=ends)


def _pointer(x: int, values: Mapping[int, float]) -> style.Trace:
    """It points from below in a valley, where the line would cross it, if there is room."""
    y, nearest = values[x], sorted(values, key=lambda number: abs(number - x))[:3]
    is_below = y < fmean(values[number] for number in nearest) and 5 * y > max(values.values())
    place = {"x": x, "y": y, "ax": 0, "ay": 34 if is_below else -34, "standoff": 8}
    return place | {"text": "<b>yours</b>", "arrowcolor": style.COLOURS["all"], "arrowwidth": 1.5}


def _level(mark: Mark, value: float, numbers: Sequence[int]) -> style.Trace:
    return {
        "name": style.as_text(mark.label),
        "mode": "lines",
        "x": numbers,
        "y": [value] * len(numbers),
        "line": {"color": style.COLOURS["all"], "width": 2, "dash": "dash"},
        **_hovers([mark] * len(numbers)),
    }


def _hovers(marks: Sequence[Mark]) -> style.Trace:
    return style.hovers(
        [f"{style.as_text(m.label)}: {m.text}{m.interval and f' ({m.interval})'}" for m in marks]
    )


def picture(comparison: Comparison, scenario: Scenario) -> Iterator[Block]:
    if not comparison.drawn:
        yield Note(" ".join(caveats(comparison)))
        return
    chart = _chart(comparison)
    is_personal = any(
        e.variant.is_own if comparison.curves else e.is_yours for e in comparison.entries
    )
    yield replace(chart, as_saved=_chart(impersonal(comparison))) if is_personal else chart
    if onwards := list(_next_questions(comparison, scenario)):
        yield Buttons(onwards)


def _chart(comparison: Comparison) -> Chart:
    subject = "how long a game takes" if comparison.curves else comparison.figure.subject
    figure = _figure(comparison)
    has_parities = comparison.curves and comparison.curves.split == "parity"
    key = ["Solid lines are even lengths, and dotted lines odd ones."] if has_parities else []
    if comparison.vary == "deal":  # a name such as “Four aces” does not explain itself
        key += [
            f"{quoted([e.label])}: {e.variant.help}" for e in comparison.drawn if e.variant.help
        ]
    return Chart(
        f"compare-{comparison.vary}",
        f"{subject[0].upper()}{subject[1:]}. {what_changes(comparison)}",
        figure,
        scenarios=playable(comparison.family.everything),
        rules=" ".join(_rules(comparison)),
        summary=_summary(comparison),
        caveat=" ".join([*key, *style.about_whiskers(figure), *caveats(comparison)]),
    )


def _next_questions(comparison: Comparison, scenario: Scenario) -> Iterator[Go]:
    if comparison.vary == "players":
        other = "all" if scenario.war_players == "tied" else "tied"
        who = {"all": "everyone fights", "tied": "only those who tied fight"}[other]
        yield Go(f"What if {who} each war?", scenario=changed(scenario, {"war_players": other}))
    if comparison.figure is PLAYED_OUT_ODD:
        yield Go("Why odd or even matters →", "parity")


def _figure(comparison: Comparison) -> Plot:
    if comparison.curves:
        return overlaid({e.label: e.run for e in comparison.drawn if e.run}, comparison.curves)
    colour, values = _scale(comparison)
    if not comparison.is_line:
        return bars([_mark(comparison, entry) for entry in comparison.drawn], values, colour)
    family = comparison.family
    marks = [_mark(comparison, entry) for entry in comparison.entries]
    points = dict(zip(family.numbers, marks, strict=False))
    return line(points, marks[-1] if family.aside else None, family.axis, values, colour)


def _scale(comparison: Comparison) -> tuple[str, Trace]:
    """The figure's colour and its axis."""
    if comparison.figure is MEAN:
        unit = "minutes" if comparison.seconds else "rounds"
        return "length", axis(f"Average length ({unit})", tickformat=",~f", rangemode="tozero")
    if comparison.figure is PLAYED_OUT_ODD:
        return "odd", share_axis("Games of an odd length")
    return "a", share_axis("How often A wins")


def _mark(comparison: Comparison, entry: Entry) -> Mark:
    words = comparison.text(entry.estimate), comparison.range_text(entry.estimate)
    return Mark(marked(entry), entry.estimate, *words, entry.is_yours, bool(entry.unranked))


def _rules(comparison: Comparison) -> Iterator[str]:
    """For the picture's caption. A label that is only a name does not say what was played."""
    family = comparison.family
    yield comparison.shared_rules
    for entry in comparison.drawn:
        is_name = comparison.vary in ("deal", "preset", "pinned") or entry.variant.is_own
        if is_name and (own := family.own_rules(entry.variant)):
            yield f"{quoted([entry.label])}: {own}"
    if comparison.seconds and comparison.figure is MEAN:
        yield f"Minutes are at {comparison.seconds:g} s a round."


def _summary(comparison: Comparison) -> str:
    figures = [
        f"{quoted([e.label])}: {comparison.text(e.estimate)}"
        for e in comparison.drawn
        if e.estimate
    ]
    subject = comparison.figure.subject
    return f"{subject[0].upper()}{subject[1:]}, for each. {'; '.join(figures)}."


def caveats(comparison: Comparison) -> Iterator[str]:
    yield from _missing(comparison)
    yield from _not_ranked(comparison)
    if comparison.drawn:
        yield from _how_counted(comparison)
        yield from _beyond_the_edge(comparison)


def _missing(comparison: Comparison) -> Iterator[str]:
    missing = [entry for entry in comparison.entries if not entry.is_drawn]
    is_average = comparison.figure is MEAN and not comparison.curves
    reasons = {
        Unranked.NOT_DEALT.value: [entry for entry in missing if not entry.run],
        f"no game {'ends' if is_average else 'is played to its end'}": [
            e for e in missing if e.run
        ],
    }
    for reason, entries in reasons.items():
        if entries:
            yield f"**Left out** of the chart, because {reason}: {listed(comparison, entries)}."


def _not_ranked(comparison: Comparison) -> Iterator[str]:
    """Where nothing is ranked the headline says why, and a level line explains itself."""
    for reason in Unranked:
        is_news = reason is Unranked.SET_ASIDE or (
            comparison.ranked and reason is not Unranked.OFF_THE_LINE
        )
        if is_news and (entries := [e for e in comparison.drawn if e.unranked is reason]):
            pale = "" if comparison.curves or reason is Unranked.SET_ASIDE else " and drawn pale"
            yield f"**Not ranked**{pale}, because {reason.value}: {listed(comparison, entries)}."


def _how_counted(comparison: Comparison) -> Iterator[str]:
    runs = [entry.run for entry in comparison.drawn if entry.run]
    for kind, games in _CUT_SHORT.items():
        if entries := [entry for entry in comparison.drawn if entry.run and games(entry.run)]:
            yield f"{kind}: {listed(comparison, entries)}."
    if comparison.figure is A_WINS:
        if any(run.won < run.games for run in runs):
            yield "A game with no winner counts as one that A did not win."
    elif not comparison.curves:
        yield from left_out({"The chart": comparison.figure}, runs)
        if comparison.figure is MEAN and any(run.at_limit for run in runs):
            yield "Games that are decided by counting cards are in the average."
    elif any(map(PLAYED_OUT.leaves_out, runs)):
        yield how_they_count(comparison.curves, has_all_games=comparison.curves.has_every_game)


def _beyond_the_edge(comparison: Comparison) -> Iterator[str]:
    if not comparison.curves:
        return
    runs = [entry.run for entry in comparison.drawn if entry.run]
    edge = comparison.curves.shared_bins(runs).end
    series = "none" if comparison.curves.has_every_game else "parity"
    beyond = (at_least(run, bins_between(edge + 1, edge + 1, about=1), series) for run in runs)
    shares = [
        run.share(sum(int(games[0]) for games in reaching.values()), run.games)
        for run, reaching in zip(runs, beyond, strict=True)
    ]
    if (most := max(filter(None, shares), key=lambda share: share.value)).value:
        yield f"Up to {percent(most)} of the games of each kind go on beyond the right edge."

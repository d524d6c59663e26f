"""Compare's chart, and the notes on which games it leaves out."""

from collections.abc import Callable, Iterator

from warsim._engine.game.scenario import Scenario
from warsim._engine.results.run import Run
from warsim._figures.table import A_WINS, MEAN, PLAYED_OUT, PLAYED_OUT_ODD
from warsim._input.pages import VARY, option_labels
from warsim._input.repair import changed
from warsim._pages.common.blocks import Block, Buttons, Chart, Go, Note
from warsim._pages.common.chart_style import Plot, Trace, axis, share_axis
from warsim._pages.common.figures import WHISKERS
from warsim._pages.common.length_chart import how_they_count, overlaid
from warsim._pages.compare.charts import Mark, bars, line
from warsim._pages.compare.comparison import Comparison, Entry, Unranked, listed, marked, quoted
from warsim._words.numbers import percent
from warsim._words.summary import left_out

_CUT_SHORT: dict[str, Callable[[Run], int]] = {
    "**Some games never end**, since the same position comes back": lambda run: run.cycles,
    "**Some games are stopped** at the round limit": lambda run: run.unfinished,
    "**Some games are decided by counting cards** at the round limit": lambda run: run.at_limit,
}


def picture(comparison: Comparison, scenario: Scenario) -> Iterator[Block]:
    notes = list(caveats(comparison))
    if not comparison.drawn:
        yield Note(" ".join(notes))
        return
    subject = "how long a game takes" if comparison.curves else comparison.figure.subject
    varied = option_labels(VARY)[comparison.vary]
    yield Chart(
        "compare",
        f"{subject[0].upper()}{subject[1:]}. What changes: {varied}",
        _figure(comparison),
        rules=" ".join(_rules(comparison)),
        summary=_summary(comparison),
        caveat=" ".join([*_key(comparison), *notes]),
    )
    if onwards := list(_next_questions(comparison, scenario)):
        yield Buttons(onwards)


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
    text = comparison.text(entry.estimate)
    if interval := comparison.range_text(entry.estimate):
        text += f" ({interval})"
    return Mark(marked(entry), entry.estimate, text, entry.is_yours, is_faint=bool(entry.unranked))


def _key(comparison: Comparison) -> Iterator[str]:
    if comparison.curves:
        if comparison.curves.split == "parity":
            yield "Solid lines are even lengths, and dotted lines odd ones."
    elif any(entry.estimate and entry.estimate.margin for entry in comparison.drawn):
        yield WHISKERS


def _rules(comparison: Comparison) -> Iterator[str]:
    """For the picture's caption. A label that is only a name does not say what was played."""
    family = comparison.family
    yield family.shared_rules
    for entry in comparison.drawn:
        is_name = comparison.vary in ("deal", "preset", "pinned") or entry.label.startswith("Your ")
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
    shares = [
        run.share(int(run.played_out.counts[run.played_out.values > edge].sum()), run.games)
        for run in runs
    ]
    if (most := max(filter(None, shares), key=lambda share: share.value)).value:
        yield f"The longest games, up to {percent(most)} of each kind, are beyond the right edge."

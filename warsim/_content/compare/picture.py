"""Compare's chart: whole distributions, a figure against a number, or a bar for each game."""

from collections.abc import Iterator

from warsim._charts.lengths import overlaid
from warsim._charts.style import Plot, Trace, axis, share_axis
from warsim._charts.sweeps import Mark, bars, line
from warsim._content.blocks import Block, Buttons, Chart, Go, Note
from warsim._content.compare.caveats import caveats
from warsim._content.compare.comparison import MEAN, ODD, Comparison, Entry
from warsim._content.compare.naming import marked, quoted
from warsim._content.figures import WHISKERS
from warsim._engine.game.scenario import Scenario
from warsim._input.pages import VARY, option_labels
from warsim._input.variations import changed


def picture(comparison: Comparison, scenario: Scenario) -> Iterator[Block]:
    notes = list(caveats(comparison))
    if not comparison.drawn:
        yield Note(" ".join(notes))
        return
    subject = "how long a game takes" if comparison.curves else comparison.measure.subject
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
    if comparison.measure is ODD:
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
    if comparison.measure is MEAN:
        unit = "minutes" if comparison.seconds else "rounds"
        return "length", axis(f"Average length ({unit})", tickformat=",~f", rangemode="tozero")
    if comparison.measure is ODD:
        return "odd", share_axis("Games of an odd length")
    return "a", share_axis("How often A wins")


def _mark(comparison: Comparison, entry: Entry) -> Mark:
    text = comparison.text(entry.figure)
    if interval := comparison.range_text(entry.figure):
        text += f" ({interval})"
    return Mark(marked(entry), entry.figure, text, entry.is_yours, is_faint=bool(entry.unranked))


def _key(comparison: Comparison) -> Iterator[str]:
    if comparison.curves:
        if comparison.curves.split == "parity":
            yield "Solid lines are even lengths, and dotted lines odd ones."
    elif any(entry.figure and entry.figure.margin for entry in comparison.drawn):
        yield WHISKERS


def _rules(comparison: Comparison) -> Iterator[str]:
    """For the picture's caption. A label that is only a name does not say what was played."""
    family = comparison.family
    yield family.shared_rules
    for entry in comparison.drawn:
        is_name = comparison.vary in ("deal", "preset", "pinned") or entry.label.startswith("Your ")
        if is_name and (own := family.own_rules(entry.variant)):
            yield f"{quoted([entry.label])}: {own}"
    if comparison.seconds and comparison.measure is MEAN:
        yield f"Minutes are at {comparison.seconds:g} s a round."


def _summary(comparison: Comparison) -> str:
    figures = [
        f"{quoted([e.label])}: {comparison.text(e.figure)}" for e in comparison.drawn if e.figure
    ]
    subject = comparison.measure.subject
    return f"{subject[0].upper()}{subject[1:]}, for each. {'; '.join(figures)}."

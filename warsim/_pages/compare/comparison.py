"""What a comparison found. The headline, the notes, the chart and the files all read this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import groupby, starmap, zip_longest
from typing import NamedTuple

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._errors import join_words
from warsim._figures.evidence import FEWEST_GAMES
from warsim._figures.table import A_WINS, MEAN, PLAYED_OUT_ODD, Figure, in_minutes
from warsim._input.links import Link
from warsim._input.pages import VARY, option_labels
from warsim._pages.common.blocks import literal
from warsim._pages.common.length_chart import LengthView
from warsim._pages.common.named_scenarios import NamedScenario
from warsim._pages.common.page import Results, view_of
from warsim._pages.compare.families import Family, family_of
from warsim._pages.compare.ranking import contenders
from warsim._words.numbers import number, number_range, percent, percent_range, rounds
from warsim._words.titles import game_title

MOST_IN_A_ROW = 3


_PLOTTED = {"lengths": MEAN, "mean": MEAN, "odd": PLAYED_OUT_ODD, "wins": A_WINS}


class Unranked(Enum):
    """Why a game takes no part in the answer."""

    NOT_DEALT = "the cards cannot be dealt that way"
    SET_ASIDE = "typed cards are set aside to vary the standard deck"
    OFF_THE_LINE = "your setting is not one of these numbers"
    SELDOM_ENDS = "too few games end"
    FEW_GAMES = "there are too few games to go by"


class Entry(NamedTuple):
    variant: NamedScenario
    number: int | None  # its value, if a number is varied
    run: Run | None
    estimate: Estimate | None
    is_yours: bool
    is_drawn: bool
    unranked: Unranked | None

    @property
    def label(self) -> str:
        return self.variant.label


@dataclass(frozen=True)
class Comparison:
    family: Family
    entries: Sequence[Entry]  # the family's variants in order, and last what is aside
    vary: str
    figure: Figure
    curves: LengthView | None  # how lengths are drawn, if they are drawn whole
    seconds: float | None  # per round, if lengths are in minutes
    games: int
    has_pins: bool

    @property
    def ranked(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.unranked]

    @property
    def drawn(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_drawn]

    @property
    def is_line(self) -> bool:
        return bool(self.family.numbers) and self.curves is None

    @property
    def shared_rules(self) -> str:
        """What the games have in common, and how many play each if the labels do not say."""
        tables: dict[int, list[str]] = {}
        for entry in self.entries:
            if entry.run:
                tables.setdefault(entry.run.rules.players, []).append(entry.label)
        if len(tables) < 2 or self.vary == "players":
            return self.family.shared_rules
        usual, *others = sorted(tables, key=lambda players: -len(tables[players]))
        but = "; ".join(f"{players} in {quoted(tables[players])}" for players in others)
        return f"{self.family.shared_rules} There are {usual} players, but {but}."

    def text(self, estimate: Estimate | None) -> str:
        """`441 rounds`, `22.0 minutes` or `18.2%`."""
        if self.figure is not MEAN:
            return percent(estimate)
        return f"{number(estimate)} minutes" if self.seconds else rounds(estimate)

    def range_text(self, estimate: Estimate | None) -> str:
        return number_range(estimate) if self.figure is MEAN else percent_range(estimate)


def compare(link: Link, results: Results) -> Comparison:
    view, family = view_of(link), family_of(link)
    figure = _PLOTTED[view["plot"]]
    seconds = view["seconds"] if view["unit"] == "minutes" else None
    curves = None
    if view["plot"] == "lengths":
        curves = LengthView(view["view"], view["split"], view["log"], view["bin"], seconds=seconds)
    runs = {v.label: results[v.scenario] for v in family.everything if v.scenario}
    may_be_shortest = contenders({v.label: runs[v.label] for v in family.variants if v.scenario})
    any_played_out = any(run.played_out.games for run in runs.values())

    def unranked(variant: NamedScenario, run: Run) -> Unranked | None:
        if variant is family.aside:
            return Unranked.SET_ASIDE if family.stands_in else Unranked.OFF_THE_LINE
        if not figure.counts.games(run) or (
            figure is MEAN and variant.label not in may_be_shortest
        ):
            return Unranked.SELDOM_ENDS
        if figure.counts.games(run) < FEWEST_GAMES and not run.rules.is_one_game:
            return Unranked.FEW_GAMES
        return None

    def entry(variant: NamedScenario, place: int | None) -> Entry:
        if variant.scenario is None:
            return Entry(variant, place, None, None, False, False, Unranked.NOT_DEALT)
        run = runs[variant.label]
        estimate = figure.estimate(run)
        if seconds and figure is MEAN:
            estimate = in_minutes(estimate, seconds)
        is_drawn = estimate is not None
        if curves:
            is_drawn = any_played_out and (curves.has_every_game or run.played_out.games > 0)
        yours = variant.plays_as(link.scenario)
        return Entry(variant, place, run, estimate, yours, is_drawn, unranked(variant, run))

    entries = list(starmap(entry, zip_longest(family.everything, family.numbers)))
    return Comparison(
        family, entries, view["vary"], figure, curves, seconds, results.games, bool(link.pins)
    )


def quoted(labels: Iterable[str]) -> str:
    return join_words([f"“{literal(label)}”" for label in labels], "and")


def listed(comparison: Comparison, chosen: Sequence[Entry]) -> str:
    """Some of the games. Of many neighbours on a line, only the first and the last are named."""
    labels, names = {entry.label for entry in chosen}, []
    variants = comparison.family.variants
    for is_chosen, neighbours in groupby(variants, lambda variant: variant.label in labels):
        stretch = [quoted([variant.label]) for variant in neighbours] if is_chosen else []
        if comparison.family.numbers and len(stretch) > MOST_IN_A_ROW:
            stretch = [f"{stretch[0]} to {stretch[-1]}"]
        names += stretch
    if (aside := comparison.family.aside) and aside.label in labels:
        names.append(quoted([aside.label]))
    return join_words(names, "and")


def marked(entry: Entry) -> str:
    """The label, which says so if the game is the visitor's own."""
    return f"{entry.label} (yours)" if entry.is_yours and not entry.variant.is_own else entry.label


def what_changes(comparison: Comparison) -> str:
    return f"What changes: {option_labels(VARY)[comparison.vary]}"


def impersonal(comparison: Comparison) -> Comparison:
    """For a picture that others will see: nothing is “yours”, and the visitor's game has a name."""

    def named(variant: NamedScenario) -> NamedScenario:
        if variant.is_own and variant.scenario:
            return variant._replace(label=game_title(variant.scenario))
        return variant

    old = comparison.family
    family = replace(
        old, variants=[*map(named, old.variants)], aside=old.aside and named(old.aside)
    )
    entries = [e._replace(variant=named(e.variant), is_yours=False) for e in comparison.entries]
    return replace(comparison, family=family, entries=entries)

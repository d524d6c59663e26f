"""What a comparison found. The headline, the notes, the chart and the files all read this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby, starmap, zip_longest
from typing import NamedTuple

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._errors import join_words
from warsim._figures.evidence import FEWEST_GAMES
from warsim._figures.table import A_WINS, MEAN, PLAYED_OUT_ODD, Figure, chosen_figure, in_minutes
from warsim._input.links import Link
from warsim._pages.common.blocks import literal
from warsim._pages.common.length_chart import LengthView
from warsim._pages.common.named_scenarios import NamedScenario
from warsim._pages.common.page import Results, view_of
from warsim._pages.compare.families import Family, family_of
from warsim._pages.compare.ranking import contenders
from warsim._words.numbers import number, percent, rounds
from warsim._words.titles import game_title

# A longer stretch of neighbouring numbers is named by its two ends.
MOST_IN_A_ROW = 3

_SUBJECTS = {
    MEAN: "The average length",
    PLAYED_OUT_ODD: "The share of odd lengths",
    A_WINS: "A's chance of winning",
}


class Unranked(Enum):
    """Why a game takes no part in the headline."""

    NOT_DEALT = auto()  # the deck lacks the cards for it
    SET_ASIDE = auto()  # it has typed cards, and the standard deck is varied in their place
    OFF_THE_LINE = auto()  # its setting is a word, where the others' are numbers
    SELDOM_ENDS = auto()
    FEW_GAMES = auto()


class Entry(NamedTuple):
    """One of the games compared, with its result."""

    game: NamedScenario
    number: int | None  # its value, if a number is varied
    run: Run | None  # None if it cannot be dealt
    estimate: Estimate | None  # of the comparison's figure
    is_yours: bool
    is_drawn: bool
    unranked: Unranked | None

    @property
    def label(self) -> str:
        return self.game.label


@dataclass(frozen=True)
class Comparison:
    family: Family
    entries: Sequence[Entry]  # in the order of `family.everything`
    vary: str  # the link's `vary`
    figure: Figure  # what is compared
    curves: LengthView | None  # how whole distributions are drawn; None if one figure is
    seconds: float | None  # per round, if lengths are in minutes
    games: int
    has_pins: bool
    in_averages: bool  # whether the curves divide each game's lengths by its own average

    @property
    def ranked(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.unranked]

    @property
    def drawn(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_drawn]

    @property
    def is_line(self) -> bool:
        """Whether the chart is a line of points, with a point for each value of a number."""
        return bool(self.family.numbers) and self.curves is None

    @property
    def subject(self) -> str:
        """The figure's name, to start a sentence with."""
        return _SUBJECTS[self.figure]

    @property
    def shared_rules(self) -> str:
        """The rules that the games share, and their numbers of players if the labels omit them."""
        labels_by_players: dict[int, list[str]] = {}
        for entry in self.entries:
            if entry.run:
                labels_by_players.setdefault(entry.run.rules.players, []).append(entry.label)
        if len(labels_by_players) < 2 or self.vary == "players":
            return self.family.shared_rules
        usual, *others = sorted(labels_by_players, key=lambda n: -len(labels_by_players[n]))
        exceptions = "; ".join(f"{n} in {quoted(labels_by_players[n])}" for n in others)
        return f"{self.family.shared_rules} There are {usual} players, but {exceptions}."

    def text(self, estimate: Estimate | None) -> str:
        """A value of the figure, with its unit: `441 rounds`, `22.0 minutes` or `18%`."""
        if self.figure is not MEAN:
            return percent(estimate)
        return f"{number(estimate)} minutes" if self.seconds else rounds(estimate)


def compare(link: Link, results: Results) -> Comparison:
    view, family = view_of(link), family_of(link)
    figure = MEAN if view["plot"] == "lengths" else chosen_figure(view["plot"])
    seconds = view["seconds"] if view["unit"] == "minutes" else None
    curves = None
    if view["plot"] == "lengths":
        curves = LengthView(view["view"], view["split"], view["log"], view["bin"], seconds=seconds)
    in_averages = curves is not None and view["unit"] == "averages"
    runs = {game.label: results[game.scenario] for game in family.everything if game.scenario}
    may_be_shortest = contenders({g.label: runs[g.label] for g in family.members if g.scenario})
    any_played_out = any(run.played_out.games for run in runs.values())

    def why_unranked(game: NamedScenario, run: Run) -> Unranked | None:
        if game is family.aside:
            return Unranked.SET_ASIDE if family.replaces_typed_cards else Unranked.OFF_THE_LINE
        if not figure.counts.games(run) or (figure is MEAN and game.label not in may_be_shortest):
            return Unranked.SELDOM_ENDS
        if figure.counts.games(run) < FEWEST_GAMES and not run.rules.is_one_game:
            return Unranked.FEW_GAMES
        return None

    def entry(game: NamedScenario, value: int | None) -> Entry:
        if game.scenario is None:
            return Entry(game, value, None, None, False, False, Unranked.NOT_DEALT)
        run = runs[game.label]
        estimate = figure.estimate(run)
        if seconds and figure is MEAN:
            estimate = in_minutes(estimate, seconds)
        is_drawn = estimate is not None
        if in_averages:
            is_drawn = run.played_out.games > 0
        elif curves:
            is_drawn = any_played_out and (curves.has_every_game or run.played_out.games > 0)
        is_yours = game.plays_as(link.scenario)
        return Entry(game, value, run, estimate, is_yours, is_drawn, why_unranked(game, run))

    entries = list(starmap(entry, zip_longest(family.everything, family.numbers)))
    vary, has_pins = view["vary"], bool(link.pins)
    return Comparison(
        family, entries, vary, figure, curves, seconds, results.games, has_pins, in_averages
    )


def quoted(labels: Iterable[str]) -> str:
    """The labels in quotation marks, joined by commas and “and”."""
    return join_words([f"“{literal(label)}”" for label in labels], "and")


def listed(comparison: Comparison, chosen: Sequence[Entry]) -> str:
    """The chosen games' labels, quoted. A long stretch becomes `“2” up to “9”`."""
    labels, names = {entry.label for entry in chosen}, []
    members = comparison.family.members
    for is_chosen, neighbours in groupby(members, lambda game: game.label in labels):
        stretch = [quoted([game.label]) for game in neighbours] if is_chosen else []
        if comparison.family.numbers and len(stretch) > MOST_IN_A_ROW:
            stretch = [f"{stretch[0]} up to {stretch[-1]}"]
        names += stretch
    if (aside := comparison.family.aside) and aside.label in labels:
        names.append(quoted([aside.label]))
    return join_words(names, "and")


def marked_label(entry: Entry) -> str:
    """The label, followed by “(yours)” if it is the visitor's game under another name."""
    return f"{entry.label} (yours)" if entry.is_yours and not entry.game.is_own else entry.label


def for_saving(comparison: Comparison) -> Comparison:
    """The comparison for a saved picture, which others will see, so nothing is called “yours”."""

    def renamed(game: NamedScenario) -> NamedScenario:
        if game.is_own and game.scenario:
            return game._replace(label=game_title(game.scenario))
        return game

    old = comparison.family
    members, aside = [*map(renamed, old.members)], old.aside and renamed(old.aside)
    entries = [e._replace(game=renamed(e.game), is_yours=False) for e in comparison.entries]
    return replace(comparison, family=replace(old, members=members, aside=aside), entries=entries)

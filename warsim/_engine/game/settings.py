"""One table of names, ranges and help. The sidebar, links and flags all follow from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np

from warsim._cards.card import CARD_FORMS, MAX_DECK
from warsim._engine.game.seats import SEATS
from warsim._errors import OneOf, Reason, SettingError, did_you_mean, join_words, refusal
from warsim._reading.decks import DECK_FORMS, read_deck


@dataclass(frozen=True)
class Count:
    """The kind of a setting that is a whole number in a range, or else a word such as `half`."""

    low: int
    high: int
    word: str | None = None

    def __str__(self) -> str:
        or_word = f", or {self.word}" if self.word else ""
        return f"a whole number from {self.low:,} to {self.high:,}{or_word}"

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high


@dataclass(frozen=True)
class Amount:
    """The kind of a setting that is a number in a range, fractions included."""

    low: float
    high: float

    def __str__(self) -> str:
        return f"a number from {self.low:,g} to {self.high:,g}"


class Option(NamedTuple):
    """How one word of a choice is shown: a short plain label, and a line that explains it."""

    label: str
    help: str = ""


@dataclass(frozen=True)
class Choice:
    """The kind of a setting that is one of a few words."""

    options: Mapping[str, Option]

    def __str__(self) -> str:
        return join_words(self.options, "or")

    @property
    def labels(self) -> dict[str, str]:
        return {word: option.label for word, option in self.options.items()}


class Switch:
    """The kind of a setting that is true or false."""

    def __str__(self) -> str:
        return "true or false"


class CardList:
    """The kind of a setting that is a list of cards."""

    def __str__(self) -> str:
        return f"cards, each {CARD_FORMS}"


class HandsList:
    """The kind of a setting that is a hand for each player."""

    def __str__(self) -> str:
        return f"2 to {len(SEATS)} hands of cards, parted by /"


class Unstated(int):
    """Marks `players` as left at its default, so that exact hands may change it."""


class DeckList:
    """The kind of a setting that is a whole deck, which is kept as its compact text."""

    def __str__(self) -> str:
        return DECK_FORMS


class LengthList:
    """The kind of a setting that lists the lengths of real games, in the order played."""


@dataclass(frozen=True)
class Setting:
    """One setting: its name in code and links, its label, default, allowed values and help."""

    name: str
    label: str
    default: Any
    kind: Count | Amount | Choice | Switch | CardList | HandsList | DeckList | LengthList
    help: str = ""

    def check(self, value: object) -> Any:
        """Return the value in its plain Python type, or raise `SettingError` if it is invalid.

        Lists of cards are checked by `Scenario` instead.
        """
        if value is self.default and value is not None:
            return value
        match self.kind, value:
            case DeckList(), _:
                return None if value is None else read_deck(value).text
            case Switch(), bool() | np.bool_():
                return bool(value)
            case _, bool():
                pass
            case Count() as count, Integral() as number if int(number) in count:
                return int(number)
            case Count(word=word), str() if value == word:
                return word
            case Amount(low, high), (int() | float()) as amount if low <= amount <= high:
                return float(amount)
            case Choice(options), str(text):
                if text in options:
                    return str(text)
                raise self.refusal(text, did_you_mean(text, options))
            case Count() | Switch(), str():
                raise self.refusal(value, " This is text.")
            case Count(), float(fraction) if fraction.is_integer():
                raise self.refusal(value, " This is a float: give an int.")
        raise self.refusal(value)

    def refusal(self, value: object, hint: str = "") -> SettingError:
        """Return the error for an invalid value, which says what is allowed."""
        allowed = OneOf(self.kind.labels) if isinstance(self.kind, Choice) else str(self.kind)
        return refusal(self.name, value, Reason("must be ", allowed, f".{hint}"))


def by_name(*settings: Setting) -> dict[str, Setting]:
    return {setting.name: setting for setting in settings}


def defaults(settings: Mapping[str, Setting]) -> dict[str, Any]:
    return {name: setting.default for name, setting in settings.items()}


def off_default(values: Mapping[str, Any]) -> dict[str, Any]:
    """Those of a scenario's settings that differ from their defaults."""
    return {name: value for name, value in values.items() if value != SETTINGS[name].default}


SHORT_RULES = {
    "forfeit": Option(
        "Fewer cards loses", "The game ends, and the player with fewer cards left loses."
    ),
    "last-up": Option(
        "Last card goes face up",
        "A player who is short lays all they have, the last card face up. With none, they lose.",
    ),
    "match": Option(
        "Both lay fewer",
        "Both lay only as many cards as the shorter hand has. A player with none loses.",
    ),
    "reuse": Option(
        "Last card plays again",
        "A player who is short lays all they have. With none, their face-up card plays again.",
    ),
    "draw": Option("The game is a draw", "The game ends there, and nobody wins."),
}
PICKUPS = {
    "shuffled": Option("Random order", "Won cards go under the hand in random order."),
    "won-pile": Option(
        "Side pile", "Won cards go to a side pile, which is shuffled when the hand runs out."
    ),
    "winner-first": Option(
        "Winner's card first", "The winner's cards go under first, then the loser's."
    ),
    "loser-first": Option(
        "Loser's card first", "The loser's cards go under first, then the winner's."
    ),
    "a-first": Option("A's card first", "A's cards go under first, then B's, whoever won."),
    "high-first": Option("Highest first", "Won cards go under sorted, highest first."),
    "newest-first": Option(
        "Newest first", "Won cards go under from the last laid back to the first."
    ),
    "low-first": Option("Lowest first", "Won cards go under sorted, lowest first."),
}
LIMIT_RULES = {
    "unfinished": Option("Left unfinished", "The game is counted as unfinished, with no winner."),
    "most-cards": Option(
        "Most cards wins", "Whoever holds more cards wins. With equal numbers it is a draw."
    ),
}
WAR_PLAYERS = {
    "tied": Option("Only those who tied", "Only the players who tied for highest fight the war."),
    "all": Option("Everyone", "Everyone in the round fights the war, even with a lower card."),
}
RANDOM_PICKUPS = ("shuffled", "won-pile")

REGULAR_DECK = by_name(
    Setting(
        "ranks", "Ranks", 13, Count(2, 100),
        "Up to 13 they count down from the ace (9 ranks: 6 to A); above, they are numbers from 1.",
    ),
    Setting("suits", "Suits", 4, Count(1, 16), "Copies of each rank. Suits never break ties."),
    Setting("jokers", "Jokers", 0, Count(0, 8), "A joker beats every rank and ties with a joker."),
)  # fmt: skip
DECK = REGULAR_DECK | by_name(
    Setting(
        "deck", "Any deck", None, DeckList(),
        "Any cards, in place of ranks, suits and jokers. 2-10x4 Ax6 joker is four each of 2 to 10, "
        "six aces and a joker.",
    ),
)  # fmt: skip
DEAL = by_name(
    Setting(
        "a_cards", "A's cards", "half", Count(1, MAX_DECK - 1, "half"),
        "Cards dealt to A; the rest go to the others. Half means an equal share, rounded up.",
    ),
    Setting(
        "a_aces", "A's aces", "any", Count(0, MAX_DECK - 1, "any"),
        "A holds exactly this many of the top rank, and no more.",
    ),
    Setting("a_holds", "A is sure to hold", None, CardList(), "Cards that A is always dealt."),
    Setting("b_holds", "B is sure to hold", None, CardList(), "Cards that B is always dealt."),
)  # fmt: skip
HANDS = by_name(
    Setting("a_hand", "A's exact hand", None, CardList(), "A's exact hand, top card first."),
    Setting("b_hand", "B's exact hand", None, CardList(), "B's exact hand, top card first."),
)
RULES = by_name(
    Setting(
        "cards_down", "Cards down", 1, Count(0, 10, "rank"),
        "Face-down cards that each player lays in a war. By rank, a tie of sevens makes each lay "
        "seven cards, the last face up.",
    ),
    Setting(
        "short", "Too few cards for a war", "forfeit", Choice(SHORT_RULES),
        "What happens to a player with too few cards for a war.",
    ),
    Setting(
        "pickup", "Pickup order", "shuffled", Choice(PICKUPS),
        "How a round's winner takes the cards.",
    ),
    Setting(
        "b_pickup", "B's pickup order", "same",
        Choice({"same": Option("Same as A", "B picks up as A does."), **PICKUPS}),
        "Gives B, and any further players, a pickup order different from A's.",
    ),
    Setting(
        "low_beats_high", "Lowest beats highest", False, Switch(),
        "The deck's lowest rank beats its highest, as six beats ace in Drunkard.",
    ),
    Setting(
        "max_rounds", "Round limit", 1_000_000, Count(1, 10_000_000),
        "A game still going after this many rounds is stopped.",
    ),
    Setting(
        "at_limit", "At the round limit", "unfinished", Choice(LIMIT_RULES),
        "What becomes of a game that is still going at the round limit.",
    ),
)  # fmt: skip
SEATING = by_name(
    Setting(
        "players", "Players", Unstated(2), Count(2, len(SEATS)),
        "How many play. They are called A, B, C and so on.",
    ),
    Setting(
        "war_players", "Who fights a war", "tied", Choice(WAR_PLAYERS),
        "With three or more players: only those who tied for highest, or everyone.",
    ),
    Setting(
        "hands", "Everyone's exact hands", None, HandsList(),
        "An exact deal for any number of players, top card first: A K 3 / Q 7 / 9 9 2.",
    ),
)  # fmt: skip
SETTINGS = DECK | DEAL | HANDS | RULES | SEATING

GAMES = Setting("games", "Games", 100_000, Count(1, 10**12), "How many games to play.")
# 2**53 - 1 is the most that a browser holds exactly.
SEED = Setting("seed", "Seed", 0, Count(0, 2**53 - 1), "The same seed always deals the same games.")
GAME = Setting("game", "Game number", 0, Count(0, 10**12 - 1), "A run's games count from 0.")
THREADS = Setting("threads", "Threads", None, Count(1, 1024), "Threads to use; by default, all.")

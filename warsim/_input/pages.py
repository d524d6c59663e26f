"""The pages, and the settings that belong to one page alone."""

from typing import NamedTuple

from warsim._engine.cards import MAX_DECK
from warsim._engine.settings import GAME, Amount, Choice, Count, Option, Setting, Switch, by_name


class BinWidth(Count):
    """An odd width above 1 would hold unequal numbers of odd and even lengths."""

    def __str__(self) -> str:
        return f"{self.word}, 1, or an even number up to {self.high:,}"

    def __contains__(self, number: int) -> bool:
        return super().__contains__(number) and (number == 1 or number % 2 == 0)


class Page(NamedTuple):
    title: str
    view: dict[str, Setting]


def _choice(name: str, label: str, labels: dict[str, str]) -> Setting:
    """A choice whose default is its first option."""
    options = {word: Option(shown) for word, shown in labels.items()}
    return Setting(name, label, next(iter(labels)), Choice(options))


VIEW = _choice("view", "Games that last", {"exactly": "Exactly n", "at-least": "At least n"})
LOG = Setting("log", "Log scale", False, Switch())
BIN = Setting("bin", "Bin width", "auto", BinWidth(1, 1_000_000, "auto"))
SPLIT = _choice("split", "Split by", {"parity": "Odd / even", "winner": "Winner"})

_LENGTH = by_name(
    VIEW,
    LOG,
    BIN,
    SPLIT,
    _choice("given", "Judge by", {"rounds": "Rounds", "cards": "Cards"}),
    Setting("played", "Rounds played so far", 100, Count(0, 10_000_000)),
    Setting("holding", "Cards that A holds now", "half", Count(1, MAX_DECK - 1, "half")),
    Setting("seconds", "Seconds per round", 3.0, Amount(0.1, 600)),
    Setting("minutes", "Minutes you have", 20, Count(1, 100_000)),
)
_WIN_RATES = by_name(
    _choice(
        "rows",
        "Rows",
        {"deals": "Deals", "aces": "A's aces", "hand": "A's hand size", "pickups": "Pickup orders"},
    ),
    _choice("player", "Player", {"a": "A", "b": "B"}),
    _choice("show", "Show", {"wins": "Win rate", "mean": "Mean length", "odd": "Odd share"}),
)
_COMPARE = by_name(
    _choice(
        "vary",
        "Vary",
        {
            "deal": "Deal",
            "preset": "Preset",
            "cards-down": "Cards down",
            "short": "Short rule",
            "pickup": "Pickup",
            "ranks": "Ranks",
            "suits": "Suits",
            "jokers": "Jokers",
        },
    ),
    VIEW,
    LOG,
)
_REPLAY = by_name(GAME, Setting("round", "Round", 1, Count(1, 10_000_000)))

HOME = "length"
PAGES = {
    HOME: Page("Game length", _LENGTH),
    "parity": Page("Parity", {}),
    "win_rates": Page("Win rates", _WIN_RATES),
    "compare": Page("Compare", _COMPARE),
    "replay": Page("Replay", _REPLAY),
    "published": Page("Published figures", {}),
}

"""The list of pages, and each page's view settings."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from warsim._cards.card import MAX_DECK
from warsim._engine.game.settings import (
    GAME,
    Amount,
    Choice,
    Count,
    LengthList,
    Option,
    Setting,
    Switch,
    by_name,
)


class BinWidth(Count):
    """The width of a histogram's bars: 1 or an even number.

    Any other width would put unequal numbers of odd and even lengths in a bar.
    """

    def __str__(self) -> str:
        return f"{self.word}, 1, or an even number up to {self.high:,}"

    def __contains__(self, number: int) -> bool:
        return super().__contains__(number) and (number == 1 or number % 2 == 0)


@dataclass(frozen=True)
class Duration(Amount):
    """A length of time. A number typed with no unit is in units of `unit` seconds."""

    unit: int


class Page(NamedTuple):
    title: str
    question: str  # for a preview of a link; the game's name goes into its braces
    view: dict[str, Setting]


def _choice(name: str, label: str, labels: dict[str, str]) -> Setting:
    """Build a multiple-choice setting whose default is its first option."""
    options = {word: Option(shown) for word, shown in labels.items()}
    return Setting(name, label, next(iter(labels)), Choice(options))


VIEW = _choice("view", "Show", {"exactly": "Exactly this long", "at-least": "At least this long"})
LOG = Setting("log", "Log scale", False, Switch(), "Stretches small shares, so rare lengths show.")
BIN = Setting("bin", "Rounds in a bar", "auto", BinWidth(1, 1_000_000, "auto"))
SPLIT = _choice("split", "Split by", {"parity": "Odd / even", "winner": "Winner"})
CURVE = Setting(
    "curve", "Theory's curve", False, Switch(), "Draws the shape that the average alone predicts."
)
SECONDS = Setting("seconds", "Seconds per round", 3.0, Duration(0.1, 600, 1))
MINUTES = Setting("minutes", "Minutes you have", 20.0, Duration(0.1, 100_000, 60))
OBSERVED = Setting("observed", "Your games", (), LengthList())
# Values of Parity's `step`. A test holds both to the steps in `_pages/parity/lesson.py`.
LESSON_STEPS = 13
CHESSBOARD_STEP = 5  # where Length links to, since the earlier steps ask what it has just answered
_SLIDERS = {
    "cards_down": "Cards down",
    "jokers": "Jokers",
    "a_cards": "A's cards",
    "a_aces": "A's aces",
    "ranks": "Ranks",
    "suits": "Suits",
    "players": "Players",
}

_LENGTH = by_name(
    VIEW,
    LOG,
    BIN,
    SPLIT,
    CURVE,
    Setting("from", "Zoom from", "auto", Count(1, 10**8, "auto")),
    Setting("to", "Zoom to", "auto", Count(1, 10**8, "auto")),
    _choice("given", "What you know", {"rounds": "Rounds", "cards": "Cards"}),
    Setting("played", "Rounds played so far", 100, Count(0, 10_000_000)),
    Setting("holding", "Cards that A holds now", "half", Count(1, MAX_DECK - 1, "half")),
    SECONDS,
    MINUTES,
    _choice("slider", "Slider under the chart", {"none": "None"} | _SLIDERS),
)
_PARITY = by_name(
    Setting("step", "Step of the lesson", 0, Count(0, LESSON_STEPS)),
    _choice("route", "Route through the lesson", {"full": "Every step", "short": "Five minutes"}),
    _choice("slider", "Slider under the chart", _SLIDERS),
)
_REAL_CARDS = by_name(OBSERVED, SECONDS)
_WIN_RATES = by_name(
    _choice(
        "question",
        "Question",
        {
            "who": "Who wins?",
            "cards": "What is each card worth?",
            "deal": "Is it decided at the deal?",
            "strategy": "Is there a strategy?",
        },
    ),
    _choice(
        "rows",
        "Compare",
        {
            "deals": "Deals",
            "aces": "A's best cards",
            "hand": "A's hand size",
            "pickups": "Pickup orders",
        },
    ),
    _choice("player", "Player", {"a": "A", "b": "B"}),
    _choice("show", "Show", {"wins": "Wins", "mean": "Average length", "odd": "Odd lengths"}),
)
VARY = _choice(
    "vary",
    "What changes",
    {
        "deal": "Deal",
        "preset": "Preset",
        "cards-down": "Cards down",
        "short": "Too few cards",
        "pickup": "Pickup order",
        "ranks": "Ranks",
        "suits": "Suits",
        "jokers": "Jokers",
        "a-cards": "A's cards",
        "a-aces": "A's aces",
        "players": "Players",
        "pinned": "Pinned games",
    },
)
_COMPARE = by_name(
    VARY,
    _choice(
        "plot",
        "What to draw",
        {
            "lengths": "Lengths",
            "mean": "Average",
            "odd": "Odd share",
            "wins": "A's wins",
        },
    ),
    VIEW,
    LOG,
    BIN,
    _choice("split", "Split by", {"none": "All games", "parity": "Odd / even"}),
    _choice(
        "unit", "Unit", {"rounds": "Rounds", "minutes": "Minutes", "averages": "Times the average"}
    ),
    SECONDS,
)
_HOUSE_RULES = by_name(
    replace(MINUTES, default=10.0),
    replace(SECONDS, default=5.0),
    Setting("chance", "How often A should win", 50, Count(1, 99)),
)
_REPLAY = by_name(GAME, Setting("round", "Round", 1, Count(1, 10_000_000)))

HOME = "length"
PAGES = {
    HOME: Page("Game length", "How long does a game of {} take?", _LENGTH),
    "parity": Page("Parity", "Odd or even: how many rounds does a game of {} take?", _PARITY),
    "real_cards": Page(
        "Real cards", "{} with real cards: do your games agree with the computer's?", _REAL_CARDS
    ),
    "win_rates": Page("Win rates", "Who wins at {}?", _WIN_RATES),
    "compare": Page("Compare", "What changes a game of {}?", _COMPARE),
    "house_rules": Page(
        "House rules", "House rules for a game of {} that fits your time", _HOUSE_RULES
    ),
    "replay": Page("Replay", "Watch a game of {}, round by round", _REPLAY),
    "published": Page("Published figures", "What others have found about {}, checked", {}),
}
# View settings that are kept from page to page, even on pages that do not use them.
CARRIED = by_name(SECONDS, MINUTES, OBSERVED)


@cache
def settings_on(page: str) -> dict[str, Setting]:
    """Return the view settings that a link to this page may have, including the carried ones."""
    return PAGES[page].view | {k: v for k, v in CARRIED.items() if k not in PAGES[page].view}


def option_labels(setting: Setting) -> dict[str, str]:
    assert isinstance(setting.kind, Choice)
    return setting.kind.labels

"""Counts of wins, grouped by a whole number that describes A's hand, such as its aces."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._cards.card import JOKER, Card
from warsim._cards.deck import Deck
from warsim._engine.game.seats import SEATS
from warsim._engine.results.estimate import Estimate, share_estimate
from warsim._engine.results.game_rows import OUTCOME_NAMES, GameRows

A_WON, B_WON = OUTCOME_NAMES.index("a"), OUTCOME_NAMES.index("b")
_OTHERS_WON = slice(B_WON, len(SEATS))


class Wins(NamedTuple):
    """A number of games, and how many of them A and B won."""

    games: int = 0
    a: int = 0
    b: int = 0  # or, among more players, anyone but A

    @property
    def a_chance(self) -> Estimate:
        return share_estimate(self.a, self.games)


# The wins for each value that A's hand had, in ascending order of value.
WinsBy = Mapping[int, Wins]


class Band(NamedTuple):
    """The wins in the games whose value was from `first` to `last`."""

    first: int
    last: int
    wins: Wins


class Contest(NamedTuple):
    """The games won and lost by the hand with the higher value. Draws count as neither."""

    won: int
    lost: int

    @property
    def chance(self) -> Estimate | None:
        return share_estimate(self.won, self.won + self.lost) if any(self) else None


class WinCounter:
    """Accumulates games' outcomes, grouped by a value from 0 to `most`."""

    def __init__(self, most: int) -> None:
        self._counts = np.zeros((most + 1, len(OUTCOME_NAMES)), np.int64)

    def add(self, values: NDArray[Any], outcomes: NDArray[np.int8]) -> None:
        cells = values.astype(np.int64) * len(OUTCOME_NAMES) + outcomes
        self._counts += np.bincount(cells.astype(np.intp), minlength=self._counts.size).reshape(
            self._counts.shape
        )

    def wins_by(self) -> WinsBy:
        values = np.flatnonzero(self._counts.any(axis=1))
        rows = zip(values.tolist(), self._counts[values].tolist(), strict=True)
        return {value: Wins(sum(row), row[A_WON], sum(row[_OTHERS_WON])) for value, row in rows}


def total_wins(parts: Iterable[Wins]) -> Wins:
    """The sum of several counts of wins."""
    return Wins(*map(sum, zip(*parts, strict=True)))


def bands(wins_by: WinsBy, most: int) -> list[Band]:
    """Group the values into at most `most` bands of equal width. Empty bands are left out."""
    low, high = min(wins_by), max(wins_by)
    width = -(-(high - low + 1) // most)
    inside: dict[int, list[Wins]] = {}
    for value, wins in wins_by.items():
        inside.setdefault(value - (value - low) % width, []).append(wins)
    return [Band(first, min(first + width - 1, high), total_wins(w)) for first, w in inside.items()]


def contest(wins_by: WinsBy, whole: int) -> Contest:
    """Count how often the hand with the higher value won, where B's value is `whole` minus A's.

    Games in which both hands have the same value are left out.
    """
    a_ahead = total_wins(wins for value, wins in wins_by.items() if 2 * value > whole)
    b_ahead = total_wins(wins for value, wins in wins_by.items() if 2 * value < whole)
    return Contest(won=a_ahead.a + b_ahead.b, lost=a_ahead.b + b_ahead.a)


def face_value(deck: Deck, card: Card) -> int:
    """What a card adds to a hand's total. A joker counts one more than the top rank."""
    return deck.highest + 1 if card == JOKER else card


def deck_total(deck: Deck) -> int:
    return sum(face_value(deck, card) * count for card, count in deck.stacks)


def a_totals(deck: Deck, rows: GameRows) -> NDArray[np.int64]:
    """The total of A's starting hand in each game."""
    values = np.array([face_value(deck, card) for card in deck.counts], np.int64)
    return np.asarray(rows.a_dealt @ values, np.int64)

"""Stops a single game that takes too long. Only its wars can make one take more than a moment."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from time import monotonic
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")


class GameTooLongError(Exception):
    """The kernel gave up a game, because it exceeded its `GameLimit` or was cancelled."""

    def __init__(self, game: int, *, was_cancelled: bool) -> None:
        self.game, self.was_cancelled = game, was_cancelled


class GameLimit:
    """A limit on the cards that one game may lay in wars, which can also cancel games."""

    def __init__(self, most_war_cards: float = inf) -> None:
        self.wanted_at = monotonic()  # when a tab last asked for its games
        self.most_war_cards = int(min(most_war_cards, 2**62))
        self._limits: dict[int, NDArray[np.int64]] = {}  # of the games that are being played

    def run(self, work: Callable[[], T]) -> T:
        """Call `work` under this limit. A game that exceeds it raises `GameTooLongError`."""
        token = CURRENT_LIMIT.set(self)
        try:
            return work()
        finally:
            CURRENT_LIMIT.reset(token)

    def cancel_games(self) -> None:
        """Stop the games that other threads are playing under this limit now."""
        for limit in list(self._limits.values()):
            limit.fill(-1)

    @contextmanager
    def passed_through(self, limit: NDArray[np.int64]) -> Iterator[None]:
        """Context manager around a kernel call, which reads the limit from this array."""
        limit.fill(self.most_war_cards)
        self._limits[id(limit)] = limit
        try:
            yield
        finally:
            del self._limits[id(limit)]


CURRENT_LIMIT = ContextVar("game_limit", default=GameLimit())  # noqa: B039

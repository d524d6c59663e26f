"""Compute the running share of odd lengths as a run's games add up."""

from collections.abc import Generator
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

import numpy as np

from warsim._engine.game.rules import Rules
from warsim._engine.results.estimate import Z_95
from warsim._engine.results.game_rows import OUTCOME_NAMES
from warsim._pages.common.studies import MOST_GAMES, rows_within
from warsim._pages.real_cards.verdict import RARE, binomial, usual_count

EXAMPLE_GAMES = 20
POINTS = 160
# Above this many games the band uses the normal approximation, which looks the same as the exact.
_MOST_EXACT = 2_000
_ENDLESS = [OUTCOME_NAMES.index(outcome) for outcome in ("cycle", "unfinished")]


class Point(NamedTuple):
    """The number of odd lengths in the first `games` games, and the 95% range of their share."""

    games: int
    odd: int
    low: float
    high: float


class RunningShare(NamedTuple):
    """The odd share after more and more games. It counts those that ended, in the order played."""

    example: tuple[int, ...]  # the first few lengths
    points: list[Point]


@dataclass(frozen=True)
class RunningShareStudy:
    """The background work that plays games in order and produces a `RunningShare`."""

    rules: Rules
    games: int
    seed: int
    work: int

    def steps(self) -> Generator[int, None, RunningShare]:
        """Play the games in batches, yielding each batch's work, and return the result."""
        ended = []
        games = range(min(self.games, MOST_GAMES))
        for rows in rows_within(self.rules, self.seed, games, self.work):
            ended.append(rows.length[~np.isin(rows.outcome, _ENDLESS)])
            yield rows.work
        lengths = np.concatenate(ended)
        if not len(lengths):
            return RunningShare((), [])
        odd = (lengths % 2).cumsum().tolist()
        stops = np.unique(np.geomspace(1, len(odd), POINTS).round().astype(int)).tolist()
        points = [Point(n, odd[n - 1], *_band(n, odd[-1] / len(odd))) for n in stops]
        return RunningShare(tuple(lengths[:EXAMPLE_GAMES].tolist()), points)


def _band(games: int, share: float) -> tuple[float, float]:
    """Return the range in which the odd share of this many games falls 19 times in 20."""
    if games <= _MOST_EXACT:
        low, high, _ = usual_count(binomial(games, share), RARE)
        return low / games, high / games
    margin = Z_95 * sqrt(share * (1 - share) / games)
    return max(share - margin, 0), min(share + margin, 1)

"""Statistical tests of a class's games, against a fair coin and against the computer's games.

The chances are computed exactly, and not sampled.
"""

from dataclasses import dataclass
from functools import cached_property
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._engine.results.lengths import Lengths

Chances = NDArray[np.float64]

# Totals of lengths are worked out on this many points, one round apart if that is enough.
_GRID = 2**15
_DEVIATIONS_COVERED = 12

# The significance level: what happens to a smaller share of classes is called unusual.
RARE = 0.05
FEWEST_CLASS_GAMES = 10
# The computer's figures count as known once it has played this many games for each of the class's.
COMPUTER_GAMES_PER_GAME = 50


class UsualRange(NamedTuple):
    """A range of values, ends included, and the chance of falling outside it."""

    low: float
    high: float
    outside: float

    def contains(self, value: float) -> bool:
        return self.low <= value <= self.high


def binomial(games: int, chance: float) -> Chances:
    """Return the binomial distribution: the chance of each number of successes, from 0 up."""
    hits = np.arange(games + 1)
    if chance in (0, 1):
        return np.asarray(hits == chance * games, float)
    ways = np.append(0, np.log((games - hits[:-1]) / hits[1:]).cumsum())
    return np.asarray(np.exp(ways + hits * np.log(chance) + (games - hits) * np.log1p(-chance)))


def two_sided_p_value(games: int, even: int) -> float:
    """Return the chance that a fair coin is at least this far from half and half, either way."""
    gaps = np.abs(2 * np.arange(games + 1) - games)
    return min(float(binomial(games, 0.5)[gaps >= gaps[even]].sum()), 1)


def usual_count(chances: Chances, outside: float) -> UsualRange:
    """Return the range of counts that is left after cutting up to `outside / 2` from each tail."""
    low = int(chances.cumsum().searchsorted(outside / 2, side="right"))
    high = len(chances) - 1 - int(chances[::-1].cumsum().searchsorted(outside / 2, side="right"))
    return UsualRange(low, high, float(chances[:low].sum() + chances[high + 1 :].sum()))


def usual_average(lengths: Lengths, games: int, outside: float) -> UsualRange:
    """Return the range that the average of `games` lengths misses with chance `outside` at most.

    Lengths are too skewed for a normal approximation, so their distribution is convolved by FFT.
    """
    shortest = int(lengths.values[0])
    excess, shares = lengths.values - shortest, lengths.counts / lengths.games
    spread = sqrt(games * (lengths.variance or 0))
    reach = games * (excess @ shares) + _DEVIATIONS_COVERED * spread + 2 * excess[-1]
    step = max(ceil(reach / _GRID), 1)
    # A length between two points is shared between them, which keeps the mean.
    below, part = np.divmod(excess, step)
    one = np.bincount(below.astype(np.intp), shares * (1 - part / step), _GRID)
    one += np.bincount(below.astype(np.intp) + 1, shares * part / step, _GRID)
    totals = np.fft.irfft(np.fft.rfft(one) ** games).clip(0)
    low, high, missed = usual_count(totals, outside)
    least, most = ((shortest * games + end * step) / games for end in (low, high))
    return UsualRange(least, most, missed)


@dataclass(frozen=True)
class Verdict:
    """A class's lengths, tested against a fair coin and the computer's. Neither may be empty."""

    lengths: tuple[int, ...]
    computer: Lengths

    @property
    def games(self) -> int:
        return len(self.lengths)

    @property
    def odd(self) -> int:
        return sum(length % 2 for length in self.lengths)

    @property
    def even(self) -> int:
        return self.games - self.odd

    @property
    def average(self) -> float:
        return sum(self.lengths) / self.games

    @property
    def is_too_early(self) -> bool:
        return self.games < FEWEST_CLASS_GAMES

    @property
    def coin_p_value(self) -> float:
        """The chance that a fair coin is at least as far from half and half as the class."""
        return two_sided_p_value(self.games, self.even)

    @property
    def computer_games_needed(self) -> int:
        return COMPUTER_GAMES_PER_GAME * max(self.games, FEWEST_CLASS_GAMES)

    @property
    def has_enough_computer_games(self) -> bool:
        return self.computer.games >= self.computer_games_needed

    @cached_property
    def odd_chances(self) -> Chances:
        """The chance of each number of odd games, in a class whose games are the computer's."""
        return binomial(self.games, self.computer.odd / self.computer.games)

    @cached_property
    def usual_odd(self) -> UsualRange:
        return usual_count(self.odd_chances, RARE / 2)

    @cached_property
    def usual_average(self) -> UsualRange:
        """The usual range of the average, set so that it and `usual_odd` miss `RARE` in all."""
        return usual_average(self.computer, self.games, RARE - self.usual_odd.outside)

    @property
    def is_usual(self) -> bool:
        return self.usual_odd.contains(self.odd) and self.usual_average.contains(self.average)

"""What a handful of games can add up to, worked out and not sampled."""

from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._engine.results.lengths import Lengths

Chances = NDArray[np.float64]

# Totals of lengths are worked out on this many points, one round apart if that is enough.
_GRID = 2**15
_DEVIATIONS_COVERED = 12


class Usual(NamedTuple):
    """A range, ends included, and the chance of falling outside it."""

    low: float
    high: float
    outside: float

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high


def binomial(games: int, chance: float) -> Chances:
    """The chance of each number of successes, from none to all."""
    hits = np.arange(games + 1)
    if chance in (0, 1):
        return np.asarray(hits == chance * games, float)
    ways = np.append(0, np.log((games - hits[:-1]) / hits[1:]).cumsum())
    return np.asarray(np.exp(ways + hits * np.log(chance) + (games - hits) * np.log1p(-chance)))


def as_lopsided(games: int, even: int) -> float:
    """How often a fair coin is this far from half and half, or further, in either direction."""
    gaps = np.abs(2 * np.arange(games + 1) - games)
    return min(float(binomial(games, 0.5)[gaps >= gaps[even]].sum()), 1)


def usual_count(chances: Chances, outside: float) -> Usual:
    """The counts that are left when at most half of `outside` is cut from each end."""
    low = int(chances.cumsum().searchsorted(outside / 2, side="right"))
    high = len(chances) - 1 - int(chances[::-1].cumsum().searchsorted(outside / 2, side="right"))
    return Usual(low, high, float(chances[:low].sum() + chances[high + 1 :].sum()))


def usual_average(lengths: Lengths, games: int, outside: float) -> Usual:
    """The same for the average of some games. Lengths are too skewed for a bell curve to do."""
    shortest = int(lengths.values[0])
    excess, shares = lengths.values - shortest, lengths.counts / lengths.games
    spread = sqrt(games * (lengths.variance or 0))
    reach = games * (excess @ shares) + _DEVIATIONS_COVERED * spread + 2 * excess[-1]
    step = max(ceil(reach / _GRID), 1)
    # A length between two points is shared between them, which keeps the mean.
    below, part = np.divmod(excess, step)
    one = np.bincount(below, shares * (1 - part / step), _GRID)
    one += np.bincount(below + 1, shares * part / step, _GRID)
    totals = np.fft.irfft(np.fft.rfft(one) ** games).clip(0)
    low, high, missed = usual_count(totals, outside)
    least, most = ((shortest * games + end * step) / games for end in (low, high))
    return Usual(least, most, missed)

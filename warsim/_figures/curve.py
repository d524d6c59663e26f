"""The theoretical distribution of a game's length, and how well a run fits it.

A's share of the cards is modelled as Brownian motion, and the game ends when it reaches 0 or 1.
docs/curve.md derives the formulas.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from math import erfc, pi, sin

import numpy as np
from numpy.typing import ArrayLike, NDArray

from warsim._engine.results.lengths import Lengths
from warsim._engine.results.run import Run
from warsim._figures.evidence import gap_by_chance

Floats = NDArray[np.float64]

LARGEST_FITTING_GAP = 0.02
# The series converges slowly before this time, and the one-sided formula is off by under 1e-20.
_SERIES_FROM_TIME = 0.01
# A term is skipped once it is below exp(-40) of the first. That holds for all terms after the 28th.
_NEGLIGIBLE_EXPONENT, _TERMS = 40, 28
_erfc = np.vectorize(erfc, otypes=[float])


@dataclass(frozen=True)
class Curve:
    """The distribution of lengths for an average length and A's starting share of the cards."""

    mean: float
    a_share: float = 0.5

    def longer_than(self, rounds: ArrayLike) -> Floats:
        """The chance that a game lasts longer than each of these numbers of rounds."""
        a_wins, b_wins = self.won_after(rounds)
        return a_wins + b_wins

    def won_after(self, rounds: ArrayLike) -> tuple[Floats, Floats]:
        """The chances that a game lasts longer than this and A wins it, and that B does."""
        time = np.atleast_1d(np.asarray(rounds, float)) / self._rounds_per_time
        return _ruined_after(1 - self.a_share, time), _ruined_after(self.a_share, time)

    @property
    def variance(self) -> float:
        a, b = self.a_share, 1 - self.a_share
        return self.mean**2 * (a * a + b * b) / (3 * a * b)

    @property
    def median(self) -> float:
        rounds = self._grid(0.7, 2.3)  # from 0.76 for equal hands to 2.20 for very unequal ones
        return float(np.interp(0.5, 1 - self.longer_than(rounds), rounds))

    @property
    def peak(self) -> float:
        """The length at which the density is highest."""
        rounds = self._grid(0.3, 0.5)  # a third, or a little more for slightly unequal hands
        ending = -np.gradient(self.longer_than(rounds))
        return float(rounds[ending.argmax()])

    @property
    def _rounds_per_time(self) -> float:
        """Standard Brownian motion from x leaves [0, 1] after a mean time of x(1 - x)."""
        return self.mean / (self.a_share * (1 - self.a_share))

    def _grid(self, low: float, high: float) -> Floats:
        """Lengths to search, as multiples of the time that it takes to cross the smaller hand."""
        crossing = min(self.a_share, 1 - self.a_share) ** 2 * self._rounds_per_time
        return np.linspace(low * crossing, high * crossing, 801)


def _ruined_after(share: float, time: Floats) -> Floats:
    """The chance that Brownian motion from `share` reaches 0 before 1, and later than `time`."""
    chance = np.where(time < _SERIES_FROM_TIME, 1 - share, 0.0)
    # Early on the far end is out of reach, so the reflection principle gives the answer.
    early = (time > 0) & (time < _SERIES_FROM_TIME)
    chance[early] -= _erfc(share / np.sqrt(2 * time[early]))
    decay, needed = pi**2 * time / 2, np.flatnonzero(time >= _SERIES_FROM_TIME)
    for k in range(1, _TERMS + 1):
        needed = needed[(k * k - 1) * decay[needed] < _NEGLIGIBLE_EXPONENT]
        chance[needed] += 2 / (k * pi) * sin(k * pi * share) * np.exp(-k * k * decay[needed])
    return chance


class Obstacle(Enum):
    """Why the curve does not apply to a run."""

    MORE_PLAYERS = auto()
    GIVEN_HAND = auto()  # a player's whole hand is chosen
    ENDLESS_GAMES = auto()
    CUT_OFF_GAMES = auto()


class Verdict(Enum):
    FITS = auto()
    MISSES = auto()
    TOO_FEW_GAMES = auto()


@dataclass(frozen=True)
class CurveFit:
    """A run's lengths, and the curve that their average gives."""

    lengths: Lengths
    curve: Curve

    @cached_property
    def gap(self) -> float:
        """The largest difference between the curve and the share of games that are still going.

        That share is averaged over two neighbouring rounds, so that parity does not count.
        """
        values, counts = self.lengths.values, self.lengths.counts
        still_going = 1 - np.append(0, counts.cumsum()) / self.lengths.games
        # The share only changes at a length that occurred, so the largest gap is next to one.
        rounds = np.concatenate([values - 1, values, values + 1])
        before, after = (still_going[values.searchsorted(n, "right")] for n in (rounds - 1, rounds))
        return float(np.abs((before + after) / 2 - self.curve.longer_than(rounds)).max())

    @property
    def verdict(self) -> Verdict:
        if self.gap <= LARGEST_FITTING_GAP:
            return Verdict.FITS
        if self.gap > LARGEST_FITTING_GAP + gap_by_chance(self.lengths.games):
            return Verdict.MISSES
        return Verdict.TOO_FEW_GAMES


def fit_curve(run: Run) -> CurveFit | Obstacle:
    """The curve for a run's average length, or the reason why there is none."""
    deal, mean = run.rules.deal, run.lengths.mean
    if run.rules.players > 2:
        return Obstacle.MORE_PLAYERS
    if any(len(fixed) == size for fixed, size in zip(deal.fixed, deal.sizes, strict=True)):
        return Obstacle.GIVEN_HAND
    if run.cycles:
        return Obstacle.ENDLESS_GAMES
    if run.unfinished or run.at_limit or mean is None:
        return Obstacle.CUT_OFF_GAMES
    return CurveFit(run.lengths, Curve(mean, deal.a_size / deal.size))

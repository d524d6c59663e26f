"""The exponential tail of a run's lengths, and its half-life."""

from itertools import count
from math import exp, log, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._engine.results.estimate import Z_95, Estimate
from warsim._engine.results.run import Run
from warsim._engine.results.tally import Counts
from warsim._figures.evidence import gap_by_chance

FEWEST_IN_TAIL = 50
# A game needs about this many half-lives to forget its deal. An earlier start biases the fit.
HALF_LIVES_BEFORE_TAIL = 2
# A fit is kept if its curve stays this close to the games', beyond what chance explains.
MISFIT_ALLOWED = 0.03


class Tail(NamedTuple):
    """An exponential distribution, fitted to the games that are longer than `start`."""

    start: int
    games: int  # those cut off at the round limit included
    half_life: Estimate  # in rounds
    is_straight: bool  # the games follow the fit, which is a straight line on a log axis

    def still_playing(self, rounds: Counts) -> NDArray[np.float64]:
        """The share of the tail's games that outlast each of these rounds."""
        return np.asarray(0.5 ** ((rounds - self.start) / self.half_life.value))


def fit_tail(run: Run) -> Tail | None:
    """The fit to the longest quarter of the games, or None if they are too few or do not follow it.

    Where that quarter starts too early, as with very unequal hands, the longest eighth is tried,
    and so on.
    """
    starts = (run.played_out.quantile(1 - 0.5**halvings) for halvings in count(2))
    while (start := next(starts)) and (tail := _fit_after(run, start)):
        if start >= HALF_LIVES_BEFORE_TAIL * tail.half_life.value:
            return tail if tail.is_straight else None
    return None


def half_life_estimate(run: Run) -> Estimate | None:
    tail = fit_tail(run)
    return tail.half_life if tail else None


def _fit_after(run: Run, start: int) -> Tail | None:
    """The maximum-likelihood fit to the games longer than `start`, if there are enough.

    Rounds are counted in pairs, which keeps the parity effect out of the rate. Cycles are left
    out, and games that reach the round limit are censored there.
    """
    in_tail = run.played_out.values > start
    counts = run.played_out.counts[in_tail]
    games = int(counts.sum()) + run.unfinished + run.at_limit
    pairs = (run.played_out.values[in_tail] - start + 1) // 2
    most_pairs = (run.rules.max_rounds - start) // 2
    counts, pairs = counts[pairs <= most_pairs], pairs[pairs <= most_pairs]
    ended = int(counts.sum())
    pairs_played = float(counts @ pairs.astype(float)) + (games - ended) * most_pairs
    if ended < FEWEST_IN_TAIL or pairs_played == ended:
        return None

    survival = 1 - ended / pairs_played  # the chance of lasting another pair of rounds
    half_life = 2 * log(0.5) / log(survival)
    # The interval is symmetric in the half-life's logarithm, whose standard error this is.
    error = (1 - survival) / (-log(survival) * sqrt(survival * ended))
    estimate = Estimate(half_life, half_life * exp(-Z_95 * error), half_life * exp(Z_95 * error))

    # Judge the shape on the games that ended, or a mass of unfinished ones would hide a misfit.
    last_of_pair = np.diff(pairs, append=0) != 0
    seen = counts.cumsum()[last_of_pair] / ended
    fitted = (1 - survival ** pairs[last_of_pair]) / (1 - survival**most_pairs)
    misfit = float(np.abs(seen - fitted).max())
    return Tail(start, games, estimate, misfit <= MISFIT_ALLOWED + gap_by_chance(ended))

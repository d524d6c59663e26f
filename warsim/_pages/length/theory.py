"""Two laws of lengths: the gambler's ruin, and the exponential tail of the long games."""

from math import log, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._engine.results.estimate import Z_95, Estimate
from warsim._engine.results.run import Run

TAIL_STARTS_AT = 0.75
FEWEST_IN_TAIL = 50
# A fit is kept if its curve stays this close to the games', beyond what chance explains.
MISFIT_ALLOWED = 0.03


def ruin_law(a_cards: int, b_cards: int, rounds: int) -> NDArray[np.float64]:
    """Row n - 1 holds the chances that A, and that B, wins in round n exactly."""
    chances = np.zeros(a_cards + b_cards + 1)  # by the number of cards that A holds
    chances[a_cards] = 1
    wins = np.zeros((rounds, 2))
    for row in wins:
        chances = np.convolve(chances[1:-1], [0.5, 0, 0.5])
        row[:] = chances[-1], chances[0]
    return wins


class Tail(NamedTuple):
    start: int  # the tail is the games longer than this
    games: int
    survival: float  # the chance of lasting one more round
    half_life: Estimate

    def still_playing(self, rounds: NDArray[np.int64]) -> NDArray[np.float64]:
        """The share of the tail's games that outlast each of these rounds."""
        return np.asarray(self.survival ** (rounds - self.start))


def fit_tail(run: Run) -> Tail | None:
    """The likeliest exponential for the longest quarter, or None if none fits.

    Cycles are left out. Games cut off at the limit count for the rounds that they lasted.
    """
    if (start := run.played_out.quantile(TAIL_STARTS_AT)) is None:
        return None
    cut_off = run.unfinished + run.at_limit
    in_tail = run.played_out.values > start
    counts = run.played_out.counts[in_tail]
    # Counting in pairs of rounds keeps the parity effect out of the rate.
    pairs = (run.played_out.values[in_tail] - start + 1) // 2
    ended = int(counts.sum())
    pairs_allowed = (run.rules.max_rounds - start + 1) // 2
    pairs_played = float(counts @ pairs.astype(float)) + cut_off * pairs_allowed
    if ended < FEWEST_IN_TAIL or pairs_played == ended:
        return None

    pair_survival = 1 - ended / pairs_played
    # Judge the shape on the games that ended, or a mass of unfinished ones would hide a misfit.
    last_of_pair = np.diff(pairs, append=0) != 0
    seen = counts.cumsum()[last_of_pair] / ended
    fitted = (1 - pair_survival ** pairs[last_of_pair]) / (1 - pair_survival**pairs_allowed)
    if np.abs(seen - fitted).max() > MISFIT_ALLOWED + 1.36 / sqrt(ended):  # Kolmogorov's 95% bound
        return None
    half_life = 2 * log(0.5) / log(pair_survival)
    margin = Z_95 * half_life / sqrt(ended)
    bounds = half_life - margin, half_life + margin
    return Tail(start, ended + cut_off, sqrt(pair_survival), Estimate(half_life, *bounds))

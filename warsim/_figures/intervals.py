"""Confidence intervals for the figures that a run does not give one."""

from math import sqrt

from warsim._engine.results.estimate import Z_95, Estimate
from warsim._engine.results.run import FEWEST_FOR_MEAN_INTERVAL, Run


def variance_estimate(run: Run) -> Estimate | None:
    if run.lengths.mean is None or run.lengths.variance is None:
        return None
    fourth_moment = float(run.lengths.counts @ (run.lengths.values - run.lengths.mean) ** 4)
    return _around(run, run.lengths.variance, fourth_moment / run.ended - run.lengths.variance**2)


def wars_estimate(run: Run) -> Estimate | None:
    if (mean := run.wars_per_game) is None:
        return None
    return _around(run, mean, run.tally.wars_squared / run.ended - mean**2)


def cards_laid_estimate(run: Run) -> Estimate | None:
    """A game's cards laid are all but proportional to its rounds, and so is their spread."""
    cards, mean, variance = run.cards_laid_per_game, run.lengths.mean, run.lengths.variance
    if cards is None or mean is None or variance is None:
        return None
    return _around(run, cards, variance * (cards / mean) ** 2)


def quantile_estimate(run: Run, share: float) -> Estimate | None:
    """The interval runs between the quantiles that could be the true one."""
    if (length := run.lengths.quantile(share)) is None:
        return None
    if not _has_intervals(run):
        return Estimate(length)
    margin = Z_95 * sqrt(share * (1 - share) / run.ended)
    low, high = max(share - margin, 0), min(share + margin, 1)
    return Estimate(length, run.lengths.quantile(low), run.lengths.quantile(high))


def mode_estimate(run: Run) -> Estimate | None:
    """The interval spans the lengths whose counts cannot be told from the highest."""
    if run.lengths.mode is None:
        return None
    if not _has_intervals(run):
        return Estimate(run.lengths.mode)
    counts = run.lengths.counts
    rivals = run.lengths.values[counts.max() - counts <= Z_95 * (counts.max() + counts) ** 0.5]
    return Estimate(run.lengths.mode, int(rivals[0]), int(rivals[-1]))


def _has_intervals(run: Run) -> bool:
    return run.ended >= FEWEST_FOR_MEAN_INTERVAL and not run.is_exact


def _around(run: Run, value: float, variance_per_game: float) -> Estimate:
    if not _has_intervals(run):
        return Estimate(value)
    margin = Z_95 * sqrt(max(variance_per_game, 0) / run.ended)
    return Estimate(value, value - margin, value + margin)

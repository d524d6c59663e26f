"""Sampling error of the figures for which a result carries no interval of its own."""

from math import sqrt

from warsim._engine.estimate import Z_95, Estimate
from warsim._engine.result import FEWEST_FOR_MEAN_INTERVAL, Result


def variance_estimate(result: Result) -> Estimate | None:
    if result.mean is None or result.variance is None:
        return None
    fourth_moment = float(result._games_by_length @ (result._tally.lengths - result.mean) ** 4)
    return _around(result, result.variance, fourth_moment / result.ended - result.variance**2)


def wars_estimate(result: Result) -> Estimate | None:
    if (mean := result.wars_per_game) is None:
        return None
    return _around(result, mean, result._tally.wars_squared / result.ended - mean**2)


def median_estimate(result: Result) -> Estimate | None:
    """The interval runs between the quantiles that could be the true half-way point."""
    if result.median is None:
        return None
    if not _has_intervals(result):
        return Estimate(result.median)
    margin = Z_95 * sqrt(0.25 / result.ended)
    return Estimate(result.median, result.quantile(0.5 - margin), result.quantile(0.5 + margin))


def mode_estimate(result: Result) -> Estimate | None:
    """The interval spans the lengths whose counts cannot be told from the highest."""
    if result.mode is None:
        return None
    if not _has_intervals(result):
        return Estimate(result.mode)
    counts = result._games_by_length
    rivals = result._tally.lengths[counts.max() - counts <= Z_95 * (counts.max() + counts) ** 0.5]
    return Estimate(result.mode, int(rivals[0]), int(rivals[-1]))


def _has_intervals(result: Result) -> bool:
    return result.ended >= FEWEST_FOR_MEAN_INTERVAL and not result.scenario._is_one_game


def _around(result: Result, value: float, variance_per_game: float) -> Estimate:
    if not _has_intervals(result):
        return Estimate(value)
    margin = Z_95 * sqrt(max(variance_per_game, 0) / result.ended)
    return Estimate(value, value - margin, value + margin)

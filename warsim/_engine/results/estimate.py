"""A simulated figure with its 95% interval."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

Z_95 = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A value and its 95% interval. The bounds are None where no interval applies."""

    value: float
    """The figure in the games played."""
    low: float | None = None
    """The interval's lower bound."""
    high: float | None = None
    """The interval's upper bound."""

    @property
    def margin(self) -> float | None:
        """Half the interval's width."""
        return None if self.low is None or self.high is None else (self.high - self.low) / 2


def share_estimate(count: int, total: int, z: float = Z_95) -> Estimate:
    """Return `count / total` with Wilson's interval, which is accurate near 0 and 1 too."""
    centre = (count + z * z / 2) / (total + z * z)
    margin = z * sqrt(count * (total - count) / total + z * z / 4) / (total + z * z)
    low = centre - margin if count else 0.0
    high = centre + margin if count < total else 1.0
    return Estimate(count / total, low, high)

"""Changes in a share, as percentage points with no more digits than their error allows."""

from math import floor, log10

from warsim._engine.results.estimate import Estimate


def in_points(change: Estimate) -> Estimate:
    value, low, high = change
    if low is None or high is None:
        return Estimate(100 * value)
    return Estimate(100 * value, 100 * low, 100 * high)


def points(change: Estimate) -> str:
    """The size alone: `19.4 points`, `1 point`."""
    size = f"{abs(100 * change.value):.{_point_decimals(change)}f}"
    return "1 point" if size == "1" else f"{size} points"


def signed_points(change: Estimate) -> str:
    """`+19.4`, `−2.3`."""
    return _signed(change.value, _point_decimals(change))


def signed_range(change: Estimate) -> str:
    """`−2.6 to −2.0`."""
    ends = [end for end in (change.low, change.high) if end is not None]
    return " to ".join(_signed(end, _point_decimals(change)) for end in ends)


def _point_decimals(change: Estimate) -> int:
    """Down to the margin's first digit, but three digits at most."""
    if not change.margin:
        return 0
    finest = max(change.margin, abs(change.value) / 100)
    return max(-floor(log10(100 * finest)), 0)


def _signed(share: float, decimals: int) -> str:
    if not round(100 * share, decimals):
        return f"{0:.{decimals}f}"
    return f"{100 * share:+.{decimals}f}".replace("-", "−")

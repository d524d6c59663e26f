"""Numbers as text, with no more digits than their error allows."""

from decimal import Decimal
from math import floor, isclose, log10
from typing import NamedTuple

from warsim._engine.results.estimate import Estimate

DASH = "–"
# How far luck may move the last digit that is shown, in units of that digit.
_SLACK_IN_SENTENCE = 1  # a share that stands without its interval
_SLACK_IN_FIGURE = 5  # any other figure
_SLACK_IN_RANGE = 10  # the ends of an interval
_POWER_NAMES = {9: "billion", 6: "million"}


# Counts and lengths


def counted(count: int, noun: str) -> str:
    """A count with its noun: `1 game`, `1,000 games`."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def the_first(games: int) -> str:
    """A phrase to go before “of 100 games”: `the first 20`, or for one game `the first`."""
    return "the first" if games == 1 else f"the first {games:,}"


def number(estimate: Estimate | None) -> str:
    """A value with the digits that its error allows: `441`, `4.5`, `1.92 billion`, or a dash."""
    return DASH if estimate is None else _rounded(estimate.value, _decimals(estimate))


def number_range(estimate: Estimate | None) -> str:
    """The 95% interval, such as `439–444`, or "" if there is none."""
    if estimate is None or estimate.low is None or estimate.high is None or not estimate.margin:
        return ""
    decimals = _decimals(estimate, _SLACK_IN_RANGE)
    low, high = max(estimate.low, 0), estimate.high
    power = _named_power(high, decimals)
    if power == _named_power(low, decimals):  # “million” is then said once
        return f"{_digits(low, decimals, power)}–{_rounded(high, decimals)}"
    return f"{_rounded(low, decimals)}–{_rounded(high, decimals)}"


def rounds(length: Estimate | None) -> str:
    """A length with its unit: `1 round`, `441 rounds`."""
    if length and _decimals(length) == 0 and round(length.value) == 1:
        return "1 round"
    return f"{number(length)} rounds"


def roughly(rate: float, events: int) -> str:
    """A rate with the digits that its count of events supports: 1, 2 from 100, 3 from 10,000."""
    digits = min(1 + floor(log10(events) / 2), 3)
    return _rounded(rate, digits - 1 - floor(log10(rate)))


def _decimals(estimate: Estimate, slack: int = _SLACK_IN_FIGURE) -> int:
    """How many decimals to show. -2 rounds to hundreds. An exact value gets up to three digits."""
    if estimate.margin:
        # However vague a figure is, its own first digit stays.
        first_digit = -floor(log10(abs(estimate.value) or estimate.margin))
        # Whole digits get more slack: 444 shown as 440 would seem less than a surer 441 beside it.
        whole = min(_decimals_within(estimate.margin, _SLACK_IN_RANGE), 0)
        decimals = max(_decimals_within(estimate.margin, slack), whole, first_digit)
        if isinstance(estimate.value, int):  # a real game's length, such as the median
            return min(decimals, 0) if estimate.value >= 1000 else 0
        return decimals
    most = max(2 - floor(log10(abs(estimate.value) or 1)), 0)
    exact = (n for n in range(most) if isclose(round(estimate.value, n), estimate.value))
    return next(exact, most)


def _decimals_within(margin: float, slack: int) -> int:
    """The most decimals at which the margin is no more than `slack` units of the last digit."""
    return -floor(log10(10 * margin / slack))


def _rounded(value: float, decimals: int) -> str:
    """The rounded value as text: `1,234.5`, or `1.92 billion` where that saves zeros."""
    if power := _named_power(value, decimals):
        return f"{_digits(value, decimals, power)} {_POWER_NAMES[power]}"
    return _digits(value, decimals)


def _named_power(value: float, decimals: int) -> int:
    """The power of ten to write as a word: 9 for billion, 6 for million, or 0 for none."""
    return next((p for p in _POWER_NAMES if value >= 10**p and decimals <= 3 - p), 0)


def _digits(value: float, decimals: int, power: int = 0) -> str:
    """The rounded value, in units of `10**power`."""
    decimals += power
    return f"{round(value / 10**power, decimals):,.{max(decimals, 0)}f}"


# Shares


def percent(share: Estimate | None) -> str:
    """A share for a headline, a sentence or a label: `81%`, with no decimal that is only luck.

    Where that would round to 0% or 100%, it is `under 1%` or `over 99%`. So capitalize it at the
    start of a sentence, and put no “about” before it.
    """
    if share is None or not share.margin:
        return precise_percent(share)
    return _percent_or_bound(share.value, _percent_decimals(share, _SLACK_IN_SENTENCE))


def whole_percent(share: float) -> str:
    """A share as a whole percentage, or `under 1%` or `over 99%`."""
    return _percent_or_bound(share, decimals=0)


def percent_rounded_down(share: float) -> str:
    """A share as a whole percentage, rounded down so that it never overstates."""
    whole = floor(round(100 * share, 6))
    return "under 1%" if share and not whole else f"{whole}%"


def precise_percent(share: Estimate | None) -> str:
    """A share for a tile or a cell that also prints its interval: `81.2%`."""
    if share is None:
        return DASH
    if share.value in (0, 1):
        return f"{share.value:.0%}"
    decimals = _percent_decimals(share, _SLACK_IN_FIGURE)
    # Only none and all may look like 0% and 100%.
    while round(100 * share.value, decimals) in (0, 100):
        decimals += 1
    return _percent_text(share.value, decimals)


def percent_range(share: Estimate | None) -> str:
    """The 95% interval, such as `80.9–81.4%`, or "" if there is none."""
    if share is None or share.low is None or share.high is None:
        return ""
    decimals = _percent_decimals(share, _SLACK_IN_RANGE)
    low, high = (
        f"{100 * end:.{0 if end in (0, 1) else decimals}f}" for end in (share.low, share.high)
    )
    return f"{low}–{high}%"


def _percent_decimals(share: Estimate, slack: int) -> int:
    return max(_decimals_within(100 * share.margin, slack), 0) if share.margin else 0


def _percent_or_bound(share: float, decimals: int) -> str:
    """The percentage, or the nearest bound if it would round to 0% or 100% without being so."""
    if share in (0, 1):
        return f"{share:.0%}"
    rounded, step = round(100 * share, decimals), 10**-decimals
    if rounded == 0:
        return f"under {step:.{decimals}f}%"
    if rounded == 100:
        return f"over {100 - step:.{decimals}f}%"
    return _percent_text(share, decimals)


def _percent_text(share: float, decimals: int) -> str:
    """The percentage. Halves round to the even digit, so two shares of a whole add up to 100%."""
    return f"{Decimal(f'{100 * share:.{decimals + 8}f}'):.{decimals}f}%"


# Changes in a share, in percentage points


def in_points(change: Estimate) -> Estimate:
    """A change in a share, scaled to percentage points."""
    value, low, high = change
    if low is None or high is None:
        return Estimate(100 * value)
    return Estimate(100 * value, 100 * low, 100 * high)


def points(change: Estimate) -> str:
    """A change's size for a sentence, with the same decimals as `percent`: `20 points`."""
    size, decimals = abs(100 * change.value), _percent_decimals(change, _SLACK_IN_SENTENCE)
    if not round(size, decimals):
        return "less than 1 point"
    return counted(round(size), "point") if decimals == 0 else f"{size:.{decimals}f} points"


def signed_points(change: Estimate) -> str:
    """A change for a cell that also prints its interval: `+19.4`, `−2.3`."""
    return _signed(change.value, _point_decimals(change))


def signed_range(change: Estimate) -> str:
    """A change's 95% interval: `−2.6 to −2.0`."""
    ends = [end for end in (change.low, change.high) if end is not None]
    return " to ".join(_signed(end, _point_decimals(change)) for end in ends)


def _point_decimals(change: Estimate) -> int:
    """How many decimals to show: down to the margin's first digit, but three digits at most."""
    if not change.margin:
        return 0
    finest = max(change.margin, abs(change.value) / 100)
    return max(-floor(log10(100 * finest)), 0)


def _signed(share: float, decimals: int) -> str:
    if not round(100 * share, decimals):
        return f"{0:.{decimals}f}"
    return f"{100 * share:+.{decimals}f}".replace("-", "−")


# Times


class _TimeUnit(NamedTuple):
    symbol: str
    noun: str
    seconds: int
    used_from: float  # a shorter time is given in the next smaller unit


_TIME_UNITS = (
    _TimeUnit("days", "day", 86_400, used_from=3),
    _TimeUnit("h", "hour", 3_600, used_from=2),
    _TimeUnit("min", "minute", 60, used_from=1.5),
)


def spoken_duration(seconds: float) -> str:
    """A time for a sentence: `22 minutes`."""
    if unit := _time_unit(seconds):
        return f"{_amount(seconds, unit)} {unit.noun}s"
    return counted(max(round(seconds), 1), "second")


def duration(seconds: float) -> str:
    """A time for a tile or a cell: `22 min`."""
    if unit := _time_unit(seconds):
        return f"{_amount(seconds, unit)} {unit.symbol}"
    return f"{max(round(seconds), 1)} s"


def _time_unit(seconds: float) -> _TimeUnit | None:
    """The largest unit that suits this time. None means seconds."""
    return next((unit for unit in _TIME_UNITS if seconds >= unit.used_from * unit.seconds), None)


def _amount(seconds: float, unit: _TimeUnit) -> str:
    amount = seconds / unit.seconds
    return f"{amount:,.1f}" if amount < 10 else f"{amount:,.0f}"

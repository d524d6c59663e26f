"""Numbers as text, with no more digits than their error allows."""

from decimal import Decimal
from math import floor, isclose, log10

from warsim._engine.results.estimate import Estimate

DASH = "–"
# How far luck may move the last digit that is shown, in units of that digit.
_SLACK_IN_SENTENCE = 1  # a share that stands without its interval
_SLACK_IN_FIGURE = 5  # any other figure
_SLACK_IN_RANGE = 10  # the ends of an interval


def number(estimate: Estimate | None) -> str:
    return DASH if estimate is None else _fixed(estimate.value, _decimals(estimate))


def number_range(estimate: Estimate | None) -> str:
    """The 95% interval, or nothing if there is none."""
    if estimate is None or estimate.low is None or estimate.high is None or not estimate.margin:
        return ""
    decimals = _decimals(estimate, _SLACK_IN_RANGE)
    low, high = _fixed(max(estimate.low, 0), decimals), _fixed(estimate.high, decimals)
    _, space, unit = high.partition(" ")
    return f"{low.removesuffix(space + unit)}–{high}"


def percent(share: Estimate | None) -> str:
    """A share for a headline, a sentence or a label: `81%`, with no decimal that is only luck.

    Where that would round to 0% or 100%, it is `under 1%` or `over 99%`. So capitalize it at the
    start of a sentence, and put no “about” before it.
    """
    if share is None or not share.margin or share.value in (0, 1):
        return precise_percent(share)
    decimals = _percent_decimals(share, _SLACK_IN_SENTENCE)
    rounded, step = round(100 * share.value, decimals), 10**-decimals
    if rounded == 0:
        return f"under {step:.{decimals}f}%"
    if rounded == 100:
        return f"over {100 - step:.{decimals}f}%"
    return _percent_text(share.value, decimals)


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


def _percent_text(share: float, decimals: int) -> str:
    """Halves round to the even digit, so that two shares of one whole add up to 100%."""
    return f"{Decimal(f'{100 * share:.{decimals + 8}f}'):.{decimals}f}%"


def percent_range(share: Estimate | None) -> str:
    if share is None or share.low is None or share.high is None:
        return ""
    decimals = _percent_decimals(share, _SLACK_IN_RANGE)
    low, high = (
        f"{100 * end:.{0 if end in (0, 1) else decimals}f}" for end in (share.low, share.high)
    )
    return f"{low}–{high}%"


def roughly(rate: float, events: int) -> str:
    """A rate counted from this many events: a digit per hundredfold, three at most."""
    digits = min(1 + floor(log10(events) / 2), 3)
    return _fixed(rate, digits - 1 - floor(log10(rate)))


def counted(count: int, noun: str) -> str:
    """`1 game`, `1,000 games`."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def the_first(games: int) -> str:
    """`the first 20`, to go before “of 100 games”. For one game, `the first`."""
    return "the first" if games == 1 else f"the first {games:,}"


def rounds(length: Estimate | None) -> str:
    """`1 round`, `441 rounds`."""
    return "1 round" if number(length) == "1" else f"{number(length)} rounds"


def how_many(share: Estimate, count: int, does: str, do: str) -> str:
    """`83% of games do`, or for a rare thing seen `count` times, `about 1 game in 460 does`."""
    if share.value >= 0.02:
        return f"{percent(share)} of games {do}"
    return f"about 1 game in {roughly(1 / share.value, count)} {does}"


def spoken_duration(seconds: float) -> str:
    """`22 minutes`, for a sentence."""
    amount, _, name = _in_natural_unit(seconds)
    return f"1 {name}" if amount == "1" else f"{amount} {name}s"


def duration(seconds: float) -> str:
    """`22 min`, for a tile or a cell."""
    amount, unit, _ = _in_natural_unit(seconds)
    return f"{amount} {unit}"


def _in_natural_unit(seconds: float) -> tuple[str, str, str]:
    """The amount, and its unit in short and in full."""
    units = (("days", "day", 86_400, 3), ("h", "hour", 3_600, 2), ("min", "minute", 60, 1.5))
    for unit, name, size, least in units:
        if (amount := seconds / size) >= least:
            return f"{amount:,.{int(amount < 10)}f}", unit, name
    return f"{max(seconds, 1):.0f}", "s", "second"


def _decimals(estimate: Estimate, slack: int = _SLACK_IN_FIGURE) -> int:
    """As the margin allows; without one, three digits, or fewer if they are all that it has."""
    if estimate.margin:
        # However vague a figure is, its own first digit stays.
        first_digit = -floor(log10(abs(estimate.value) or estimate.margin))
        # Only decimals go early: 444 as 440 would seem less than a surer 441 beside it.
        whole = min(_decimals_within(estimate.margin, _SLACK_IN_RANGE), 0)
        decimals = max(_decimals_within(estimate.margin, slack), whole, first_digit)
        if isinstance(estimate.value, int):  # a length that occurred: a short one stays as it is
            return min(decimals, 0) if estimate.value >= 1000 else 0
        return decimals
    most = max(2 - floor(log10(abs(estimate.value) or 1)), 0)
    exact = (n for n in range(most) if isclose(round(estimate.value, n), estimate.value))
    return next(exact, most)


def _percent_decimals(share: Estimate, slack: int) -> int:
    return max(_decimals_within(100 * share.margin, slack), 0) if share.margin else 0


def _decimals_within(margin: float, slack: int) -> int:
    """Down to the last digit that luck moves by less than `slack`."""
    return -floor(log10(10 * margin / slack))


def _fixed(value: float, decimals: int) -> str:
    for power, name in ((9, "billion"), (6, "million")):
        if value >= 10**power and decimals <= 3 - power:
            return f"{_fixed(value / 10**power, decimals + power)} {name}"
    return f"{round(value, decimals):,.{max(decimals, 0)}f}"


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

"""Whether odd or even lengths lead, and where to look for it."""

from enum import Enum

import numpy as np

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.tally import Counts

# A share known only to within this much cannot be called “about half”.
VAGUE_LEAD = 0.05
# Enough games can prove a lead that nobody would see in a chart.
SLIGHT_LEAD = 0.025
COMB_BARS = 40


class Lead(Enum):
    EVEN = "even"
    ODD = "odd"
    NEITHER = "neither"
    TOO_FEW = "too few"


def lead_of(odd: Estimate | None) -> Lead:
    if odd is None:
        return Lead.TOO_FEW
    may_be_half = odd.low is not None and odd.high is not None and odd.low <= 0.5 <= odd.high
    if may_be_half or abs(odd.value - 0.5) < SLIGHT_LEAD:
        return Lead.TOO_FEW if (odd.margin or 0) > VAGUE_LEAD else Lead.NEITHER
    return Lead.ODD if odd.value > 0.5 else Lead.EVEN


def comb_window(rounds: Counts, counts: Counts) -> dict[int, int]:
    """The games of each of the forty neighbouring rounds that hold most of them."""
    totals = np.append(0, counts.cumsum())
    in_window = totals[rounds.searchsorted(rounds + COMB_BARS)] - totals[:-1]
    first = max(int(rounds[in_window.argmax()]) - 1, 1)
    inside = (first <= rounds) & (rounds < first + COMB_BARS)
    games = dict(zip(rounds[inside].tolist(), counts[inside].tolist(), strict=True))
    return {number: games.get(number, 0) for number in range(first, max(games) + 2)[:COMB_BARS]}

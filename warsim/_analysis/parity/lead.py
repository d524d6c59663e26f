"""Whether odd or even lengths lead in a run, and where to look for it."""

from enum import Enum

import numpy as np

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run

# A share known only to within this much cannot be called “about half”.
VAGUE_MARGIN = 0.05
COMB_BARS = 40


class Lead(Enum):
    EVEN = "even"
    ODD = "odd"
    NEITHER = "neither"
    TOO_FEW = "too few"


def lead_of(odd: Estimate | None) -> Lead:
    if odd is None:
        return Lead.TOO_FEW
    if odd.low is not None and odd.high is not None and odd.low <= 0.5 <= odd.high:
        return Lead.TOO_FEW if (odd.margin or 0) > VAGUE_MARGIN else Lead.NEITHER
    return Lead.ODD if odd.value > 0.5 else Lead.EVEN


def lead_by_loser(run: Run) -> dict[str, Lead]:
    """What leads when A loses and when B does, if one hand is odd, one even, and it shows."""
    lengths, deal = run.played_out, run.rules.deal
    leads = {}
    for loser, wins in zip("ba", lengths.by_outcome.T, strict=False):
        leads[loser] = lead_of(run.share(int(wins @ (lengths.values % 2)), int(wins.sum())))
    are_opposite = set(leads.values()) == {Lead.EVEN, Lead.ODD}
    return leads if are_opposite and deal.size % 2 else {}


def comb_window(run: Run, *, a_wins_only: bool = False) -> dict[int, int]:
    """The games of each of the forty neighbouring lengths that hold most of them."""
    lengths = run.played_out
    counts = lengths.by_outcome[:, 0] if a_wins_only else lengths.counts
    totals = np.append(0, counts.cumsum())
    in_window = totals[lengths.values.searchsorted(lengths.values + COMB_BARS)] - totals[:-1]
    first = max(int(lengths.values[in_window.argmax()]) - 1, 1)
    inside = (first <= lengths.values) & (lengths.values < first + COMB_BARS)
    games = dict(zip(lengths.values[inside].tolist(), counts[inside].tolist(), strict=True))
    return {length: games.get(length, 0) for length in range(first, max(games) + 2)[:COMB_BARS]}

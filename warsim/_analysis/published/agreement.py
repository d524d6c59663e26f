"""Whether our games agree with a published figure."""

from math import sqrt
from typing import Literal

from warsim._analysis.published.figures import Claim, OurFigure, Publication
from warsim._engine.results.estimate import Z_95

# With some twenty figures side by side, a 95% test would fail one by chance on most visits.
STANDARD_ERRORS_ALLOWED = 3
# An interval that reaches further than this share of a figure would “agree” with almost anything.
VAGUEST = 0.05

Agreement = Literal["agrees", "differs", "cannot tell", "too few games"]


def judge(source: Publication, claim: Claim, reading: OurFigure) -> Agreement:
    """Whether the gap is within both samples' errors and the source's rounding."""
    ours, games = reading
    if ours is not None and source.is_census:
        return "agrees" if ours.value == claim.value else "differs"
    if ours is None or ours.low is None or ours.high is None:
        return "too few games"
    below, above = ours.value - ours.low, ours.high - ours.value
    if max(below, above) > VAGUEST * claim.value:
        return "too few games"
    # The interval need not be symmetric, so measure on the published figure's side.
    reach = above if claim.value > ours.value else below
    # The source played the same rules, so its error is ours, scaled to its sample.
    error = reach / Z_95 * sqrt(1 + (games / source.games if source.games else 0))
    if abs(claim.value - ours.value) <= STANDARD_ERRORS_ALLOWED * error + claim.rounding:
        return "agrees"
    return "differs" if source.games else "cannot tell"

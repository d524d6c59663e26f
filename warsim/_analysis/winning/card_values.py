"""What one more card of a rank does to A's chance of winning.

It is the slope of the least-squares line through A's wins against the number held. The hand's size
is fixed, so a deal with one more of a rank is a deal with one fewer random card of the others.
"""

from collections.abc import Mapping
from math import fsum, sqrt
from statistics import NormalDist

from warsim._analysis.winning.chances import WinsBy, added
from warsim._cards.card import Card
from warsim._engine.results.estimate import Z_95, Estimate

# A slope rests on the games in which A held other than the usual number.
FEWEST_UNUSUAL_HANDS = 10


def card_value(by_held: WinsBy) -> Estimate | None:
    """A change in a share, from -1 to 1. None where too few hands differed."""
    games, a_wins, _ = added(by_held.values())
    if games - max(wins.games for wins in by_held.values()) < FEWEST_UNUSUAL_HANDS:
        return None
    mean = sum(held * wins.games for held, wins in by_held.items()) / games
    groups = [(held - mean, wins) for held, wins in by_held.items()]
    spread = fsum(wins.games * gap * gap for gap, wins in groups)
    slope = fsum(wins.a * gap for gap, wins in groups) / spread

    # The sandwich estimate, which does not assume that the line is straight.
    noise = []
    for gap, wins in groups:
        # Two more wins and losses, so that a few games that all went one way do not look certain.
        chance = (wins.a + 2) / (wins.games + 4)
        off_line = wins.a / wins.games - (a_wins / games + slope * gap)
        noise.append(wins.games * gap * gap * (chance * (1 - chance) + off_line * off_line))
    margin = Z_95 * sqrt(fsum(noise)) / spread
    return Estimate(slope, max(slope - margin, -1.0), min(slope + margin, 1.0))


def clear_of_zero(values: Mapping[Card, Estimate]) -> dict[Card, Estimate]:
    """Those that luck does not explain, highest first. Among many, it explains more."""
    errors = NormalDist().inv_cdf(1 - 0.005 / max(len(values), 1))

    def is_clear(worth: Estimate) -> bool:
        assert worth.low is not None
        assert worth.high is not None
        reach = worth.value - worth.low if worth.value > 0 else worth.high - worth.value
        return abs(worth.value) > errors * reach / Z_95

    ranked = sorted(values.items(), key=lambda item: -item[1].value)
    return {card: worth for card, worth in ranked if is_clear(worth)}

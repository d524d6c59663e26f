"""Statistics of odd and even lengths, and of exceptions to the parity law.

The law says that a won game's length has the parity of the loser's starting hand.
"""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np

from warsim._engine.game.rules import Rules
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.lengths import Lengths
from warsim._engine.results.run import Run
from warsim._engine.results.tally import ENDINGS, Counts

PARITIES = ("even", "odd")

# A share whose margin is wider than this cannot be called “about half”.
VAGUE_LEAD = 0.05
# A share this close to a half counts as no lead, since nobody would see it in a chart.
SLIGHT_LEAD = 0.025
COMB_BARS = 40


def expected_parities(rules: Rules) -> tuple[int, int]:
    """The parities that the law gives to a game that A wins, and to one that B wins."""
    return rules.deal.b_size % 2, rules.deal.a_size % 2


def exceptions_by_ending(run: Run) -> dict[str, int]:
    """The number of won games that break the parity law, for each way of ending."""
    a_parity, b_parity = expected_parities(run.rules)
    endings = run.tally.endings
    exceptions = endings[:, 0, 1 - a_parity] + endings[:, 1, 1 - b_parity]
    return dict(zip(ENDINGS, exceptions.tolist(), strict=True))


def exception_share(run: Run) -> Estimate | None:
    """The share of games that break the parity law, of those won before the round limit."""
    return run.share(sum(exceptions_by_ending(run).values()), run.won_in_play)


def leading_ratio(odd: Estimate) -> Estimate:
    """How many times as common the commoner parity is. Both must have occurred."""
    shares = [share for share in odd if share is not None]
    value, *bounds = ((s / (1 - s)) ** (1 if odd.value > 0.5 else -1) for s in shares)
    return Estimate(value, *sorted(bounds))


class Lead(Enum):
    """Which parity is more common. `TOO_FEW` means that there are too few games to tell."""

    EVEN = "even"
    ODD = "odd"
    NEITHER = "neither"
    TOO_FEW = "too few"


def lead_of(odd: Estimate | None) -> Lead:
    """Which parity is more common, given the share of odd lengths."""
    if odd is None:
        return Lead.TOO_FEW
    may_be_half = odd.low is not None and odd.high is not None and odd.low <= 0.5 <= odd.high
    if may_be_half or abs(odd.value - 0.5) < SLIGHT_LEAD:
        return Lead.TOO_FEW if (odd.margin or 0) > VAGUE_LEAD else Lead.NEITHER
    return Lead.ODD if odd.value > 0.5 else Lead.EVEN


def comb_window(rounds: Counts, counts: Counts) -> dict[int, int]:
    """Games by round, for the `COMB_BARS` consecutive rounds that hold the most games."""
    totals = np.append(0, counts.cumsum())
    in_window = totals[rounds.searchsorted(rounds + COMB_BARS)] - totals[:-1]
    first = max(int(rounds[in_window.argmax()]) - 1, 1)
    first -= 1 - first % 2  # always an odd round, so that two combs' bars line up
    inside = (first <= rounds) & (rounds < first + COMB_BARS)
    games = dict(zip(rounds[inside].tolist(), counts[inside].tolist(), strict=True))
    return {number: games.get(number, 0) for number in range(first, max(games) + 2)[:COMB_BARS]}


@dataclass(frozen=True)
class ParityFinding:
    """Odd and even lengths among the games that were played to their end, draws included."""

    run: Run

    @property
    def lengths(self) -> Lengths:
        return self.run.played_out

    @property
    def games(self) -> int:
        return self.lengths.games

    def share(self, games: int) -> Estimate | None:
        """This many games as a share of those that were played to their end."""
        return self.run.share(games, self.games)

    @property
    def odd(self) -> Estimate | None:
        return self.share(self.lengths.odd)

    @property
    def even(self) -> Estimate | None:
        return self.share(self.games - self.lengths.odd)

    @property
    def ratio(self) -> Estimate | None:
        """How many times as common the commoner parity is, or None unless both have occurred."""
        return leading_ratio(odd) if (odd := self.odd) and 0 < odd.value < 1 else None

    @property
    def lead(self) -> Lead:
        return lead_of(self.odd)

    @cached_property
    def lead_by_loser(self) -> dict[str, Lead]:
        """The more common parity when A loses and when B loses, by the losing seat.

        It is empty unless one starting hand is odd, the other is even, and the two leads are
        opposite.
        """
        if self.run.rules.players > 2:
            return {}
        is_odd, leads = self.lengths.values % 2, {}
        for loser, wins in zip("ba", self.lengths.by_outcome.T, strict=False):
            leads[loser] = lead_of(self.run.share(int(wins @ is_odd), int(wins.sum())))
        are_opposite = set(leads.values()) == {Lead.EVEN, Lead.ODD}
        return leads if are_opposite and self.usual is None else {}

    @property
    def comb(self) -> dict[int, int]:
        """Games by round, for the bar chart that shows tall and short bars alternating."""
        return comb_window(self.lengths.values, self._comb_counts)

    @property
    def comb_shares(self) -> tuple[Estimate | None, Estimate | None]:
        """The even and the odd share of all games of the kind that the comb counts."""
        counts = self._comb_counts
        games, odd = int(counts.sum()), int(counts @ (self.lengths.values % 2))
        return self.run.share(games - odd, games), self.run.share(odd, games)

    @property
    def _comb_counts(self) -> Counts:
        """The games of each length that the comb counts.

        Where the parity depends on the loser, these are only B's losses, since A's would fill the
        gaps.
        """
        return self.lengths.by_outcome[:, 0] if self.lead_by_loser else self.lengths.counts

    @property
    def usual(self) -> int | None:
        """The parity that the law gives every game, or None if that depends on who loses."""
        when_a_wins, when_b_wins = expected_parities(self.run.rules)
        return when_a_wins if when_a_wins == when_b_wins else None

    @cached_property
    def draws(self) -> tuple[int, int]:
        """The number of drawn games of an even length, and of an odd length."""
        draws = self.lengths.by_outcome[:, -1]
        odd = int(draws @ (self.lengths.values % 2))
        return int(draws.sum()) - odd, odd

    @property
    def endings(self) -> dict[str, dict[str, int]]:
        """The number of games by how they ended, and then by `even` or `odd` length."""
        even, odd = self.draws
        return self.run.endings | ({"draw": {"even": even, "odd": odd}} if even or odd else {})

    @property
    def draw_share(self) -> Estimate | None:
        return self.share(sum(self.draws))

    @property
    def unusual_share(self) -> Estimate | None:
        """The share of games, won or drawn, whose length breaks the parity law."""
        return self.share(self.unusual)

    @property
    def unusual_draws(self) -> int:
        """The number of drawn games whose length does not have the usual parity."""
        return 0 if self.usual is None else self.draws[1 - self.usual]

    @property
    def unusual(self) -> int:
        """The number of games, won or drawn, whose length breaks the parity law."""
        return sum(exceptions_by_ending(self.run).values()) + self.unusual_draws

"""Odd and even in a run, and the parity law: a won game's length has the parity of the loser's
starting hand."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np

from warsim._engine.game.rules import Rules
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.lengths import Lengths
from warsim._engine.results.run import Run
from warsim._engine.results.tally import ENDINGS, Counts
from warsim._figures.table import PLAYED_OUT_ODD

PARITIES = ("even", "odd")

# A share known only to within this much cannot be called “about half”.
VAGUE_LEAD = 0.05
# Enough games can prove a lead that nobody would see in a chart.
SLIGHT_LEAD = 0.025
COMB_BARS = 40


def expected_parities(rules: Rules) -> tuple[int, int]:
    """The parity of a game that A wins, and of one that B wins."""
    return rules.deal.b_size % 2, rules.deal.a_size % 2


def exceptions_by_ending(run: Run) -> dict[str, int]:
    """Won games whose length does not have the parity of the loser's starting hand."""
    a_parity, b_parity = expected_parities(run.rules)
    endings = run.tally.endings
    exceptions = endings[:, 0, 1 - a_parity] + endings[:, 1, 1 - b_parity]
    return dict(zip(ENDINGS, exceptions.tolist(), strict=True))


def exception_share(run: Run) -> Estimate | None:
    """Exceptions as a share of the games won in play: the law says nothing of the limit."""
    return run.share(sum(exceptions_by_ending(run).values()), run.won_in_play)


def leading_ratio(odd: Estimate) -> Estimate:
    """How many times as common the commoner parity is. Both must have occurred."""
    shares = [share for share in odd if share is not None]
    value, *bounds = ((s / (1 - s)) ** (1 if odd.value > 0.5 else -1) for s in shares)
    return Estimate(value, *sorted(bounds))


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
        return self.run.share(games, self.games)

    @property
    def odd(self) -> Estimate | None:
        return PLAYED_OUT_ODD.estimate(self.run)

    @property
    def even(self) -> Estimate | None:
        return self.share(self.games - self.lengths.odd)

    @property
    def lead(self) -> Lead:
        return lead_of(self.odd)

    @cached_property
    def lead_by_loser(self) -> dict[str, Lead]:
        """What leads when A loses and when B does, if one hand is odd, one even, and it shows."""
        if self.run.rules.players > 2:
            return {}
        is_odd, leads = self.lengths.values % 2, {}
        for loser, wins in zip("ba", self.lengths.by_outcome.T, strict=False):
            leads[loser] = lead_of(self.run.share(int(wins @ is_odd), int(wins.sum())))
        are_opposite = set(leads.values()) == {Lead.EVEN, Lead.ODD}
        return leads if are_opposite and self.usual is None else {}

    @property
    def comb(self) -> dict[int, int]:
        return comb_window(self.lengths.values, self._comb_counts)

    @property
    def comb_shares(self) -> tuple[Estimate | None, Estimate | None]:
        """The even and the odd share of all games of the kind that the comb counts."""
        counts = self._comb_counts
        games, odd = int(counts.sum()), int(counts @ (self.lengths.values % 2))
        return self.run.share(games - odd, games), self.run.share(odd, games)

    @property
    def _comb_counts(self) -> Counts:
        """Where the two players' losses would fill each other's gaps, these are B's alone."""
        return self.lengths.by_outcome[:, 0] if self.lead_by_loser else self.lengths.counts

    @property
    def usual(self) -> int | None:
        """The parity that the law gives every game, unless that depends on who loses."""
        when_a_wins, when_b_wins = expected_parities(self.run.rules)
        return when_a_wins if when_a_wins == when_b_wins else None

    @cached_property
    def draws(self) -> tuple[int, int]:
        """Those of an even length, and those of an odd one."""
        draws = self.lengths.by_outcome[:, -1]
        odd = int(draws @ (self.lengths.values % 2))
        return int(draws.sum()) - odd, odd

    @property
    def endings(self) -> dict[str, dict[str, int]]:
        """Every counted game, by how it ended and then by `even` or `odd` length."""
        even, odd = self.draws
        return self.run.endings | ({"draw": {"even": even, "odd": odd}} if even or odd else {})

    @property
    def unusual_draws(self) -> int:
        return 0 if self.usual is None else self.draws[1 - self.usual]

    @property
    def unusual(self) -> int:
        """The games whose length does not have the parity of the starting hand that it should."""
        return sum(exceptions_by_ending(self.run).values()) + self.unusual_draws

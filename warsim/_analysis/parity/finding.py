"""What a run says about odd and even, for every sentence, chart and table of the lesson."""

from dataclasses import dataclass
from functools import cached_property

from warsim._analysis.parity.law import exceptions_by_ending, expected_parities, odd_share
from warsim._analysis.parity.lead import Lead, comb_window, lead_of
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.lengths import Lengths
from warsim._engine.results.run import Run


@dataclass(frozen=True)
class ParityFinding:
    """It counts the games that were played to their end, draws included, and no others."""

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
        return odd_share(self.run)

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
        """Where the two players' losses would fill each other's gaps, it holds B's alone."""
        counts = self.lengths.by_outcome[:, 0] if self.lead_by_loser else self.lengths.counts
        return comb_window(self.lengths.values, counts)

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

"""A distribution of game lengths, and its statistics."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil

from warsim._engine.results.tally import Counts


@dataclass(frozen=True, eq=False)
class Lengths:
    """Games by length. Each statistic is None where there are no games."""

    values: Counts  # the lengths that occurred, ascending
    by_outcome: Counts  # a row for each length: each seat's wins, then draws

    def __post_init__(self) -> None:
        # Runs are shared between visitors, so nobody may write to their arrays.
        self.values.flags.writeable = self.by_outcome.flags.writeable = False

    @cached_property
    def counts(self) -> Counts:
        """The number of games of each length in `values`."""
        counts: Counts = sum(self.by_outcome.T[1:], self.by_outcome.T[0])
        counts.flags.writeable = False
        return counts

    @cached_property
    def games(self) -> int:
        return int(self.counts.sum())

    @cached_property
    def odd(self) -> int:
        """The number of games of an odd length."""
        return int(self.counts @ (self.values % 2))

    @cached_property
    def rounds(self) -> int:
        """The sum of the games' lengths."""
        return self._sum_of_powers(1)

    @property
    def mean(self) -> float | None:
        return self.rounds / self.games if self.games else None

    @cached_property
    def variance(self) -> float | None:
        """The population variance."""
        if not self.games:
            return None
        return (self.games * self._sum_of_powers(2) - self.rounds**2) / self.games**2

    @property
    def median(self) -> int | None:
        return self.quantile(0.5)

    @property
    def mode(self) -> int | None:
        """The commonest length; of several, the least."""
        return int(self.values[self.counts.argmax()]) if self.games else None

    @property
    def odd_share(self) -> float | None:
        return self.odd / self.games if self.games else None

    def quantile(self, share: float) -> int | None:
        """The least length that this share of the games, from 0 to 1, do not exceed."""
        if not self.games:
            return None
        # Convert by way of text, since the float 0.07 times 100 games is slightly over 7.
        wanted = ceil(Fraction(str(share)) * self.games)
        return int(self.values[self.counts.cumsum().searchsorted(wanted)])

    def _sum_of_powers(self, power: int) -> int:
        """Sum each game's length to this power, in Python's integers, which cannot overflow."""
        return int((self.counts.astype(object) * self.values.astype(object) ** power).sum())

"""The integer counts of a stretch of games. Tallies add, so a run can be cut anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from itertools import zip_longest
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.int64]

# How a game was won: by a single card, by a war, or by a war that the loser could not complete.
ENDINGS = ("card", "war", "short-war")


class Records(NamedTuple):
    """Games worth replaying. Each is a (score, game number), and the least one holds the record."""

    shortest: tuple[int, int] | None = None
    longest: tuple[int, int] | None = None
    shortest_lawful: tuple[int, int] | None = None  # won, at the parity of the loser's deal
    first_exception: tuple[int, int] | None = None  # won, at the other parity
    first_cycle: tuple[int, int] | None = None


@dataclass(frozen=True, eq=False)
class Tally:
    games: int = 0
    cycles: int = 0
    unfinished: int = 0
    # The lengths that occurred, ascending, and for each: A's wins, B's wins and draws.
    lengths: Counts = field(default_factory=lambda: np.zeros(0, np.int64))
    counts: Counts = field(default_factory=lambda: np.zeros((0, 3), np.int64))
    # Games won in play, by ending, winner and parity.
    endings: Counts = field(default_factory=lambda: np.zeros((len(ENDINGS), 2, 2), np.int64))
    # Games decided by counting cards at the limit: A's wins, B's wins and draws.
    at_limit: Counts = field(default_factory=lambda: np.zeros(3, np.int64))
    # In ended games: single wars, double wars, ..., and the sum of each game's wars squared.
    wars: tuple[int, ...] = ()
    wars_squared: int = 0
    records: Records = field(default_factory=Records)
    # Rounds played plus cards dealt, which is what the games cost.
    work: int = 0

    @classmethod
    def total(cls, tallies: Sequence[Self]) -> Self:
        lengths, counts = merge_lengths(
            np.concatenate([tally.lengths for tally in tallies]),
            np.concatenate([tally.counts for tally in tallies]),
        )
        records = zip(*(tally.records for tally in tallies), strict=True)
        return cls(
            games=sum(tally.games for tally in tallies),
            cycles=sum(tally.cycles for tally in tallies),
            unfinished=sum(tally.unfinished for tally in tallies),
            lengths=lengths,
            counts=counts,
            endings=np.sum([tally.endings for tally in tallies], axis=0),
            at_limit=np.sum([tally.at_limit for tally in tallies], axis=0),
            wars=tuple(map(sum, zip_longest(*(tally.wars for tally in tallies), fillvalue=0))),
            wars_squared=sum(tally.wars_squared for tally in tallies),
            records=Records(*(min(filter(None, held), default=None) for held in records)),
            work=sum(tally.work for tally in tallies),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tally) and _plain(self) == _plain(other)

    def times(self, copies: int) -> Self:
        """The tally of these games played over and over. The copies cost no work."""
        return replace(
            self,
            games=self.games * copies,
            cycles=self.cycles * copies,
            unfinished=self.unfinished * copies,
            counts=self.counts * copies,
            endings=self.endings * copies,
            at_limit=self.at_limit * copies,
            wars=tuple(wars * copies for wars in self.wars),
            wars_squared=self.wars_squared * copies,
        )

    @property
    def work_per_game(self) -> float:
        return self.work / max(self.games, 1)


def merge_lengths(lengths: Counts, counts: Counts) -> tuple[Counts, Counts]:
    """The distinct lengths, ascending, each with the sum of its rows of counts."""
    order = np.argsort(lengths, kind="stable")  # near linear on runs that are already sorted
    lengths = lengths[order]
    firsts = np.flatnonzero(np.diff(lengths, prepend=0))
    return lengths[firsts], np.add.reduceat(counts.take(order, axis=0), firsts)


def _plain(tally: Tally) -> list[object]:
    values = (getattr(tally, each.name) for each in fields(tally))
    return [value.tolist() if isinstance(value, np.ndarray) else value for value in values]

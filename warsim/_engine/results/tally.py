"""The integer counts of a range of games. Tallies can be added, so a run can be split anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from itertools import zip_longest
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.int64]

# How a game was won: by a single card, by a war, or by a war that the loser could not complete.
ENDINGS = ("card", "war", "short-war")
_SUMS = (
    "games",
    "cycles",
    "unfinished",
    "endings",
    "at_limit",
    "wars_squared",
    "cards_laid",
    "rounds",
    "all_wars",
    "all_ties",
    "all_war_cards",
)


class Records(NamedTuple):
    """Notable games, each as (score, game number). The lowest pair holds the record."""

    shortest: tuple[int, int] | None = None
    longest: tuple[int, int] | None = None
    first_exception: tuple[int, int] | None = None  # won, against the parity law
    first_cycle: tuple[int, int] | None = None


@dataclass(frozen=True, eq=False)
class Tally:
    """The counts of some games. Counts by outcome have a column for each seat, then draws."""

    games: int = 0
    cycles: int = 0
    unfinished: int = 0
    # The lengths that occurred, ascending, and for each a row of counts by outcome.
    lengths: Counts = field(default_factory=lambda: _zeros(0))
    counts: Counts = field(default_factory=lambda: _zeros(0, 3))
    # With more than two players, the same for the round in which a player first went out.
    first_outs: Counts = field(default_factory=lambda: _zeros(0))
    out_counts: Counts = field(default_factory=lambda: _zeros(0, 3))
    # Games won in play, by ending, winner and parity.
    endings: Counts = field(default_factory=lambda: _zeros(len(ENDINGS), 2, 2))
    # Games decided by counting cards at the limit, by outcome.
    at_limit: Counts = field(default_factory=lambda: _zeros(3))
    # In ended games: single wars, double wars, ..., and the sum of each game's wars squared.
    wars: tuple[int, ...] = ()
    wars_squared: int = 0
    cards_laid: int = 0  # in ended games: for each round, the most that any one player laid
    records: Records = field(default_factory=Records)
    rounds: int = 0  # in all games
    # For the budget, the kernel also counts the wars of all games, those that never end included.
    all_wars: int = 0
    all_ties: int = 0
    all_war_cards: int = 0  # the cards that wars added to the rounds
    work: int = 0  # what the games cost, in about the time of a round of standard War

    @classmethod
    def empty(cls, players: int) -> Self:
        return cls(
            counts=_zeros(0, players + 1),
            out_counts=_zeros(0, players + 1),
            endings=_zeros(len(ENDINGS), players, 2),
            at_limit=_zeros(players + 1),
        )

    @classmethod
    def total(cls, tallies: Sequence[Self]) -> Self:
        """Add up the tallies."""
        tallies = [tally for tally in tallies if tally.games] or tallies[:1]

        def joined(name: str) -> Counts:
            return np.concatenate([getattr(tally, name) for tally in tallies])

        lengths, counts = merge_lengths(joined("lengths"), joined("counts"))
        first_outs, out_counts = merge_lengths(joined("first_outs"), joined("out_counts"))
        records = zip(*(tally.records for tally in tallies), strict=True)
        sums: dict[str, Any] = {
            name: sum(getattr(tally, name) for tally in tallies) for name in (*_SUMS, "work")
        }
        return cls(
            lengths=lengths,
            counts=counts,
            first_outs=first_outs,
            out_counts=out_counts,
            wars=tuple(map(sum, zip_longest(*(tally.wars for tally in tallies), fillvalue=0))),
            records=Records(*(min(filter(None, held), default=None) for held in records)),
            **sums,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tally) and _plain(self) == _plain(other)

    def times(self, copies: int) -> Self:
        """Return the tally of these games repeated `copies` times. The copies add no work."""
        counts = {name: getattr(self, name) * copies for name in (*_SUMS, "counts", "out_counts")}
        return replace(self, wars=tuple(wars * copies for wars in self.wars), **counts)

    @property
    def work_per_game(self) -> float:
        return self.work / max(self.games, 1)


def merge_lengths(lengths: Counts, counts: Counts) -> tuple[Counts, Counts]:
    """Return the distinct lengths, ascending, each with the sum of its rows of counts."""
    order = np.argsort(lengths, kind="stable")  # near linear on runs that are already sorted
    lengths = lengths[order]
    firsts = np.flatnonzero(np.diff(lengths, prepend=0))
    return lengths[firsts], np.add.reduceat(counts.take(order, axis=0), firsts)


def _zeros(*shape: int) -> Counts:
    return np.zeros(shape, np.int64)


def _plain(tally: Tally) -> list[object]:
    values = (getattr(tally, each.name) for each in fields(tally))
    return [value.tolist() if isinstance(value, np.ndarray) else value for value in values]

"""Lengths in bins that are one round wide or an even number, so as to invent no pattern."""

from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._engine.run import Run
from warsim._engine.tally import Counts

# A browser draws this many points in an instant.
MOST_BINS = 5_000


class Bins(NamedTuple):
    """Bins of equal width, from round 1."""

    width: int
    number: int

    @property
    def firsts(self) -> Counts:
        return 1 + self.width * np.arange(self.number)

    @property
    def lasts(self) -> Counts:
        return self.firsts + self.width - 1

    @property
    def centres(self) -> NDArray[np.float64]:
        return np.asarray(self.firsts + (self.width - 1) / 2)

    @property
    def end(self) -> int:
        return self.width * self.number

    def add_up(self, lengths: Counts, weights: NDArray[Any]) -> NDArray[np.float64]:
        inside = lengths <= self.end
        places = (lengths[inside] - 1) // self.width
        return np.bincount(places, weights[inside], self.number).astype(float)


def choose_bins(
    runs: Iterable[Run], *, covering: float, about: int, width: int | None = None
) -> Bins:
    """Bins for this share of each result's games: of the given width, or at most `about` many."""
    span = max((run.lengths.quantile(covering) or 1 for run in runs), default=1)
    if width is None:
        steps = (step * 10**power for power in count() for step in (1, 2, 3, 4, 5, 6, 8))
        width = next(w for w in steps if (w == 1 or w % 2 == 0) and w * about >= span)
    return Bins(width, min(-(-span // width), MOST_BINS))


def split_counts(run: Run, split: str) -> dict[str, Counts]:
    """Games for each length that occurred, as `even` and `odd`, or `a`, `b` and any `draw`."""
    if split == "winner":
        a_wins, b_wins, draws = run.lengths.by_outcome.T
        return {"a": a_wins, "b": b_wins} | ({"draw": draws} if run.draws else {})
    odd = run.lengths.counts * (run.lengths.values % 2)
    return {"even": run.lengths.counts - odd, "odd": odd}


def at_least(run: Run, bins: Bins, counts: Counts | None = None) -> Counts:
    """Games that reach each bin: of those in `counts`, or else of all, endless ones included."""
    endless = run.games - run.ended if counts is None else 0
    counts = run.lengths.counts if counts is None else counts
    shorter = np.append(0, counts.cumsum())[run.lengths.values.searchsorted(bins.firsts)]
    return np.asarray(counts.sum() + endless - shorter)

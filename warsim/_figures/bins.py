"""Histogram bins for game lengths.

A bin is one round wide or an even number of rounds. Any other width would hold unequal numbers of
odd and even lengths, and draw a pattern that is not there.
"""

from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._engine.game.seats import SEATS
from warsim._engine.results.lengths import Lengths
from warsim._engine.results.run import Run
from warsim._engine.results.tally import Counts

# More bins than this would make a chart slow to draw.
MOST_BINS = 5_000


class Bins(NamedTuple):
    """Bins of equal width. The first starts just after round `skipped`."""

    width: int
    number: int
    skipped: int = 0

    @property
    def firsts(self) -> Counts:
        """The shortest length in each bin."""
        return self.skipped + 1 + self.width * np.arange(self.number, dtype=np.int64)

    @property
    def lasts(self) -> Counts:
        """The longest length in each bin."""
        return self.firsts + self.width - 1

    @property
    def centres(self) -> NDArray[np.float64]:
        return np.asarray(self.firsts + (self.width - 1) / 2)

    @property
    def end(self) -> int:
        """The longest length in the last bin."""
        return self.skipped + self.width * self.number

    def add_up(self, lengths: Counts, weights: NDArray[Any]) -> NDArray[np.float64]:
        """Sum the weights of the lengths in each bin. Lengths outside the bins are ignored."""
        inside = (self.skipped < lengths) & (lengths <= self.end)
        places = (lengths[inside] - self.skipped - 1) // self.width
        return np.bincount(places.astype(np.intp), weights[inside], self.number).astype(float)


def bins_between(first: int, last: int, *, about: int, width: int | None = None) -> Bins:
    """Bins that cover `first` to `last`, of the given width or else at most `about` many."""
    if width is None:
        steps = (step * 10**power for power in count() for step in (1, 2, 3, 4, 5, 6, 8))
        width = next(w for w in steps if (w == 1 or w % 2 == 0) and w * about > last - first)
    skipped = (first - 1) // width * width
    return Bins(width, min(-(-(last - skipped) // width), MOST_BINS), skipped)


def length_covering(runs: Iterable[Run], covering: float) -> int:
    """The least length that at least this share of every run's played-out games do not exceed."""
    return max((run.played_out.quantile(covering) or 1 for run in runs), default=1)


def choose_bins(runs: Iterable[Run], *, covering: float, about: int) -> Bins:
    """At most `about` bins from round 1, which hold the share `covering` of each run's games."""
    return bins_between(1, length_covering(runs, covering), about=about)


def split_counts(lengths: Lengths, split: str) -> dict[str, Counts]:
    """The number of games of each length, for each series of a chart.

    The series are `even` and `odd` for the split `parity`, each seat and any `draw` for `winner`,
    and otherwise `all`.
    """
    match split:
        case "winner":
            *wins, draws = lengths.by_outcome.T
            seats = dict[str, Counts](zip(SEATS, wins, strict=False))
            return seats | ({"draw": draws} if draws.any() else {})
        case "parity":
            odd = lengths.counts * (lengths.values % 2)
            return {"even": lengths.counts - odd, "odd": odd}
        case _:
            return {"all": lengths.counts}


def at_least(run: Run, bins: Bins, split: str) -> dict[str, Counts]:
    """For each series, the number of games that last at least to the start of each bin.

    The series `all` includes the games that never end or that reach the round limit.
    """
    lengths = run.played_out
    places = lengths.values.searchsorted(bins.firsts)
    reaching = {
        series: counts.sum() - np.append(0, counts.cumsum())[places]
        for series, counts in split_counts(lengths, split).items()
    }
    if "all" in reaching:
        stopped = (run.at_limit + run.unfinished) * (bins.firsts <= run.rules.max_rounds)
        reaching["all"] += run.cycles + stopped
    return reaching

"""Which of several figures are higher or lower, as far as luck does not explain it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from math import comb
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._figures.evidence import clearly_above
from warsim._figures.table import MEAN

ZIGZAG_POINTS = 4


class Ranking(NamedTuple):
    """The labels of several runs, grouped by how their mean length compares with the shortest."""

    shortest: str
    equals: list[str]  # the others whose games have the very same lengths
    rivals: list[str]  # the others that luck alone could have put behind it
    longer: list[str]


def mostly_ends(run: Run) -> bool:
    return 2 * run.ended > run.games


def contenders(runs: Mapping[str, Run]) -> dict[str, Run]:
    """The runs that may be called short: those whose games mostly end, or else ever do."""
    usually = {label: run for label, run in runs.items() if mostly_ends(run)}
    return usually or {label: run for label, run in runs.items() if run.ended}


def rank_by_length(runs: Mapping[str, Run]) -> Ranking:
    """Rank the runs by mean length. Each needs enough games for an interval, or must be exact."""
    means = {label: mean for label, run in runs.items() if (mean := MEAN.estimate(run))}
    best = min(means, key=lambda label: means[label].value)
    shortest, ranking = means.pop(best), Ranking(best, [], [], [])
    for label, mean in means.items():
        if _same_lengths(runs[label], runs[best]):
            ranking.equals.append(label)
        elif clearly_above(mean, shortest):
            ranking.longer.append(label)
        else:
            ranking.rivals.append(label)
    return ranking


def same_results(one: Run, other: Run) -> bool:
    """Whether the lengths, the winners and the games that did not end are all the same."""
    same_winners = np.array_equal(one.lengths.by_outcome, other.lengths.by_outcome)
    return _same_lengths(one, other) and same_winners and one.cycles == other.cycles


def _same_lengths(one: Run, other: Run) -> bool:
    first, second = one.lengths, other.lengths
    return np.array_equal(first.values, second.values) and np.array_equal(
        first.counts, second.counts
    )


@dataclass(frozen=True)
class Shape:
    """How two or more figures rise and fall along a line. Places count from 0."""

    figures: Sequence[Estimate]

    @property
    def highest(self) -> int:
        return max(self._places, key=lambda place: self.figures[place].value)

    @property
    def lowest(self) -> int:
        return min(self._places, key=lambda place: self.figures[place].value)

    @property
    def is_level(self) -> bool:
        return not any(self._steps)

    @property
    def trend(self) -> int:
        """1 if it ends higher than it starts and never falls, -1 for the reverse, or else 0."""
        overall = self.step(0, len(self.figures) - 1)
        return 0 if -overall in self._steps else overall

    @property
    def zigzag(self) -> range | None:
        """The places of the first four points that zigzag clearly, if most of the line zigzags."""
        moves = [later.value - one.value for one, later in pairwise(self.figures)]
        far = (self.figures[self.highest].value - self.figures[self.lowest].value) / 3
        steps = [
            self.step(place, place + 1) * (abs(move) > far) for place, move in enumerate(moves)
        ]
        reversals = [one * other < 0 for one, other in pairwise(steps)]
        if 3 * sum(one * other < 0 for one, other in pairwise(moves)) < 2 * len(reversals):
            return None
        starts = (place for place, both in enumerate(pairwise(reversals)) if all(both))
        return next((range(start, start + ZIGZAG_POINTS) for start in starts), None)

    def step(self, start: int, end: int) -> int:
        """1 if the figure at `end` is clearly higher, -1 if it is clearly lower, or else 0."""
        first, last = self.figures[start], self.figures[end]
        return clearly_above(last, first, self._errors) - clearly_above(first, last, self._errors)

    @property
    def _places(self) -> range:
        return range(len(self.figures))

    @cached_property
    def _steps(self) -> set[int]:
        return {self.step(*pair) for pair in combinations(self._places, 2)}

    @cached_property
    def _errors(self) -> float:
        """The standard errors that make a gap clear: Bonferroni's 1% level over all pairs."""
        return NormalDist().inv_cdf(1 - 0.005 / comb(len(self.figures), 2))

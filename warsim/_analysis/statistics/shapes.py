"""The shape of a row of figures, as far as luck does not explain it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from math import comb
from statistics import NormalDist

from warsim._analysis.statistics.evidence import clearly_above
from warsim._engine.results.estimate import Estimate

ZIGZAG_POINTS = 4


@dataclass(frozen=True)
class Shape:
    """Of two or more figures. Places count from 0."""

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
        """The first points that go far up and down in turn, if most of the line turns too."""
        moves = [later.value - one.value for one, later in pairwise(self.figures)]
        far = (self.figures[self.highest].value - self.figures[self.lowest].value) / 3
        steps = [
            self.step(place, place + 1) * (abs(move) > far) for place, move in enumerate(moves)
        ]
        turns = [one * other < 0 for one, other in pairwise(steps)]
        if 3 * sum(one * other < 0 for one, other in pairwise(moves)) < 2 * len(turns):
            return None
        starts = (place for place, both in enumerate(pairwise(turns)) if all(both))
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
        """Among many pairs luck explains more. This makes a false find a chance of 1 in 100."""
        return NormalDist().inv_cdf(1 - 0.005 / comb(len(self.figures), 2))

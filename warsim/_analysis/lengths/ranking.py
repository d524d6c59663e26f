"""Which of several runs has the shortest games."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from warsim._analysis.statistics.evidence import clearly_above
from warsim._engine.results.run import Run


class Ranking(NamedTuple):
    """By the mean length of the games that ended."""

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
    """Each run must have enough games for its mean to have an interval, or be one game."""
    means = {label: mean for label, run in runs.items() if (mean := run.estimate("mean"))}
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

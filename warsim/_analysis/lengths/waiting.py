"""How much longer a game will take, judging by the games that got as far."""

from math import ceil, inf
from typing import NamedTuple

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run


class Wait(NamedTuple):
    """Rounds left. Cycles and unfinished games count as still playing."""

    games: int  # those that got this far
    mean: float  # infinite if some cycle
    mean_is_least: bool  # some games were cut off, so the truth is higher
    median: int | None  # None if half or more were not seen to end
    chance: Estimate  # of finishing within the rounds available
    chance_is_least: bool


def rounds_left(run: Run, played: int, available: int) -> Wait | None:
    """The outlook after `played` rounds, or None if the run shows nothing beyond them."""
    limit = run.rules.max_rounds
    longer = run.lengths.values > played
    left, counts = run.lengths.values[longer] - played, run.lengths.counts[longer]
    if (unfinished := run.unfinished) and played >= limit:
        return None
    games = int(counts.sum()) + run.cycles + unfinished
    if (chance := run.share(int(counts[left <= available].sum()), games)) is None:
        return None

    total = float(counts @ left.astype(float)) + unfinished * (limit - played)
    half_way = int(counts.cumsum().searchsorted(ceil(games / 2)))
    return Wait(
        games=games,
        mean=inf if run.cycles else total / games,
        mean_is_least=unfinished > 0,
        median=int(left[half_way]) if half_way < len(left) else None,
        chance=chance,
        chance_is_least=unfinished > 0 and played + available > limit,
    )


def in_minutes(length: Estimate | None, seconds: float) -> Estimate | None:
    """A number of rounds as playing time, at so many seconds a round."""
    if length is None:
        return None
    low, high = (None if end is None else end * seconds / 60 for end in length[1:])
    return Estimate(length.value * seconds / 60, low, high)


def rounds_within(minutes: float, seconds: float) -> int:
    """The whole rounds that fit into this time."""
    return int(round(60 * minutes / seconds, 6))  # rounded first, or 0.1 s would lose a round

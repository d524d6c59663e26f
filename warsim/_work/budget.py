"""How much a link may play. All is counted in rounds, never by the clock, so that a page pauses at
the same game on any server, however busy."""

from collections.abc import Iterable

from warsim._engine.results.run import Run

# What one core is taken to play, in order to state work as CPU time.
ROUNDS_PER_SECOND = 250_000_000
# Each run's first look: about 1,200 standard games.
FIRST_LOOK = 600_000
# A link that needs more than PATIENCE gets PREVIEW, and then waits to be asked for the rest.
PREVIEW = 4 * ROUNDS_PER_SECOND
PATIENCE = 40 * ROUNDS_PER_SECOND


def work_per_game(runs: Iterable[Run]) -> float:
    """What one more game of each of these runs is expected to cost."""
    return sum(run.work / run.games for run in runs if not run.rules.is_one_game)


def affordable(runs: Iterable[Run], games: int, work: float) -> int:
    """All of `games` if that much work pays for them, or else a round number that it does."""
    cost = work_per_game(runs)
    if cost * games <= work:
        return games
    most = max(int(work / cost), 1)
    unit = 10 ** max(len(str(most)) - 2, 0)  # two digits, since visitors see this number
    return int(most // unit * unit)

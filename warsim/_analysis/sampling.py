"""Playing a study's games in short steps, within a budget that is counted in rounds."""

from collections.abc import Generator, Iterator

from warsim._engine.game_rows import GameRows
from warsim._engine.rules import Rules
from warsim._engine.run import Run
from warsim._engine.tally import Tally

# A core does about 250 million in a second. The default number of games gets the least.
LEAST_WORK, MOST_WORK = 100_000_000, 1_000_000_000
WORK_PER_GAME = 1_000
STEP_WORK = 8_000_000
# Very short games cost more to count than to play, so their number is bounded too.
STEP_GAMES, MOST_GAMES = 2**14, 1_000_000


def work_for(games: int) -> int:
    """What a study may spend. Asking for more games buys more, up to a few CPU seconds."""
    return min(max(games * WORK_PER_GAME, LEAST_WORK), MOST_WORK)


def rows_within(rules: Rules, seed: int, games: range, work: int) -> Iterator[GameRows]:
    """These games in order, a step at a time, until the work is used up."""
    from warsim._engine.batches import log_batch  # Numba takes a while to import

    first = games.start
    while first < games.stop and work > 0:
        stop = min(first + STEP_GAMES, games.stop)
        rows = log_batch(rules, seed, first, stop, min(work, STEP_WORK))
        first, work = first + rows.games, work - rows.work
        yield rows


def run_within(rules: Rules, seed: int, games: int, work: int) -> Generator[int, None, Run]:
    """The first games that the work pays for, one at least. Yields the work of each step."""
    from warsim._engine.batches import play_batch

    tally, games = Tally(), 1 if rules.is_one_game else games
    while tally.games < games and tally.work < work:
        step = play_batch(rules, seed, tally.games, games, min(work - tally.work, STEP_WORK))
        tally = Tally.total([tally, step])
        yield step.work
    return Run(rules, seed, tally)

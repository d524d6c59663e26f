"""Creates runs, and extends them with more games."""

from collections.abc import Iterable
from functools import partial
from math import inf
from time import monotonic

from warsim._engine.game.rules import Rules
from warsim._engine.results.run import Run
from warsim._engine.results.tally import Tally
from warsim._engine.running.engines import engine_for
from warsim._engine.running.pieces import Cost, Watcher, pieces, submit_piece, unwatched, watched
from warsim._engine.running.variant_runs import variant_pieces
from warsim._engine.running.workers import Workers, shared_workers, workers_for

__all__ = ["Workers", "extend", "no_games", "play_run", "probe", "shared_workers", "workers_for"]

# Pieces are added up in groups: one by one is slow, and all at once takes memory.
PIECES_PER_SUM = 16


def no_games(rules: Rules, seed: int) -> Run:
    """Return an empty run, for `extend` to add games to."""
    return Run(rules, seed, Tally.empty(rules.players))


def play_run(rules: Rules, games: int, seed: int) -> Run:
    """Play a whole run on the shared threads."""
    return extend(no_games(rules, seed), games, shared_workers())


def probe(rules: Rules, seed: int, games: int, work: int) -> Run:
    """Play a run's first games in this thread, until `work` is used or `games` are played.

    It plays one game at least. The number never depends on the clock.
    """
    games = max(games, 1)
    if rules.is_one_game:
        return Run(rules, seed, play_piece(rules, seed, 0, 1, 1).times(games))
    return Run(rules, seed, play_piece(rules, seed, 0, games, int(work)))


def extend(
    run: Run, games: int, workers: Workers, seconds: float = inf, watch: Watcher = unwatched
) -> Run:
    """Return the run played on to `games` games, or as far as `seconds` allow.

    It adds one game at least. A variant's run ignores `seconds`.
    """
    play = partial(play_piece, run.rules, run.seed)
    if run.rules.is_one_game:
        tally = submit_piece(play, 0, 1, workers).result().times(games)
        watch(games - run.games)
        return Run(run.rules, run.seed, tally)

    missing = range(run.games, games)
    if run.rules.variant:
        played = variant_pieces(play, run.rules, run.seed, missing, workers)
    else:
        played = pieces(play, missing, workers, Cost(run.games, run.work), monotonic() + seconds)
    return Run(run.rules, run.seed, add_up(run.tally, watched(played, watch)))


def add_up(start: Tally, more: Iterable[Tally]) -> Tally:
    """Add a stream of tallies to `start`, without holding them all in memory."""
    tallies = [start]
    for tally in more:
        tallies.append(tally)
        if len(tallies) > PIECES_PER_SUM:
            tallies = [Tally.total(tallies)]
    return Tally.total(tallies)


def play_piece(rules: Rules, seed: int, first: int, stop: int, budget: int) -> Tally:
    return engine_for(rules).play_batch(rules, seed, first, stop, budget)

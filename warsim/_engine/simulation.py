"""Runs: cut into pieces of similar cost, played in parallel, and added up in order."""

import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from math import inf
from time import monotonic
from typing import NamedTuple

from warsim._engine.errors import refusal
from warsim._engine.result import Result
from warsim._engine.scenario import Scenario, require_scenario
from warsim._engine.settings import GAMES, SEED, THREADS
from warsim._engine.tally import Tally

# A piece for a thread takes about 10 ms, so a run can stop promptly and visitors take turns.
LOCAL_PIECE = 4_000_000
# A piece for a cluster takes about half a second, to be worth its trip.
REMOTE_PIECE = 200_000_000
REMOTE_THREADS = 128
# A piece whose games prove this many times dearer than expected comes back unfinished.
OVERRUN = 4
# Pieces are added up in groups: one by one is slow, and all at once takes memory.
PIECES_PER_SUM = 16


class Workers(NamedTuple):
    executor: Executor
    threads: int
    piece_work: int = LOCAL_PIECE


def simulate(
    scenario: Scenario,
    *,
    games: int = GAMES.default,
    seed: int = SEED.default,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Result:
    """Play games 0 to `games - 1`. The result depends on scenario, games and seed alone.

    By default all cores play. With an `executor`, it plays instead, and `threads` says how many
    of its workers to keep busy (by default up to 128).
    """
    require_scenario(scenario)
    games = GAMES.check(games)
    with hire(threads, executor) as workers:
        return extend(no_games(scenario, SEED.check(seed)), games, workers)


def no_games(scenario: Scenario, seed: int) -> Result:
    """The start of a run."""
    return Result(scenario, seed, Tally())


@contextmanager
def hire(threads: int | None = None, executor: Executor | None = None) -> Iterator[Workers]:
    """The caller's executor, or that many threads, or else the shared ones."""
    threads = None if threads is None else THREADS.check(threads)
    if executor is not None:
        if not isinstance(executor, Executor):
            raise refusal("executor", executor, "must be a concurrent.futures.Executor.")
        yield Workers(executor, threads or REMOTE_THREADS, REMOTE_PIECE)
    elif threads is None:
        yield shared_workers()
    else:
        pool = ThreadPoolExecutor(threads, "warsim")
        try:
            yield Workers(pool, threads)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


@cache
def shared_workers() -> Workers:
    """One thread per core, for every run in this process."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return Workers(ThreadPoolExecutor(cores, "warsim"), cores or 1)


if hasattr(os, "register_at_fork"):  # a forked child inherits the pool but not its threads
    os.register_at_fork(after_in_child=shared_workers.cache_clear)


def extend(result: Result, games: int, workers: Workers, seconds: float = inf) -> Result:
    """The run played on to `games` games, or as far as `seconds` allow: one game more at least."""
    scenario, seed = result.scenario, result.seed
    if scenario._is_one_game:
        one = workers.executor.submit(play_piece, scenario, seed, 0, 1, 1).result()
        return Result(scenario, seed, one.times(games))

    tallies = [result._tally]
    for tally in _pieces(result, games, workers, monotonic() + seconds):
        tallies.append(tally)
        if len(tallies) > PIECES_PER_SUM:
            tallies = [Tally.total(tallies)]
    return Result(scenario, seed, Tally.total(tallies))


def play_piece(scenario: Scenario, seed: int, first: int, stop: int, budget: int) -> Tally:
    from warsim._engine.kernel.batch import play_batch

    return play_batch(scenario, seed, first, stop, budget)[0]


def _pieces(start: Result, games: int, workers: Workers, deadline: float) -> Iterator[Tally]:
    """Tallies of the next games, in order and without gaps, until `games` or the deadline."""

    def submit(first: int, stop: int) -> tuple[int, Future[Tally]]:
        arguments = start.scenario, start.seed, first, stop, OVERRUN * workers.piece_work
        return stop, workers.executor.submit(play_piece, *arguments)

    done = ordered = start.games
    work = start._tally.work
    pending: deque[tuple[int, Future[Tally]]] = deque()
    try:
        while done < games:
            in_time = done == start.games or monotonic() < deadline
            # The first game goes alone: it tells what a game costs.
            room = 2 * workers.threads if done else 1
            while in_time and ordered < games and len(pending) < room:
                size = _piece_size(done, work, games - start.games, workers)
                first, ordered = ordered, min(ordered + size, games)
                pending.append(submit(first, ordered))
            if not pending:
                return
            tally = pending[0][1].result()
            stop, _ = pending.popleft()
            done, work = done + tally.games, work + tally.work
            yield tally
            if done < stop:
                if monotonic() >= deadline:
                    return
                pending.appendleft(submit(done, stop))
    finally:
        for _, future in pending:
            future.cancel()


def _piece_size(done: int, work: int, wanted: int, workers: Workers) -> int:
    """How many games make a piece, judging by the `work` that `done` games took."""
    if not done:
        return 1
    affordable = workers.piece_work * done // work
    trusted = 32 * done  # a few cheap games say little about the rest
    fair_share = max(wanted // workers.threads, LOCAL_PIECE * done // work // 8)
    return max(min(affordable, trusted, fair_share), 1)

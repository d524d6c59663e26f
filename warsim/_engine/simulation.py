"""Playing a run in parallel.

A run is cut into pieces, each a stretch of games that costs about the same work. A game's work is
its rounds plus the cards dealt: 441 + 52 on average in standard War, so a piece of 4,000,000 is
some 8,000 games. Pieces are added up in order, so a stopped run is exactly a shorter run.
"""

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
from warsim._engine.rules import Rules
from warsim._engine.run import Run
from warsim._engine.settings import THREADS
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


def no_games(rules: Rules, seed: int) -> Run:
    """The start of a run."""
    return Run(rules, seed, Tally())


def play_run(rules: Rules, games: int, seed: int) -> Run:
    """A whole run, on the shared threads."""
    return extend(no_games(rules, seed), games, shared_workers())


def probe(rules: Rules, seed: int, games: int, work: int) -> Run:
    """The run's first games, played in this thread until `work` is used or `games` are played.

    There is always one game at least. How many there are never depends on the clock.
    """
    if rules.is_one_game:
        return Run(rules, seed, play_piece(rules, seed, 0, 1, 1).times(games))
    return Run(rules, seed, play_piece(rules, seed, 0, max(games, 1), max(int(work), 1)))


@contextmanager
def workers_for(threads: int | None = None, executor: Executor | None = None) -> Iterator[Workers]:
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


def extend(run: Run, games: int, workers: Workers, seconds: float = inf) -> Run:
    """The run played on to `games` games, or as far as `seconds` allow: one game more at least."""
    rules, seed = run.rules, run.seed
    if rules.is_one_game:
        one = workers.executor.submit(play_piece, rules, seed, 0, 1, 1).result()
        return Run(rules, seed, one.times(games))

    tallies = [run.tally]
    for tally in _pieces(run, games, workers, monotonic() + seconds):
        tallies.append(tally)
        if len(tallies) > PIECES_PER_SUM:
            tallies = [Tally.total(tallies)]
    return Run(rules, seed, Tally.total(tallies))


def play_piece(rules: Rules, seed: int, first: int, stop: int, budget: int) -> Tally:
    from warsim._engine.batches import play_batch

    return play_batch(rules, seed, first, stop, budget)


def _pieces(start: Run, games: int, workers: Workers, deadline: float) -> Iterator[Tally]:
    """Tallies of the next games, in order and without gaps, until `games` or the deadline."""

    def submit(first: int, stop: int) -> tuple[int, Future[Tally]]:
        arguments = start.rules, start.seed, first, stop, OVERRUN * workers.piece_work
        return stop, workers.executor.submit(play_piece, *arguments)

    done = ordered = start.games
    work = start.tally.work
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

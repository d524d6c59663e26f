"""Who plays a run: the shared threads, threads of its own, or the caller's executor."""

import os
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from warsim._engine.game.settings import THREADS
from warsim._engine.running.machine import usable_cores
from warsim._errors import refusal

THREADS_VARIABLE = "WARSIM_THREADS"
# A piece for a thread takes about 10 ms, so a run can stop promptly and visitors take turns.
LOCAL_PIECE = 4_000_000
# A piece for a cluster takes about half a second, to be worth its trip.
REMOTE_PIECE = 200_000_000
REMOTE_THREADS = 128


class Workers(NamedTuple):
    executor: Executor
    threads: int
    piece_work: int = LOCAL_PIECE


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
    """The threads that every run in this process shares."""
    threads = default_threads()
    return Workers(ThreadPoolExecutor(threads, "warsim"), threads)


if hasattr(os, "register_at_fork"):  # a forked child inherits the pool but not its threads
    os.register_at_fork(after_in_child=shared_workers.cache_clear)


def default_threads() -> int:
    """As the environment says, or else one for each core that the process may use."""
    if not (text := os.environ.get(THREADS_VARIABLE, "").strip()):
        return usable_cores()
    setting = replace(THREADS, name=THREADS_VARIABLE)
    try:
        threads = int(text)
    except ValueError:
        raise setting.refusal(text) from None
    return int(setting.check(threads))

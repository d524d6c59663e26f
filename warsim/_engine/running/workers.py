"""Chooses where games are played: on the shared threads, a pool of their own, or an executor."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, TypeVar
from uuid import uuid4

from warsim._engine.game.settings import THREADS
from warsim._engine.running.machine import usable_cores
from warsim._errors import refusal

T = TypeVar("T")

THREADS_VARIABLE = "WARSIM_THREADS"
# A piece for a thread takes about 10 ms, so a run can stop promptly and share the threads.
LOCAL_PIECE = 4_000_000
# A piece for a cluster takes about half a second, to be worth sending.
REMOTE_PIECE = 200_000_000
REMOTE_THREADS = 128


class Workers(NamedTuple):
    """An executor, how many of its workers to keep busy, and how much work makes one piece."""

    executor: Executor
    threads: int
    piece_work: int = LOCAL_PIECE

    def submit(self, task: Callable[..., T], *arguments: Any) -> Future[T]:
        # Dask merges equal calls into one task, so stopping one run would cancel another's.
        return self.executor.submit(_call, uuid4().hex, task, *arguments)


def _call(_unique_id: str, task: Callable[..., T], *arguments: Any) -> T:
    return task(*arguments)


class _InlineExecutor(Executor):
    """An executor that runs each task at once, in the calling thread."""

    def submit(self, task: Callable[..., T], /, *arguments: Any, **options: Any) -> Future[T]:
        done: Future[T] = Future()
        done.set_result(task(*arguments, **options))
        return done


THIS_THREAD = Workers(_InlineExecutor(), 1)


@contextmanager
def workers_for(
    threads: int | None = None, executor: Executor | None = None, *, is_plain: bool = False
) -> Iterator[Workers]:
    """Context manager for a run's workers: `executor`, a new pool, or the shared threads.

    With `is_plain`, for a variant, the calling thread replaces any pool. Plain Python gains nothing
    from threads, and in the main thread Ctrl-C can stop any loop.
    """
    threads = None if threads is None else THREADS.check(threads)
    if executor is not None:
        if not isinstance(executor, Executor):
            raise refusal("executor", executor, "must be a concurrent.futures.Executor.")
        yield Workers(executor, threads or REMOTE_THREADS, REMOTE_PIECE)
    elif is_plain:
        yield THIS_THREAD
    elif threads is None:
        yield shared_workers()
    else:
        pool = _ThreadPool(threads)
        try:
            yield Workers(pool, threads)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


@cache
def shared_workers() -> Workers:
    """Return the thread pool that every run in this process shares."""
    threads = default_threads()
    return Workers(_ThreadPool(threads), threads)


if hasattr(os, "register_at_fork"):  # a forked child inherits the pool but not its threads
    os.register_at_fork(after_in_child=shared_workers.cache_clear)


def default_threads() -> int:
    """Return `WARSIM_THREADS`, or else the number of cores that the process may use."""
    if not (text := os.environ.get(THREADS_VARIABLE, "").strip()):
        return usable_cores()
    setting = replace(THREADS, name=THREADS_VARIABLE)
    try:
        threads = int(text)
    except ValueError:
        raise setting.refusal(text) from None
    return int(setting.check(threads))


class _NoThreadError(Exception):
    pass


class _ThreadPool(ThreadPoolExecutor):
    """A thread pool that keeps working when the system refuses to start a thread.

    The standard pool raises instead, which would stop a run under a container's limit on processes.
    With no thread at all, tasks run in the calling thread.
    """

    def __init__(self, threads: int) -> None:
        super().__init__(threads, "warsim")
        self._has_no_threads = False

    def submit(self, task: Callable[..., T], /, *arguments: Any, **options: Any) -> Future[T]:
        if not self._has_no_threads:
            try:
                return super().submit(task, *arguments, **options)
            except _NoThreadError:
                self._has_no_threads = True
        return THIS_THREAD.executor.submit(task, *arguments, **options)

    def _adjust_thread_count(self) -> None:
        """Try to start a thread for a task that `submit` has queued. Any running one will do."""
        try:
            super()._adjust_thread_count()
        except RuntimeError as error:  # "can't start new thread"
            if not self._threads:
                raise _NoThreadError from error

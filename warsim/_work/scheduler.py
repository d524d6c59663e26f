"""Shares the CPU between the jobs that visitors are waiting for."""

import os
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from threading import Condition, Thread, get_native_id
from time import monotonic, sleep
from typing import Any, TypeVar
from weakref import WeakSet, WeakValueDictionary

from warsim._engine.calls.game_limit import CURRENT_LIMIT, GameLimit
from warsim._engine.running.simulation import shared_workers
from warsim._engine.running.workers import THIS_THREAD
from warsim._work.cache import Cache
from warsim._work.job import Job, Order
from warsim._work.lease_lock import LeaseLock

T = TypeVar("T")

BACKGROUND_NICENESS = 5
# Background work waits while pages are being drawn, but for no longer than this.
LONGEST_WAIT_SECONDS = 3.0
# A long game is cancelled once no tab has asked for it for this long. That leaves time for a
# visitor's next request to take it over.
ABANDONED_SECONDS = 3.0


class Scheduler:
    """Runs jobs in background threads, one time slice at a time.

    The next slice goes to the job with the least work done per visitor who is watching it. A job
    that nobody watches gets none, so a moved slider or a closed tab ends its work.
    """

    def __init__(self, cache: Cache) -> None:
        self.cache, self.lock = cache, LeaseLock()
        self._jobs: WeakValueDictionary[Order, Job] = WeakValueDictionary()
        self._watchers: Counter[Job] = Counter()
        self._running_tasks: set[Hashable] = set()
        self._game_limits: WeakSet[GameLimit] = WeakSet()
        self._changed = Condition()
        workers = shared_workers()
        pool = _PoolWithGameLimit(workers.threads, "warsim", initializer=_lower_thread_priority)
        self._workers = workers._replace(executor=pool)
        # Very long games have one thread to themselves, so that they hold up no others.
        for is_for_long_games in [False] * workers.threads + [True]:
            slices = partial(self._run_slices, is_for_long_games)
            Thread(target=slices, name="warsim-slices", daemon=True).start()
        Thread(target=self._cancel_abandoned_games, name="warsim-cancelling", daemon=True).start()

    def job(self, order: Order) -> Job:
        """Return the shared job for this order. A new one plays its first sample in this thread."""
        if (job := self._jobs.get(order)) and not job.error:
            return job
        job = Job(order, self.cache)
        with self._changed:
            if (rival := self._jobs.get(order)) and not rival.error:
                return rival
            self._jobs[order] = job
        return job

    @property
    def watchers(self) -> int:
        """The number of jobs that someone is watching."""
        return len(self._watchers)

    @contextmanager
    def watching(self, job: Job) -> Iterator[None]:
        """Context manager that counts one more visitor as waiting for the job."""
        with self._changed:
            self._watchers += Counter([job])
            self._changed.notify_all()
        try:
            yield
        finally:
            with self._changed:
                self._watchers -= Counter([job])

    def keep_alive(self, game_limit: GameLimit) -> None:
        """Mark the games under this limit as still wanted.

        They are cancelled `ABANDONED_SECONDS` after the last call.
        """
        game_limit.wanted_at = monotonic()
        with self._changed:
            self._game_limits.add(game_limit)

    def _cancel_abandoned_games(self) -> None:
        while True:
            sleep(ABANDONED_SECONDS / 4)
            with self._changed:
                for game_limit in self._game_limits:
                    if monotonic() - game_limit.wanted_at > ABANDONED_SECONDS:
                        game_limit.cancel_games()

    def _run_slices(self, of_long_games: bool) -> None:
        """The loop of a background thread, for either the jobs with very long games or the rest."""
        next_slice = partial(self._next_slice, of_long_games)
        while True:
            with self._changed:
                self._changed.wait_for(next_slice)
            self.lock.idle.wait(LONGEST_WAIT_SECONDS)
            with self._changed:
                if (time_slice := next_slice()) is None:
                    continue
                self._running_tasks.add(time_slice[1])
            self._run_slice(*time_slice)

    def _run_slice(self, job: Job, task: Hashable) -> None:
        try:
            job.run_slice(task, THIS_THREAD if job.has_long_games else self._workers)
        except Exception as error:  # raised again for whoever is waiting
            job.error = error
            job.settled.set()
        with self._changed:
            self._running_tasks.remove(task)
            self._changed.notify_all()

    def _next_slice(self, of_long_games: bool) -> tuple[Job, Hashable] | None:
        """Choose the job and task to run next, or None if there is nothing to do."""
        own = (job for job in self._watchers if job.has_long_games == of_long_games)
        waiting = (job for job in own if not job.settled.is_set())
        jobs = sorted(waiting, key=lambda job: job.work_done / self._watchers[job])
        slices = (
            (job, task) for job in jobs for task in job.tasks() if task not in self._running_tasks
        )
        return next(slices, None)


class _PoolWithGameLimit(ThreadPoolExecutor):
    """A thread pool whose tasks run under the `GameLimit` of the thread that submits them."""

    def submit(self, task: Callable[..., T], /, *arguments: Any, **options: Any) -> Future[T]:
        return super().submit(CURRENT_LIMIT.get().run, partial(task, *arguments, **options))


def _lower_thread_priority() -> None:
    """Make this thread yield the CPU to those that draw pages. Only Linux can do that."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, get_native_id(), BACKGROUND_NICENESS)

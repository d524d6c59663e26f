"""Shares the cores between the jobs that someone is waiting for."""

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

from warsim._engine.calls.leash import LEASH, Leash
from warsim._engine.running.simulation import shared_workers
from warsim._engine.running.workers import THE_CALLER
from warsim._work.cache import Cache
from warsim._work.job import Job, Order
from warsim._work.priority_lock import PriorityLock

T = TypeVar("T")

BACKGROUND_NICENESS = 5
# However full the room, refinement gets a turn this often.
LONGEST_WAIT_SECONDS = 3.0
# Long enough for a visitor's next request to take over the games of their last.
LOOSE_SECONDS = 3.0


class Scheduler:
    """A job's first look is played in the thread that asks for it, before all else.

    The rest is played in turns, always for the job that has had least for each of its watchers.
    One that nobody watches gets no turn, so a moved slider or a closed tab ends its work.
    """

    def __init__(self, cache: Cache) -> None:
        self.cache, self.lock = cache, PriorityLock()
        self._jobs: WeakValueDictionary[Order, Job] = WeakValueDictionary()
        self._watchers: Counter[Job] = Counter()
        self._in_hand: set[Hashable] = set()
        self._leashes: WeakSet[Leash] = WeakSet()
        self._changed = Condition()
        workers = shared_workers()
        pool = _PoolOnLeash(workers.threads, "warsim", initializer=_give_way_to_pages)
        self._workers = workers._replace(executor=pool)
        # Very long games have one thread to themselves, so that they hold up no others.
        for is_for_long_games in [False] * workers.threads + [True]:
            turns = partial(self._take_turns, is_for_long_games)
            Thread(target=turns, name="warsim-turns", daemon=True).start()
        Thread(target=self._cut_loose, name="warsim-leashes", daemon=True).start()

    def job(self, order: Order) -> Job:
        """The one job for this order, with its first look."""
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
        return len(self._watchers)

    @contextmanager
    def watching(self, job: Job) -> Iterator[None]:
        with self._changed:
            self._watchers += Counter([job])
            self._changed.notify_all()
        try:
            yield
        finally:
            with self._changed:
                self._watchers -= Counter([job])

    def hold(self, leash: Leash) -> None:
        """Say that its games are still wanted. Soon after the last call, they are stopped."""
        leash.held_at = monotonic()
        with self._changed:
            self._leashes.add(leash)

    def _cut_loose(self) -> None:
        while True:
            sleep(LOOSE_SECONDS / 4)
            with self._changed:
                for leash in self._leashes:
                    if monotonic() - leash.held_at > LOOSE_SECONDS:
                        leash.cut()

    def _take_turns(self, of_long_games: bool) -> None:
        next_turn = partial(self._next_turn, of_long_games)
        while True:
            with self._changed:
                self._changed.wait_for(next_turn)
            self.lock.idle.wait(LONGEST_WAIT_SECONDS)
            with self._changed:
                if (turn := next_turn()) is None:
                    continue
                self._in_hand.add(turn[1])
            self._take_turn(*turn)

    def _take_turn(self, job: Job, task: Hashable) -> None:
        try:
            job.take_turn(task, THE_CALLER if job.has_long_games else self._workers)
        except Exception as error:  # raised again for whoever is waiting
            job.error = error
            job.settled.set()
        with self._changed:
            self._in_hand.remove(task)
            self._changed.notify_all()

    def _next_turn(self, of_long_games: bool) -> tuple[Job, Hashable] | None:
        own = (job for job in self._watchers if job.has_long_games == of_long_games)
        waiting = (job for job in own if not job.settled.is_set())
        jobs = sorted(waiting, key=lambda job: job.served / self._watchers[job])
        turns = ((job, task) for job in jobs for task in job.tasks() if task not in self._in_hand)
        return next(turns, None)


class _PoolOnLeash(ThreadPoolExecutor):
    def submit(self, task: Callable[..., T], /, *arguments: Any, **options: Any) -> Future[T]:
        return super().submit(LEASH.get().run, partial(task, *arguments, **options))


def _give_way_to_pages() -> None:
    """Let first looks and drawing have the cores first. Only Linux can say this of one thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, get_native_id(), BACKGROUND_NICENESS)

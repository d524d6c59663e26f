"""One browser tab's games, and the stages of them that it may be showing."""

from base64 import b64encode
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from math import inf
from typing import TypeVar

from cachetools import LRUCache

from warsim._engine.calls.leash import Leash
from warsim._engine.running.workers import THE_CALLER
from warsim._input.environment import cpu_limit
from warsim._live.visit import Visit
from warsim._pages.catalogue import page_needs
from warsim._pages.common.page import Results
from warsim._work.budget import ROUNDS_PER_SECOND, leash_for
from warsim._work.cache import Cache
from warsim._work.job import Job, Order

# A slow browser may still show a stage of the run that the server has left behind.
STAGES_KEPT = 4

T = TypeVar("T")


def allowance() -> float:
    """The work that “Play the rest” grants."""
    seconds = cpu_limit()
    return inf if seconds is None else seconds * ROUNDS_PER_SECOND


class Tab:
    """A tab that plays its games in the caller's thread. A host of many visitors extends it."""

    def __init__(self, cache: Cache, *, is_embedded: bool = False) -> None:
        self.cache, self.is_embedded = cache, is_embedded
        self._order: Order | None = None
        self._job: Job | None = None  # a job lives while someone holds it
        self._leash = leash_for(None)
        self._shown = LRUCache[tuple[Order, str], Results](STAGES_KEPT)

    def job_for(self, visit: Visit) -> Job:
        link = visit.link
        granted = allowance() if visit.resumed else None
        order = Order(page_needs(link), link.games, link.seed, granted)
        if order != self._order:
            self._order, self._job, self._leash = order, None, leash_for(granted)
        if (job := self._job) is None or job.error or job.order != order:
            with self.playing():
                job = self.within_budget(partial(self.start, order))
            self._job, self._leash = job, job.leash
        return job

    def within_budget(self, work: Callable[[], T]) -> T:
        """Work for the present job that may play games. A game that is too long raises an error."""
        if self._order is None or self._order.allowance is None:
            return self._leash.run(work)
        return self.run_long_work(work, self._leash)

    def note_as_shown(self, job: Job, results: Results) -> str:
        """The stage's name, by which a download can ask for these very results."""
        self._shown[job.order, name := str(results.stage)] = results
        return name

    def results_shown(self, visit: Visit, stage: str) -> Results:
        """That stage of the visit's games. If it is gone, the last, which is about to be shown."""
        job = self.job_for(visit)
        results = self._shown.get((job.order, stage))
        while results is None and not self.wait(job, inf):
            pass
        return results or job.results

    # What a host may do in its own way.

    @property
    def others_are_waiting(self) -> bool:
        return False

    def playing(self) -> AbstractContextManager[None]:
        """Surrounds work that needs a core, but hardly the interpreter."""
        return nullcontext()

    def run_long_work(self, work: Callable[[], T], leash: Leash) -> T:
        """Work that the visitor has asked for, whose games may take minutes."""
        return leash.run(work)

    def start(self, order: Order) -> Job:
        return Job(order, self.cache)

    def wait(self, job: Job, seconds: float) -> bool:
        """Whether the job has settled, after this time at most. Here it is after one turn."""
        if seconds and not job.settled.is_set():
            job.take_turn(job.tasks()[0], THE_CALLER)
        return job.settled.is_set()

    def offer_file(self, name: str, text: str) -> str:
        """The address from which the browser downloads it."""
        return f"data:application/octet-stream;base64,{b64encode(text.encode()).decode()}"

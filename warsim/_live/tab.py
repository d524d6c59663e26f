"""One browser tab's running job, and the results that it has been shown."""

from base64 import b64encode
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from math import inf
from typing import TypeVar

from cachetools import LRUCache

from warsim._engine.calls.game_limit import GameLimit
from warsim._engine.running.workers import THIS_THREAD
from warsim._input.environment import cpu_limit
from warsim._live.visit import Visit
from warsim._pages.catalogue import page_needs
from warsim._pages.common.page import Results
from warsim._work.budget import ROUNDS_PER_SECOND, game_limit_for
from warsim._work.cache import Cache
from warsim._work.job import Job, Order

# A slow browser may still show a stage of the run that the server has left behind.
STAGES_KEPT = 4

T = TypeVar("T")


def allowance() -> float:
    """Return how much work, in rounds, the “Play the rest” button may ask for."""
    seconds = cpu_limit()
    return inf if seconds is None else seconds * ROUNDS_PER_SECOND


class Tab:
    """The server's side of one browser tab. It plays games in the caller's thread.

    A host with many visitors overrides the methods at the end, to share a scheduler.
    """

    def __init__(self, cache: Cache, *, is_embedded: bool = False) -> None:
        self.cache, self.is_embedded = cache, is_embedded
        self._order: Order | None = None
        self._job: Job | None = None  # a job lives while someone holds it
        self._game_limit = game_limit_for(None)
        self._shown = LRUCache[tuple[Order, str], Results](STAGES_KEPT)

    def job_for(self, visit: Visit) -> Job:
        """Return the job for the visit's games, and start a new one if they have changed."""
        link = visit.link
        granted = allowance() if visit.resumed else None
        order = Order(page_needs(link), link.games, link.seed, granted)
        if order != self._order:
            self._order, self._job, self._game_limit = order, None, game_limit_for(granted)
        if (job := self._job) is None or job.error or job.order != order:
            with self.playing():
                job = self.within_budget(partial(self.start, order))
            self._job, self._game_limit = job, job.game_limit
        return job

    def within_budget(self, work: Callable[[], T]) -> T:
        """Run work that may play games, raising `GameTooLongError` if one game takes too long."""
        if self._order is None or self._order.allowance is None:
            return self._game_limit.run(work)
        return self.run_long_work(work, self._game_limit)

    def note_as_shown(self, job: Job, results: Results) -> str:
        """Remember results that are about to be shown, and return the name of their stage.

        A download gives that name, to get the same numbers as the screen.
        """
        self._shown[job.order, name := str(results.stage)] = results
        return name

    def results_shown(self, visit: Visit, stage: str) -> Results:
        """Return the results of the named stage, or the final ones if that stage is forgotten."""
        job = self.job_for(visit)
        results = self._shown.get((job.order, stage))
        while results is None and not self.wait(job, inf):
            pass
        return results or job.results

    # A host may override the methods below.

    @property
    def others_are_waiting(self) -> bool:
        """Whether other visitors are waiting to be answered."""
        return False

    def playing(self) -> AbstractContextManager[None]:
        """Context manager for work that releases the GIL, such as playing games."""
        return nullcontext()

    def run_long_work(self, work: Callable[[], T], game_limit: GameLimit) -> T:
        """Run work that may take minutes, which the visitor has agreed to wait for."""
        return game_limit.run(work)

    def start(self, order: Order) -> Job:
        """Return a job that plays these games."""
        return Job(order, self.cache)

    def wait(self, job: Job, seconds: float) -> bool:
        """Let the job run for at most this long, and return whether it has finished or paused.

        This version does one slice of the work itself, and then returns.
        """
        if seconds and not job.settled.is_set():
            job.run_slice(job.tasks()[0], THIS_THREAD)
        return job.settled.is_set()

    def offer_file(self, name: str, text: str) -> str:
        """Return a URL from which the browser can download this text."""
        return f"data:application/octet-stream;base64,{b64encode(text.encode()).decode()}"

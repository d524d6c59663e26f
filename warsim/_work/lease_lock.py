"""The queue for work that a visitor is waiting to see."""

from collections.abc import Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from threading import Event, Lock, get_ident
from time import monotonic

# Work that takes longer, such as drawing a very long game, is overtaken.
LEASE_SECONDS = 2.0


class LeaseLock:
    """A lock that goes to whoever has waited longest, so a new request keeps an old one's place.

    One thread holds it. More would only take the interpreter from the one that sends answers.
    """

    def __init__(self) -> None:
        self.idle = Event()
        self.idle.set()
        self._queue: list[tuple[float, int, Event]] = []
        self._holder: int | None = None
        self._held_since = monotonic()
        self._lock = Lock()

    @property
    def has_queue(self) -> bool:
        return bool(self._queue)

    @contextmanager
    def held(self, waiting_since: float) -> Iterator[None]:
        self._enter(waiting_since)
        try:
            yield
        finally:
            self._leave()

    @contextmanager
    def released(self) -> Iterator[None]:
        """If this thread holds it: let others in, and come back at the head of the queue."""
        with self._lock:
            was_held = self._holder == get_ident()
        self._leave()
        try:
            yield
        finally:
            if was_held:
                self._enter(0)

    def _enter(self, waiting_since: float) -> None:
        with self._lock:
            self.idle.clear()
            heappush(self._queue, (waiting_since, get_ident(), granted := Event()))
            if self._holder is None:
                self._hand_to_next()
        while not granted.wait(LEASE_SECONDS):
            with self._lock:
                if self._queue and monotonic() - self._held_since >= LEASE_SECONDS:
                    self._hand_to_next()

    def _leave(self) -> None:
        with self._lock:
            if self._holder == get_ident():  # or else it has been overtaken
                self._hand_to_next()

    def _hand_to_next(self) -> None:
        if self._queue:
            _, self._holder, granted = heappop(self._queue)
            self._held_since = monotonic()
            granted.set()
        else:
            self._holder = None
            self.idle.set()

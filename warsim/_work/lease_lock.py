"""The lock at which visitors' scripts queue to draw their pages."""

from collections.abc import Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from threading import Event, Lock, get_ident
from time import monotonic

# A thread that holds the lock for longer, to draw a very long game say, loses it to the next.
LEASE_SECONDS = 2.0


class LeaseLock:
    """A lock that is held for `LEASE_SECONDS` at most while others wait.

    A thread whose lease runs out is not stopped, and runs on beside the next holder. So this lock
    limits contention for the GIL, and must never be used to protect data. It goes to the thread
    that has waited longest. `idle` is set while nobody holds it or waits for it.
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
        """Context manager that holds the lock. The earliest `waiting_since` gets it first."""
        self._enter(waiting_since)
        try:
            yield
        finally:
            self._leave()

    @contextmanager
    def released(self) -> Iterator[None]:
        """Context manager that gives the lock up, and then rejoins the queue at its head.

        It does nothing in a thread that does not hold the lock.
        """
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
            if self._holder == get_ident():  # or else its lease has run out
                self._hand_to_next()

    def _hand_to_next(self) -> None:
        if self._queue:
            _, self._holder, granted = heappop(self._queue)
            self._held_since = monotonic()
            granted.set()
        else:
            self._holder = None
            self.idle.set()

"""The queue for work that a visitor is waiting to see."""

from collections.abc import Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from threading import Event, Lock
from time import monotonic

# More at once only take the interpreter from the one thread that sends their answers.
AT_ONCE = 1
# Work that takes longer, as when it compiles the kernel for more players, is overtaken.
STUCK_SECONDS = 2.0


class Front:
    """Whoever has waited longest goes first, so a new request can keep an old one's place."""

    def __init__(self) -> None:
        self.idle = Event()
        self.idle.set()
        self._line: list[tuple[float, int, Event]] = []
        self._inside, self._moved = 0, monotonic()
        self._lock = Lock()

    @property
    def is_crowded(self) -> bool:
        return bool(self._line)

    @contextmanager
    def turn(self, waiting_since: float) -> Iterator[None]:
        self._enter(waiting_since)
        try:
            yield
        finally:
            self._leave()

    @contextmanager
    def stepping_out(self) -> Iterator[None]:
        """Within a turn, let others in, and come back at the head of the queue."""
        self._leave()
        try:
            yield
        finally:
            self._enter(0)

    def _enter(self, waiting_since: float) -> None:
        with self._lock:
            self.idle.clear()
            heappush(self._line, (waiting_since, id(called := Event()), called))
            self._let_in(AT_ONCE)
        while not called.wait(STUCK_SECONDS):
            with self._lock:
                if monotonic() - self._moved >= STUCK_SECONDS:
                    self._let_in(self._inside + 1)

    def _leave(self) -> None:
        with self._lock:
            self._inside -= 1
            self._let_in(AT_ONCE)
            if not self._inside:
                self.idle.set()

    def _let_in(self, most: int) -> None:
        while self._line and self._inside < most:
            self._inside, self._moved = self._inside + 1, monotonic()
            heappop(self._line)[2].set()

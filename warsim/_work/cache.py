"""What has been worked out, kept for every page and visitor in a fixed number of bytes."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from warsim._engine.calls.game_limit import CURRENT_LIMIT
from warsim._engine.game.rules import Rules
from warsim._engine.results.run import Run
from warsim._engine.running.simulation import no_games

T = TypeVar("T")

MAX_BYTES = 64 * 2**20
MOST_KEPT_PER_RUN = 6
# A generous allowance for the Python objects around an entry's arrays or text.
OVERHEAD = 8 * 2**10


class Cache:
    """A cache for many threads, which drops what was least recently used."""

    def __init__(self, max_bytes: int = MAX_BYTES) -> None:
        self._entries: LRUCache[Hashable, tuple[Any, int]] = LRUCache(
            max_bytes, getsizeof=lambda entry: entry[1]
        )
        self._makers: WeakValueDictionary[Hashable, Lock] = WeakValueDictionary()
        self._lock = Lock()

    def get(self, key: Hashable) -> Any:
        with self._lock:
            return self._entries.get(key, (None,))[0]

    def put(self, key: Hashable, value: object, size: int) -> None:
        with self._lock:
            if size + OVERHEAD <= self._entries.maxsize:
                self._entries[key] = value, size + OVERHEAD

    def once(self, key: Hashable, make: Callable[[], T], size: Callable[[T], int]) -> T:
        """The cached value. Of many who ask at the same time, one makes it and the others wait.

        Nobody waits for one who is on a longer leash, and so may take minutes.
        """
        with self._lock:
            maker = self._makers.setdefault((key, CURRENT_LIMIT.get().most_war_cards), Lock())
        with maker:
            value: T | None = self.get(key)
            if value is None:
                self.put(key, value := make(), size(value))
            return value

    def best_run(self, rules: Rules, seed: int, games: int) -> Run:
        """The longest known start of the run that has at most this many games."""
        goals, latest = self.get((rules, seed)) or ((), None)
        known = [run for run in (*goals, latest) if run and run.games <= games]
        return max(known, key=_games) if known else no_games(rules, seed)

    def keep_run(self, run: Run, *, is_goal: bool) -> None:
        """Keep the last few lengths of a run that were asked for, and one half-way stage."""
        goals, latest = self.get((run.rules, run.seed)) or ((), None)
        goals, latest = ((*goals, run)[-MOST_KEPT_PER_RUN:], None) if is_goal else (goals, run)
        size = sum(kept.nbytes + OVERHEAD for kept in (*goals, latest) if kept)
        self.put((run.rules, run.seed), (goals, latest), size)


def _games(run: Run) -> int:
    return run.games

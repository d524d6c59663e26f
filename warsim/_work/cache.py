"""The cache of runs, studies, HTML and files, which all visitors share. Its size is bounded."""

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
    """A thread-safe LRU cache with a limit in bytes."""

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
        """Store a value that takes `size` bytes, unless it is larger than the whole cache."""
        with self._lock:
            if size + OVERHEAD <= self._entries.maxsize:
                self._entries[key] = value, size + OVERHEAD

    def once(self, key: Hashable, make: Callable[[], T], size: Callable[[T], int]) -> T:
        """Return the cached value, and call `make` for it if it is missing.

        If several threads ask at once, one makes it and the others wait. They wait only for a
        thread with the same `GameLimit`, since one with a higher limit may take minutes.
        """
        with self._lock:
            maker = self._makers.setdefault((key, CURRENT_LIMIT.get().most_war_cards), Lock())
        with maker:
            value: T | None = self.get(key)
            if value is None:
                self.put(key, value := make(), size(value))
            return value

    def best_run(self, rules: Rules, seed: int, games: int) -> Run:
        """Return the longest cached run of these rules and seed with at most `games` games."""
        goals, latest = self.get((rules, seed)) or ((), None)
        known = [run for run in (*goals, latest) if run and run.games <= games]
        return max(known, key=_games) if known else no_games(rules, seed)

    def keep_run(self, run: Run, *, is_goal: bool) -> None:
        """Cache a run. `is_goal` says that it has all the games that were asked for.

        For each rules and seed, the last few such runs are kept, and one run that is still growing.
        """
        goals, latest = self.get((run.rules, run.seed)) or ((), None)
        goals, latest = ((*goals, run)[-MOST_KEPT_PER_RUN:], None) if is_goal else (goals, run)
        size = sum(kept.nbytes + OVERHEAD for kept in (*goals, latest) if kept)
        self.put((run.rules, run.seed), (goals, latest), size)


def _games(run: Run) -> int:
    return run.games

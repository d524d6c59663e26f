"""Games already played, kept for every page and visitor in a fixed number of bytes."""

from collections.abc import Hashable
from threading import Lock
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from warsim._api import Result, run_of
from warsim._engine.scenario import Scenario, rules_of
from warsim._engine.simulation import Workers, extend, no_games

MAX_BYTES = 64 * 2**20
MOST_KEPT_PER_RUN = 6
# A generous allowance for a result's Python objects, its scenario included.
BYTES_BESIDE_ARRAYS = 16 * 2**10


class Run(NamedTuple):
    """The results of one scenario and seed: those that were asked for, and the furthest."""

    kept: tuple[Result, ...]
    furthest: Result

    @property
    def results(self) -> set[Result]:
        return {*self.kept, self.furthest}

    def size(self) -> int:
        tallies = [run_of(result).tally for result in self.results]
        return sum(t.lengths.nbytes + t.counts.nbytes + BYTES_BESIDE_ARRAYS for t in tallies)


class RunCache:
    def __init__(self, workers: Workers, max_bytes: int = MAX_BYTES) -> None:
        self._workers = workers
        self._runs: LRUCache[Hashable, Run] = LRUCache(max_bytes, getsizeof=Run.size)
        self._turns: WeakValueDictionary[Hashable, Lock] = WeakValueDictionary()
        self._lock = Lock()

    @property
    def bytes_used(self) -> int:
        return int(self._runs.currsize)

    def best(self, scenario: Scenario, seed: int, games: int) -> Result:
        """The longest known start of the run that has at most this many games."""
        with self._lock:
            run = self._runs.get((scenario, seed))
        known = [result for result in run.results if result.games <= games] if run else []
        return max(known, key=_games, default=Result(scenario, no_games(rules_of(scenario), seed)))

    def advance(self, result: Result, stage: int, goal: int, seconds: float) -> Result:
        """The run a little further on towards `stage` games, on its way to `goal`.

        Visitors with the same goal take turns and use each other's games, so that a class
        opening one link costs no more than one visitor.
        """
        scenario, seed = result.scenario, result.seed
        with self._lock:
            turn = self._turns.setdefault((scenario, seed, goal), Lock())
        my_turn = turn.acquire(timeout=seconds)
        try:
            result = max(result, self.best(scenario, seed, goal), key=_games)
            if my_turn and result.games < stage:
                games = goal if rules_of(scenario).is_one_game else stage  # its copies cost nothing
                result = Result(scenario, extend(run_of(result), games, self._workers, seconds))
                self._store(result, keep=result.games == goal)
            return result
        finally:
            if my_turn:
                turn.release()

    def _store(self, result: Result, *, keep: bool) -> None:
        key = result.scenario, result.seed
        with self._lock:
            kept, furthest = self._runs.get(key, Run((), result))
            if keep:
                kept = (*kept, result)[-MOST_KEPT_PER_RUN:]
            run = Run(kept, max(furthest, result, key=_games))
            if run.size() <= self._runs.maxsize:
                self._runs[key] = run


def _games(result: Result) -> int:
    return result.games

"""The runs behind one page, played in short steps so that the page can draw, pause or give up."""

from collections.abc import Callable, Iterable
from threading import Lock
from time import monotonic

from warsim._api import Result, run_of
from warsim._dashboard.cache import RunCache
from warsim._engine.scenario import Scenario

STEP_SECONDS = 0.1
STAGE_SECONDS = 0.8
STAGE_GROWTH = 32
# Work that would outlast PATIENCE gets PREVIEW, and then waits to be asked for.
PATIENCE_SECONDS = 20.0
PREVIEW_SECONDS = 2.0


class Job:
    """Runs with the same number of games and seed. They advance together, stage by stage.

    Together, because a paused page is shared as one number of games, which must hold for all.
    """

    def __init__(
        self,
        scenarios: Iterable[Scenario],
        games: int,
        seed: int,
        cache: RunCache,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self.games = games
        self.seed = seed
        self.goal = games  # lower while the job is pausing or paused
        self.results = {scenario: cache.best(scenario, seed, games) for scenario in scenarios}
        self._cache = cache
        self._clock = clock
        self._stage = 0
        self._stage_results = dict(self.results)  # as they were when the stage began
        self._seconds = 0.0
        self._work = 0
        self._approved = False
        # A page's old run may still be in a step when its next run starts.
        self._lock = Lock()

    @property
    def games_so_far(self) -> int:
        """The games that every run has reached."""
        return min((result.games for result in self.results.values()), default=self.goal)

    @property
    def running(self) -> bool:
        return self.games_so_far < self.goal

    @property
    def paused(self) -> bool:
        return not self.running and self.goal < self.games

    @property
    def progress(self) -> float:
        total = self._cost_per_game(self.results.values()) * self.games
        return min(max(1 - self._work_left() / total, 0), 1) if total else 0

    @property
    def seconds_left(self) -> float | None:
        """The time that all the games would still take, once there is a speed to judge by."""
        return self._work_left() / self._speed if self._speed else None

    def step(self) -> None:
        """Play for a moment."""
        with self._lock:
            if self.games_so_far >= self._stage:
                self._stage_results = dict(self.results)
                self._stage = self._next_stage()
                if self._seconds >= PREVIEW_SECONDS and self._would_outlast_patience():
                    self._pause()
            elif self._seconds >= PATIENCE_SECONDS and self._would_outlast_patience():
                self._pause()
            behind = (result for result in self.results.values() if result.games < self._stage)
            if before := next(behind, None):
                self._advance(before)

    def resume(self) -> None:
        """Go on to the full number of games, however long it takes."""
        with self._lock:
            self._approved, self.goal = True, self.games

    def _advance(self, before: Result) -> None:
        started = self._clock()
        after = self._cache.advance(before, self._stage, self.goal, STEP_SECONDS)
        self._seconds += self._clock() - started
        self._work += run_of(after).tally.work - run_of(before).tally.work
        self.results = self.results | {after.scenario: after}

    @property
    def _speed(self) -> float:
        return self._work / self._seconds if self._seconds else 0

    @staticmethod
    def _cost_per_game(results: Iterable[Result]) -> float:
        return sum(run_of(result).tally.work_per_game for result in results)

    def _work_left(self) -> float:
        return sum(
            (self.games - r.games) * run_of(r).tally.work_per_game for r in self.results.values()
        )

    def _next_stage(self) -> int:
        done = self.games_so_far
        cost = self._cost_per_game(r for r in self.results.values() if r.games < self.goal)
        affordable = done + int(STAGE_SECONDS * self._speed / cost) if cost else 0
        stage = _round_down(min(affordable, STAGE_GROWTH * done))
        # Deep into a long run, rounding can undo the whole stage: then go on unrounded.
        return min(max(stage, done + 1, min(affordable, done + done // 100)), self.goal)

    def _would_outlast_patience(self) -> bool:
        if self._approved or self.goal < self.games:
            return False
        return self._seconds + (self.seconds_left or 0) > PATIENCE_SECONDS

    def _pause(self) -> None:
        """Settle every run on the same number of games: that of the last whole stage, if cheap."""
        results = self._stage_results.values()
        goal = max(min(result.games for result in results), 1)
        # A run that came from the cache further on has to be played again up to there.
        ahead = [result for result in results if result.games > goal]
        budget = PREVIEW_SECONDS * self._speed
        if goal * self._cost_per_game(ahead) > budget:
            goal = max(_round_down(int(budget / self._cost_per_game(results))), 1)
        self.goal = self._stage = goal
        self.results = {
            r.scenario: r if r.games == goal else self._cache.best(r.scenario, self.seed, goal)
            for r in results
        }


def _round_down(games: int) -> int:
    """To two digits, since visitors see these numbers."""
    unit = 10 ** max(len(str(games)) - 2, 0)
    return int(games // unit * unit)

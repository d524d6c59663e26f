"""A job plays the games that one page needs, until all are played or its budget is used."""

import pickle
from collections.abc import Generator, Hashable
from functools import cached_property, partial
from threading import Event, Lock
from typing import Any, NamedTuple

from warsim._engine.calls.game_limit import CURRENT_LIMIT, GameTooLongError
from warsim._engine.game.rules import Rules
from warsim._engine.results.run import Run
from warsim._engine.running.simulation import Workers, extend, probe
from warsim._pages.common.page import Needs, Results
from warsim._work import budget
from warsim._work.cache import Cache

SLICE_SECONDS = 0.1


class Order(NamedTuple):
    """The request for a job: what to play, and how much. Equal orders share one job."""

    needs: Needs
    games: int
    seed: int
    allowance: float | None = None  # the work that a click on “Play the rest” has granted


class Job:
    """Plays a page's runs, which share a seed and stop at the same number of games, the goal.

    The constructor plays a small first sample of each run. That shows what a game costs, and the
    first goal is as many games as `budget.PREVIEW` pays for. If that is not all of them, the job
    then either goes on or pauses, by the better estimate that those games give.
    """

    def __init__(self, order: Order, cache: Cache) -> None:
        self.order = order
        self.game_limit = CURRENT_LIMIT.get()  # the creator's limit holds for every time slice
        self.work_done = 0  # as `budget.cost` counts it
        self.settled = Event()  # set once it has finished, paused or failed
        self.drawn: Results | None = None  # the last results that anyone was shown
        self.error: Exception | None = None
        self._cache = cache
        self._lock = Lock()
        self._samples = {rules: self._first_sample(rules) for rules in order.needs.rules}
        self._runs = dict(self._samples)
        self._study: Generator[int, None, Any] | None = None
        self._findings = cache.get(order.needs.study)
        self._preview: list[Run] = []
        self._set_goal(budget.affordable(self._samples.values(), order.games, budget.PREVIEW))
        self._update_status()

    @property
    def results(self) -> Results:
        """The runs as far as they have got, and the study's findings if it is done."""
        with self._lock:
            # A run that has to start again, for a goal below its first sample, shows that sample.
            runs = {k: run if run.games else self._samples[k] for k, run in self._runs.items()}
            return Results(runs, self._goal, self._findings)

    @property
    def paused(self) -> bool:
        """Whether the job has stopped with fewer games than were ordered."""
        return self.settled.is_set() and self._goal < self.order.games

    @cached_property
    def has_long_games(self) -> bool:
        """Whether a single game takes far longer than a time slice should."""
        costs = (budget.cost_per_game([sample]) for sample in self._samples.values())
        return max(costs, default=0) > budget.ONE_GAME_SHARE * budget.PREVIEW

    def reach(self, allowance: float) -> int:
        """Return the number of games that a paused job would reach with this much work."""
        return max(budget.affordable(self._preview, self.order.games, allowance), self._goal)

    def tasks(self) -> list[Hashable]:
        """List what is left to do: the study first, then the runs with the fewest games."""
        with self._lock:
            behind = [run for run in self._runs.values() if run.games < self._goal]
            tasks: list[Hashable] = [self.order.needs.study] if self._is_studying else []
        behind.sort(key=lambda run: run.games)
        return tasks + [(run.rules, run.seed) for run in behind]

    def run_slice(self, task: Hashable, workers: Workers) -> None:
        """Work on one of `tasks` for a time slice. No two threads may run the same task."""
        try:
            match task:
                case (Rules() as rules, _):
                    self.game_limit.run(partial(self._play, rules, workers))
                case _:
                    self.game_limit.run(self._advance_study)
        except GameTooLongError as error:
            self._handle_long_game(error, is_study=task is self.order.needs.study)
        self._update_status()

    def _handle_long_game(self, error: GameTooLongError, *, is_study: bool) -> None:
        """Lower the goal, so that the runs pause just before a game that is too long.

        The error is raised again if it came from a study or from game 0. A game that was cancelled
        changes nothing, and is played again if a tab asks for it.
        """
        if is_study:
            self._study = None
        if not error.was_cancelled:
            if is_study or error.game == 0:
                raise error
            with self._lock:
                self._set_goal(min(error.game, self._goal))

    def _first_sample(self, rules: Rules) -> Run:
        seed, games = self.order.seed, self.order.games
        play = partial(probe, rules, seed, games, budget.FIRST_SAMPLE)
        return self._cache.once((rules, seed, games), play, lambda run: run.nbytes)

    def _set_goal(self, goal: int) -> None:
        self._goal = goal
        self._runs = {rules: self._furthest(rules) for rules in self._runs}

    def _furthest(self, rules: Rules) -> Run:
        """Return the longest run within the goal: the job's own, or one from the cache."""
        cached, own = self._cache.best_run(rules, self.order.seed, self._goal), self._runs[rules]
        return own if cached.games <= own.games <= self._goal else cached

    def _play(self, rules: Rules, workers: Workers) -> None:
        """Extend one run for a time slice, and cache it."""
        run = before = self._furthest(rules)
        if before.games < self._goal:
            run = extend(before, self._goal, workers, SLICE_SECONDS)
            self._cache.keep_run(run, is_goal=run.games == self._goal)
        with self._lock:
            self._runs[rules] = run
            self._runs[rules] = self._furthest(rules)  # the goal may have fallen meanwhile
            self.work_done += round(budget.cost(run) - budget.cost(before))

    @property
    def _is_studying(self) -> bool:
        return self.order.needs.study is not None and self._findings is None

    def _advance_study(self) -> None:
        """Run the study's next step, and cache its findings once it ends."""
        study = self.order.needs.study
        assert study is not None
        self._findings = self._cache.get(study)
        if self._findings is not None:
            return
        self._study = self._study or study.steps()
        try:
            self.work_done += next(self._study)
        except StopIteration as finished:
            self._findings = finished.value
            self._cache.put(study, finished.value, len(pickle.dumps(finished.value)))

    def _update_status(self) -> None:
        """Set the final goal once the preview is played, and mark the job settled when done."""
        with self._lock:
            if self._at_goal and self._goal < self.order.games and not self._preview:
                self._preview = list(self._runs.values())
                self._set_goal(self._goal_after_preview())
            if self._at_goal and not self._is_studying:
                self.settled.set()

    @property
    def _at_goal(self) -> bool:
        return all(run.games == self._goal for run in self._runs.values())

    def _goal_after_preview(self) -> int:
        if self.order.allowance is not None:
            return self.reach(self.order.allowance)
        games = self.order.games
        return games if self.reach(budget.MOST_WITHOUT_ASKING) == games else self._goal

"""The runs behind one page, from a first look to the last game or to a pause."""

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
    """What a job is asked to do. Equal orders share one job."""

    needs: Needs
    games: int
    seed: int
    allowance: float | None = None  # the work that a click on “Play the rest” has granted


class Job:
    """Runs with the same seed, which all stop at the same number of games, its `goal`.

    The first look tells what the games cost, and so sets a goal that the preview can pay for. If
    that is not all of them, the preview's better estimate decides whether to go on or to pause.
    """

    def __init__(self, order: Order, cache: Cache) -> None:
        self.order, self.game_limit = (
            order,
            CURRENT_LIMIT.get(),
        )  # its turns are held as its first look is
        self.work_done = 0  # the work done for it so far
        self.settled = Event()  # set once it has finished, paused or failed
        self.drawn: Results | None = None  # the last stage that anyone was shown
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
        with self._lock:
            # A run that has to start again, for a goal below its first look, shows that look.
            runs = {k: run if run.games else self._samples[k] for k, run in self._runs.items()}
            return Results(runs, self._goal, self._findings)

    @property
    def paused(self) -> bool:
        return self.settled.is_set() and self._goal < self.order.games

    @cached_property
    def has_long_games(self) -> bool:
        """Whether a single game takes far longer than a turn should."""
        costs = (budget.cost_per_game([sample]) for sample in self._samples.values())
        return max(costs, default=0) > budget.ONE_GAME_SHARE * budget.PREVIEW

    def reach(self, allowance: float) -> int:
        """The games that a paused job would get to with this much work."""
        return max(budget.affordable(self._preview, self.order.games, allowance), self._goal)

    def tasks(self) -> list[Hashable]:
        """What is left to do: the study first, then the runs that are furthest back."""
        with self._lock:
            behind = [run for run in self._runs.values() if run.games < self._goal]
            tasks: list[Hashable] = [self.order.needs.study] if self._is_studying else []
        behind.sort(key=lambda run: run.games)
        return tasks + [(run.rules, run.seed) for run in behind]

    def run_slice(self, task: Hashable, workers: Workers) -> None:
        """Work on one of its tasks for a moment. No two threads may have the same task."""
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
        """Runs pause before a game that is too long. One that was cut is played again if wanted."""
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
        cached, own = self._cache.best_run(rules, self.order.seed, self._goal), self._runs[rules]
        return own if cached.games <= own.games <= self._goal else cached

    def _play(self, rules: Rules, workers: Workers) -> None:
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

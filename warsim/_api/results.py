"""`simulate` and the result that it returns."""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import dataclass

from warsim._api.figures import ResultBase
from warsim._api.progress import progress_bar
from warsim._engine.game.scenario import Scenario, require_scenario, rules_of
from warsim._engine.game.settings import GAMES, SEED
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._engine.running.simulation import extend, no_games, workers_for


def simulate(
    scenario: Scenario,
    *,
    games: int = GAMES.default,
    seed: int = SEED.default,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
) -> Result:
    """Play games 0 to `games - 1`. The result depends on scenario, games and seed alone.

    Args:
        scenario: The deck, the deal and the rules.
        games: How many games to play, up to 10**12.
        seed: Chooses the games, from 0 to 2**53 - 1.
        threads: How many threads play; by default, one for each core. With an `executor`, how
            many of its workers to keep busy; by default, up to 128.
        executor: Plays the games instead of this process's threads, on a cluster for instance.
        progress: Whether to show a progress bar.
    """
    require_scenario(scenario)
    games, start = GAMES.check(games), no_games(rules_of(scenario), SEED.check(seed))
    with workers_for(threads, executor) as workers, progress_bar(progress, games, "games") as watch:
        return Result(scenario, extend(start, games, workers, watch=watch))


def run_of(result: ResultBase) -> Run:
    """The run behind a result, for the rest of warsim."""
    return result.__warsim_run__()


@dataclass(frozen=True, eq=False, repr=False)
class Result(ResultBase):
    """The first `games` games of a scenario and seed. `simulate` makes one.

    Rates are shares of all games. Figures about lengths and wars are over the games that ended
    (wins and draws), and None if none did.
    """

    @property
    def seed(self) -> int:
        """The seed that chose the games."""
        return self._run.seed

    @property
    def shortest_game(self) -> int | None:
        """The shortest game's number, for `replay`. Of equally short games, the first."""
        return self._run.record("shortest")

    @property
    def longest_game(self) -> int | None:
        """The longest game's number, for `replay`. Of equally long games, the first."""
        return self._run.record("longest")

    @property
    def first_exception(self) -> int | None:
        """The first game that breaks the parity law; None also where the law does not apply."""
        return self._run.first_exception

    @property
    def first_cycle(self) -> int | None:
        """The number of the first game that cycles."""
        return self._run.record("first_cycle")

    def estimate(self, figure: str) -> Estimate | None:
        """A figure with its 95% interval.

        There is no interval where every game is the same game, nor for a mean of under 30 games.

        Args:
            figure: `mean`, `odd_share`, or a count whose rate is wanted: `a_wins`, `b_wins`,
                `c_wins` and so on, `draws`, `cycles` or `unfinished`.
        """
        return self._run.estimate(figure)

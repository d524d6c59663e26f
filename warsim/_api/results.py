"""`simulate`, its result, and the figures that a result and a census have in common."""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from warsim._api.progress import progress_bar
from warsim._engine.game.plain import Game
from warsim._engine.game.playing import with_variant
from warsim._engine.game.scenario import Scenario, require_scenario, rules_of
from warsim._engine.game.seats import Side
from warsim._engine.game.settings import GAMES, SEED, Amount, Setting
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._engine.results.run_data import games_by_length, games_by_winner, run_dict, run_frame
from warsim._engine.running.simulation import extend, no_games, workers_for
from warsim._figures.table import HALF_LIFE
from warsim._words.summary import html_summary, plain_summary

_SHARE = Setting("share", "Share", None, Amount(0, 1))


if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, eq=False, repr=False)
class ResultBase:
    """The counts and statistics of some games, which `Result` and `Census` share."""

    scenario: Scenario
    """The deck, the deal and the rules that were played."""
    _run: Run

    @property
    def games(self) -> int:
        """Games played: wins, draws, cycles and unfinished games together."""
        return self._run.games

    @property
    def wins(self) -> dict[Side, int]:
        """Games won by each seat: `a`, `b`, `c`, ..."""
        return self._run.wins

    @property
    def a_wins(self) -> int:
        """Games that A won."""
        return self._run.a_wins

    @property
    def b_wins(self) -> int:
        """Games that B won."""
        return self._run.b_wins

    @property
    def draws(self) -> int:
        """Games that ended with no winner."""
        return self._run.draws

    @property
    def cycles(self) -> int:
        """Games proved to go on for ever, because a position came back."""
        return self._run.cycles

    @property
    def unfinished(self) -> int:
        """Games cut off after `max_rounds` rounds, with no cycle proved."""
        return self._run.unfinished

    @property
    def ended(self) -> int:
        """Games that were won or drawn."""
        return self._run.ended

    @property
    def decided_at_limit(self) -> int:
        """Games that `at_limit="most-cards"` decided, which count among the wins and draws."""
        return self._run.at_limit

    @property
    def mean(self) -> float | None:
        """The mean length, in rounds."""
        return self._run.lengths.mean

    @property
    def variance(self) -> float | None:
        """The population variance of the lengths."""
        return self._run.lengths.variance

    @property
    def median(self) -> int | None:
        """The least length that half the games do not exceed."""
        return self._run.lengths.median

    @property
    def mode(self) -> int | None:
        """The commonest length, or the least of several that are equally common."""
        return self._run.lengths.mode

    @property
    def odd_share(self) -> float | None:
        """The share of games with an odd number of rounds."""
        return self._run.lengths.odd_share

    @property
    def wars_per_game(self) -> float | None:
        """Rounds with at least one tie, per game."""
        return self._run.wars_per_game

    @property
    def cards_laid_per_game(self) -> float | None:
        """The mean length if each round counts the most cards that any one player laid in it."""
        return self._run.cards_laid_per_game

    @property
    def first_out(self) -> dict[int, int]:
        """The number of games by the round in which a player first went out.

        A draw in a war puts everyone out. Games that reach the limit with nobody out are left out.
        """
        return games_by_length(self._run.first_out)

    @property
    def lengths(self) -> dict[int, int]:
        """The number of games of each length."""
        return games_by_length(self._run.lengths)

    @property
    def lengths_by_winner(self) -> dict[str, dict[int, int]]:
        """The number of games of each length, for each winning seat and for `draw`."""
        return games_by_winner(self._run.lengths)

    @property
    def endings(self) -> dict[str, dict[str, int]]:
        """Won games by ending (`card`, `war`, `short-war`), then parity (`even`, `odd`).

        Games decided at the limit have none of these endings, and are left out.
        """
        return self._run.endings

    @property
    def wars_by_depth(self) -> dict[int, int]:
        """Rounds by their number of ties: 1 for a single war, 2 for a double, ..."""
        return self._run.wars_by_depth

    def quantile(self, share: float) -> int | None:
        """The least length that a share of the games do not exceed.

        Args:
            share: From 0 to 1; 0.5 gives the median.
        """
        return self._run.lengths.quantile(_SHARE.check(share))

    def to_dict(self) -> dict[str, Any]:
        """The settings, counts and figures as a dict that can be written as JSON."""
        return run_dict(self.scenario, self._run)

    def to_frame(self) -> pd.DataFrame:
        """One row per length that occurred: `length`, `games`, `a_wins`, `b_wins`, ..., `draws`."""
        return run_frame(self._run)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.scenario, self._run))

    def __repr__(self) -> str:
        return plain_summary(self.scenario, self._run)

    def _repr_html_(self) -> str:
        return html_summary(self.scenario, self._run)

    def __warsim_run__(self) -> Run:
        """Return the internal `Run`, which `run_of` needs and which is no public attribute."""
        return self._run


def simulate(
    scenario: Scenario,
    *,
    games: int = GAMES.default,
    seed: int = SEED.default,
    variant: type[Game] | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
) -> Result:
    """Play games 0 to `games - 1`. The result is the same on any threads or executor.

    Args:
        scenario: The deck, the deal and the rules.
        games: How many games to play, up to 10**12.
        seed: Chooses the games, from 0 to 2**53 - 1.
        variant: A subclass of `Game` with rules of your own, which is played in plain Python.
        threads: How many threads play; by default, one for each core. With an `executor`, how
            many of its workers to keep busy; by default, up to 128.
        executor: Plays the games instead of this process's threads, on a cluster for instance.
        progress: Whether to show a progress bar.
    """
    require_scenario(scenario)
    rules = with_variant(rules_of(scenario), variant)
    games, start = GAMES.check(games), no_games(rules, SEED.check(seed))
    with (
        workers_for(threads, executor, is_plain=bool(variant)) as workers,
        progress_bar(progress, games, "games") as watch,
    ):
        return Result(scenario, extend(start, games, workers, watch=watch))


def run_of(result: ResultBase) -> Run:
    """The internal `Run` that a public result wraps."""
    return result.__warsim_run__()


@dataclass(frozen=True, eq=False, repr=False)
class Result(ResultBase):
    """The first `games` games of a scenario and seed. `simulate` makes one.

    Rates are shares of all games. Figures about lengths and wars count only the games that ended
    (wins and draws), and are None if no game ended.
    """

    @property
    def seed(self) -> int:
        """The seed that chose the games."""
        return self._run.seed

    @property
    def variant(self) -> type[Game] | None:
        """The subclass of `Game` that was played, if any."""
        return self._run.rules.variant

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
        """The number of the first game whose length breaks the parity law.

        It is None if no game does, or if the law does not apply to these rules.
        """
        return self._run.first_exception

    @property
    def first_cycle(self) -> int | None:
        """The number of the first game that cycles."""
        return self._run.record("first_cycle")

    @property
    def half_life(self) -> Estimate | None:
        """How many more rounds it takes for half of the long games to end, with a 95% interval.

        It is None if under 50 games are long, or if their lengths do not fall off exponentially.
        Games that never end are left out.
        """
        return HALF_LIFE.estimate(self._run)

    def estimate(self, figure: str) -> Estimate | None:
        """A figure with its 95% interval.

        There is no interval where every game is the same game, nor for a mean of under 30 games.

        Args:
            figure: `mean`, `odd_share`, or a count whose rate is wanted: `a_wins`, `b_wins`,
                `c_wins` and so on, `draws`, `cycles` or `unfinished`.
        """
        return self._run.estimate(figure)

"""`sweep`: a row of figures for each combination of some settings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import islice, product
from math import prod
from typing import TYPE_CHECKING, Any

from warsim._api.progress import progress_bar
from warsim._engine.game.plain import Game
from warsim._engine.game.playing import with_variant
from warsim._engine.game.scenario import Scenario, require_scenario, rules_of
from warsim._engine.game.settings import (
    DEAL,
    DECK,
    GAMES,
    REGULAR_DECK,
    SEED,
    SETTINGS,
    CardList,
    HandsList,
    by_name,
)
from warsim._engine.results.run import NO_WINNER, Run
from warsim._engine.results.run_data import add_variant_column
from warsim._engine.running.pieces import Watcher, unwatched
from warsim._engine.running.simulation import extend, no_games
from warsim._engine.running.workers import Workers, workers_for
from warsim._errors import SettingError, clash, did_you_mean, join_words, refusal
from warsim._figures import table
from warsim._input.links import PRESET
from warsim._input.repair import changed

if TYPE_CHECKING:
    import pandas as pd

MOST_COMBINATIONS = 10_000
SWEEPABLE = by_name(PRESET) | SETTINGS
_LEADING = ("games", table.MEAN.key, table.MEDIAN.key, table.ODD_SHARE.key)

Row = dict[str, Any]


def sweep(
    scenario: Scenario,
    settings: Mapping[str, Iterable[Any]],
    *,
    games: int = GAMES.default,
    seed: int = SEED.default,
    variant: type[Game] | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
) -> pd.DataFrame:
    """What `simulate` gives for each combination of some settings, as a row for each.

    The columns are the swept settings; `games`, `mean`, `median` and `odd_share`; rates such as
    `a_win_rate`; the 95% intervals, such as `mean_low` and `mean_high`; and the counts. A
    combination that cannot be dealt has no figures, and the last column, `problem`, says why.
    `odd_share` counts every game that ended. `played_out_odd_share`, which the dashboard and the
    terminal show, leaves out those that were decided at the round limit.

    Args:
        scenario: The settings that stay as they are.
        settings: The values of each setting to sweep, such as `{"cards_down": range(11)}`. The
            last setting changes fastest. There may be up to 10,000 combinations.
        games: How many games to play of each combination.
        seed: Chooses the games, from 0 to 2**53 - 1.
        variant: A subclass of `Game` with rules of your own, which is played in plain Python.
        threads: How many threads play, as for `simulate`.
        executor: Plays the games instead of this process's threads, on a cluster for instance.
        progress: Whether to show a progress bar.
    """
    games, seed = GAMES.check(games), SEED.check(seed)
    plan = plan_sweep(scenario, settings, variant)
    with (
        workers_for(threads, executor, is_plain=bool(variant)) as workers,
        progress_bar(progress, games * len(plan.playable), "games") as watch,
    ):
        return plan.frame(row for row, _ in plan.runs(games, seed, workers, watch))


@dataclass(frozen=True)
class Sweep:
    """A planned sweep: each combination of values, with its scenario or else an error message."""

    names: tuple[str, ...]
    combinations: list[tuple[tuple[Any, ...], Scenario | str]]
    variant: type[Game] | None

    def __len__(self) -> int:
        return len(self.combinations)

    @property
    def playable(self) -> list[Scenario]:
        """The scenarios of the combinations that are valid."""
        return [found for _, found in self.combinations if isinstance(found, Scenario)]

    @property
    def columns(self) -> list[str]:
        """The table's column names, which cover every seat of the game with most players."""
        largest = max(self.playable, key=lambda found: found.players, default=Scenario())
        figures = _figures(no_games(rules_of(largest), 0))
        rest = [name for name in figures if name not in _LEADING]
        rest.sort(key=lambda name: (_is_count(name), name.endswith(("_low", "_high"))))
        return [*self.names, *_LEADING, *rest, "problem"]

    def runs(
        self, games: int, seed: int, workers: Workers, watch: Watcher = unwatched
    ) -> Iterator[tuple[Row, Run | None]]:
        """Play each combination in order, and yield its row and its run, or None if invalid."""
        empty = dict.fromkeys(self.columns)
        for values, found in self.combinations:
            row = empty | dict(zip(self.names, values, strict=True))
            if isinstance(found, str):
                yield row | {"problem": found}, None
            else:
                rules = with_variant(rules_of(found), self.variant)
                try:
                    run = extend(no_games(rules, seed), games, workers, watch=watch)
                except Exception as error:
                    error.add_note(f"The sweep had come to {found!r}.")
                    raise
                yield row | _figures(run), run

    def frame(self, rows: Iterable[Row]) -> pd.DataFrame:
        """Build the DataFrame. Counts are nullable integers, and other figures are floats."""
        import pandas as pd

        frame = pd.DataFrame(list(rows), columns=self.columns)
        figures = self.columns[len(self.names) : -1]
        kinds = {name: "Int64" if _is_count(name) else "float" for name in figures}
        return add_variant_column(frame.astype(kinds), self.variant)


def plan_sweep(
    scenario: Scenario, settings: Mapping[str, Iterable[Any]], variant: type[Game] | None = None
) -> Sweep:
    """Build the scenario of every combination, without playing any.

    A value that is wrong in every combination raises `SettingError` at once.
    """
    require_scenario(scenario)
    with_variant(rules_of(scenario), variant)
    if not isinstance(settings, Mapping) or not settings:
        reason = "must map settings to their values, as in {'cards_down': range(4)}."
        raise refusal("settings", settings, reason)
    values = {name: _values(name, given) for name, given in settings.items()}
    if (size := prod(map(len, values.values()))) > MOST_COMBINATIONS:
        raise _too_many(values, f"{size:,}")

    def combine(combination: tuple[Any, ...]) -> Scenario | str:
        try:
            swept = dict(zip(values, combination, strict=True))
            _refuse_overridden(found := changed(scenario, swept), swept)
            return found
        except SettingError as error:
            return str(error)

    combinations = [(each, combine(each)) for each in product(*values.values())]
    return Sweep(tuple(values), combinations, variant)


def _refuse_overridden(scenario: Scenario, swept: Mapping[str, Any]) -> None:
    """Raise if a swept setting has no effect, because exact hands or a deck replace it.

    `Scenario` does not catch this when the swept value is the setting's default.
    """
    for name, value in swept.items():
        if rules_of(scenario).deal.exact and name in DECK | DEAL and isinstance(value, int | str):
            raise refusal(name, value, "the typed hands are the deck and the deal.")
        if scenario.deck and name in REGULAR_DECK:
            reason = "a deck of your own takes the place of ranks, suits and jokers."
            raise clash({name: value, "deck": scenario.deck}, reason)


def _values(name: str, given: object) -> list[Any]:
    """Check the values given for one swept setting, and return them as a list."""
    if name not in SWEEPABLE:
        hint = did_you_mean(str(name), SWEEPABLE)
        raise refusal(name, given, f"cannot be swept.{hint} Known: {', '.join(SWEEPABLE)}.")
    several = [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
    values = list(islice(several, MOST_COMBINATIONS + 1))  # it may have no end
    if len(values) > MOST_COMBINATIONS:
        raise _too_many([name], f"over {MOST_COMBINATIONS:,}")
    if not values:
        raise refusal(name, given, "a sweep needs at least one value of each setting.")
    setting = SWEEPABLE[name]
    if isinstance(setting.kind, CardList | HandsList):  # only a scenario can check cards
        return values
    return list(map(setting.check, values))


def _too_many(names: Iterable[str], size: str) -> SettingError:
    reason = f"that is {size} combinations, and a sweep has at most {MOST_COMBINATIONS:,}."
    return refusal("settings", join_words(names, "and"), reason)


def _figures(run: Run) -> Row:
    """Return a run's figures by column name."""
    per_game = table.estimates_of(run, [table.WARS_PER_GAME, table.CARDS_LAID_PER_GAME])
    row = table.run_row(run) | {
        name: estimate and estimate.value for name, estimate in per_game.items()
    }
    del row["seed"]
    return row


def _is_count(column: str) -> bool:
    return column in ("games", *NO_WINNER) or column.endswith("_wins")

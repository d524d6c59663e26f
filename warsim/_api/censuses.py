"""`census` and the exact counts that it returns."""

from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

from warsim._api.progress import progress_bar
from warsim._api.results import ResultBase
from warsim._engine.game.scenario import Scenario, require_scenario, rules_of
from warsim._engine.results.run_data import run_dict
from warsim._engine.running.census import deals_to_play, record_deal, take_census
from warsim._engine.running.workers import workers_for

# These keys of a result's JSON only make sense for a random sample of numbered games.
_NOT_IN_A_CENSUS = (
    "seed", "intervals", "shortest_game", "longest_game", "first_exception", "first_cycle",
)  # fmt: skip


def census(
    scenario: Scenario,
    *,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
) -> "Census":
    """Play every deal once, for exact counts. A deal is a distinct order of the deck's ranks.

    A random pickup, a card that someone is sure of, or over 10**12 deals raise `SettingError`.

    Args:
        scenario: The deck, the deal and the rules.
        threads: How many threads play, as for `simulate`.
        executor: Plays the deals instead of this process's threads, on a cluster for instance.
        progress: Whether to show a progress bar.
    """
    require_scenario(scenario)
    deals = deals_to_play(scenario)
    with workers_for(threads, executor) as workers, progress_bar(progress, deals, "deals") as watch:
        return Census(scenario, take_census(rules_of(scenario), workers, watch))


@dataclass(frozen=True, eq=False, repr=False)
class Census(ResultBase):
    """Every deal of a scenario, played once, so that `games` is the number of deals.

    It has the figures of a `Result`, but they are exact: there is no seed and no interval.
    """

    @property
    def longest(self) -> Scenario | None:
        """The longest game that ends, as exact hands that `replay` takes."""
        return record_deal(self.scenario, self._run, "longest")

    @property
    def endless(self) -> Scenario | None:
        """A game that never ends, as exact hands that `replay` takes; None if none cycles."""
        return record_deal(self.scenario, self._run, "first_cycle")

    def to_dict(self) -> dict[str, Any]:
        """Return all counts for JSON, with `longest_hands` and `endless_hands` among them."""
        figures = run_dict(self.scenario, self._run)
        return {name: value for name, value in figures.items() if name not in _NOT_IN_A_CENSUS} | {
            "longest_hands": _hands_of(self.longest),
            "endless_hands": _hands_of(self.endless),
        }


def _hands_of(scenario: Scenario | None) -> list[list[Any]] | None:
    return None if scenario is None else list(map(list, rules_of(scenario).deal.fixed))

"""The interface of a page: the games that it needs, and the results that it is given."""

from collections.abc import Generator, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.game.settings import defaults
from warsim._engine.results.run import Run
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._pages.common.blocks import Sections


class Study(Protocol):
    """A computation other than plain runs, such as a search.

    Equal studies must return equal findings, so that they can be cached.
    """

    def __hash__(self) -> int: ...

    def steps(self) -> Generator[int, None, Any]:
        """Yield the work of each short step, in rounds, and return the findings."""


def findings_of(study: Study) -> Any:
    """Run all the steps of a study, and return its findings."""
    steps = study.steps()
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        return finished.value


class Needs(NamedTuple):
    """The rules that a page needs played, with the link's games and seed, and any study."""

    rules: tuple[Rules, ...]
    study: Study | None = None


def needing(scenarios: Iterable[Scenario], study: Study | None = None) -> Needs:
    """The `Needs` for these scenarios and a study. Scenarios with equal rules share one run."""
    return Needs(tuple(dict.fromkeys(map(rules_of, scenarios))), study)


@dataclass(frozen=True)
class Results:
    """A page's runs and findings so far. Every run has at least one game."""

    runs: Mapping[Rules, Run]
    goal: int  # the games that each run is to reach
    findings: Any = None  # the study's, once it is done

    def __getitem__(self, scenario: Scenario) -> Run:
        return self.runs[rules_of(scenario)]

    @property
    def games(self) -> int:
        """The number of games in the smallest run."""
        return min((run.games for run in self.runs.values()), default=self.goal)

    @property
    def stage(self) -> tuple[object, ...]:
        """A cache key for how far one link's runs and study have got."""
        return self.goal, self.findings is None, *(run.games for run in self.runs.values())


class PageModule(Protocol):
    """A page, or one question of a page: the games that it needs, and its content from them."""

    def needs(self, link: Link, /) -> Needs: ...

    def content(self, link: Link, results: Results, /) -> Sections: ...


def view_of(link: Link) -> dict[str, Any]:
    """The page's own settings, with those that the link leaves out at their defaults."""
    return defaults(PAGES[link.page].view) | dict(link.view)

"""What a page asks for, and what it is given."""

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
    """Work other than plain runs, such as a search. Equal studies have equal findings."""

    def __hash__(self) -> int: ...

    def steps(self) -> Generator[int, None, Any]:
        """Yield the work of each short step, in rounds, and return the findings."""


def findings_of(study: Study) -> Any:
    """Do a study from start to finish."""
    steps = study.steps()
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        return finished.value


class Needs(NamedTuple):
    """The games behind a page. Each of the rules is played with the link's games and seed."""

    rules: tuple[Rules, ...]
    study: Study | None = None


def needing(scenarios: Iterable[Scenario], study: Study | None = None) -> Needs:
    return Needs(tuple(dict.fromkeys(map(rules_of, scenarios))), study)


@dataclass(frozen=True)
class Results:
    """What has been played so far: at least one game of every run."""

    runs: Mapping[Rules, Run]
    goal: int  # the games that each run is to reach
    findings: Any = None  # the study's, once it is done

    def __getitem__(self, scenario: Scenario) -> Run:
        return self.runs[rules_of(scenario)]

    @property
    def games(self) -> int:
        """The games that every run has reached."""
        return min((run.games for run in self.runs.values()), default=self.goal)

    @property
    def stage(self) -> tuple[object, ...]:
        """Equal for the same results of one link."""
        return self.goal, self.findings is None, *(run.games for run in self.runs.values())


class PageModule(Protocol):
    """A page, or one question of a page: the games that it needs, and what it says of them."""

    def needs(self, link: Link, /) -> Needs: ...

    def content(self, link: Link, results: Results, /) -> Sections: ...


def view_of(link: Link) -> dict[str, Any]:
    """The page's own settings, with those that the link leaves out at their defaults."""
    return defaults(PAGES[link.page].view) | dict(link.view)

"""A census for a page: in short steps, and only if it is cheap enough."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Literal

from warsim._analysis.statistics.sampling import STEP_WORK
from warsim._engine.game.rules import Rules
from warsim._engine.results.run import Run
from warsim._engine.results.tally import Tally
from warsim._engine.running.census import count_deals, play_deals
from warsim._engine.running.simulation import probe

GAMES_TO_JUDGE_COST = 1_000
# The sample can miss a few very long games. A census that costs this much more is given up.
CENSUS_OVERRUN = 2


@dataclass(frozen=True)
class CensusStudy:
    rules: Rules
    work: int

    @property
    def may_fit(self) -> bool:
        """Whether there is a census, and the work pays at least for dealing it."""
        deals = count_deals(self.rules)
        return deals is not None and deals * self.rules.deck.size <= self.work

    def steps(self) -> Generator[int, None, Run | Literal[False]]:
        """The whole census, or False: a part of one is not a sample."""
        deals = count_deals(self.rules) or 0
        sample = probe(self.rules, 0, min(deals, GAMES_TO_JUDGE_COST), STEP_WORK)
        yield sample.work
        if not self.may_fit or deals * sample.tally.work_per_game > self.work:
            return False
        tally = Tally.empty(self.rules.players)
        while tally.games < deals:
            if tally.work > CENSUS_OVERRUN * self.work:
                return False
            step = play_deals(self.rules, tally.games, deals, STEP_WORK)
            tally = Tally.total([tally, step])
            yield step.work
        return Run(self.rules, 0, tally, is_census=True)

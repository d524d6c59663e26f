"""Work other than plain runs, in short steps and within a budget that is counted in rounds."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from warsim._engine.game.rules import Rules
from warsim._engine.results.game_rows import GameRows
from warsim._engine.results.run import Run
from warsim._engine.results.tally import Tally
from warsim._engine.running.census import count_deals, play_deals
from warsim._engine.running.simulation import probe

# A core does about 250 million in a second. The default number of games gets the least.
LEAST_WORK, MOST_WORK = 100_000_000, 1_000_000_000
# Little enough to do while a page is being drawn.
FIRST_SAMPLE_WORK = 2_000_000
WORK_PER_GAME = 1_000
STEP_WORK = 8_000_000
# Very short games cost more to count than to play, so their number is bounded too.
STEP_GAMES, MOST_GAMES = 2**14, 1_000_000

GAMES_TO_JUDGE_COST = 1_000
# The sample can miss a few very long games. A census that costs this much more is given up.
CENSUS_OVERRUN = 2


def work_for(games: int) -> int:
    """What a study may spend. Asking for more games buys more, up to a few CPU seconds."""
    return min(max(games * WORK_PER_GAME, LEAST_WORK), MOST_WORK)


def rounded_down(games: float) -> int:
    """To one digit and zeros, since visitors see this number. One at least."""
    digits = str(max(int(games), 1))
    return int(digits[0].ljust(len(digits), "0"))


def rows_within(rules: Rules, seed: int, games: range, work: int) -> Iterator[GameRows]:
    """These games in order, a step at a time, until the work is used up."""
    from warsim._engine.calls.batches import log_batch  # Numba takes a while to import

    first = games.start
    while first < games.stop and work > 0:
        stop = min(first + STEP_GAMES, games.stop)
        rows = log_batch(rules, seed, first, stop, min(work, STEP_WORK))
        first, work = first + rows.games, work - rows.work
        yield rows


def runs_within(
    family: Sequence[Rules], seed: int, games: int, work: int
) -> Generator[int, None, list[Run]]:
    """The same number of games of each: about as many as the work pays for, and one at least."""
    from warsim._engine.calls.batches import play_batch

    games = 1 if all(rules.is_one_game for rules in family) else min(games, MOST_GAMES)
    tallies, played, goal = dict.fromkeys(family, Tally()), 0, 1
    while played < goal:
        for rules in family:
            while tallies[rules].games < goal:
                step = play_batch(rules, seed, tallies[rules].games, goal, STEP_WORK)
                tallies[rules] = Tally.total([tallies[rules], step])
                yield step.work
        played, spent = goal, sum(tally.work for tally in tallies.values())
        # Tenfold at most, since a few games say little of what the long ones cost.
        goal = min(games, 10 * played, rounded_down(work * played / spent))
    return [Run(rules, seed, tallies[rules]) for rules in family]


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

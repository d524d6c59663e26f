"""Helpers for studies: a page's computations other than plain runs.

A study works in short steps, within a budget of work that is counted in rounds.
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from warsim._engine.game.rules import Rules
from warsim._engine.results.game_rows import GameRows
from warsim._engine.results.run import Run
from warsim._engine.results.tally import Tally
from warsim._engine.running.census import count_deals, play_deals
from warsim._engine.running.simulation import probe

# The limits of a study's budget, in rounds. A core plays about 250 million in a second.
LEAST_WORK, MOST_WORK = 100_000_000, 1_000_000_000
# A budget that is small enough to spend while a page is being drawn.
FIRST_SAMPLE_WORK = 2_000_000
WORK_PER_GAME = 1_000
STEP_WORK = 8_000_000
# Very short games cost more to count than to play, so their number is bounded too.
STEP_GAMES, MOST_GAMES = 2**14, 1_000_000

GAMES_TO_JUDGE_COST = 1_000
# A census is abandoned at this multiple of its budget. Its cost is estimated from a sample,
# which can miss a few very long games.
CENSUS_OVERRUN = 2


def work_for(games: int) -> int:
    """A study's budget of work. It grows with the link's games, up to a few CPU seconds."""
    return min(max(games * WORK_PER_GAME, LEAST_WORK), MOST_WORK)


def rounded_down(games: float) -> int:
    """Round a number of games down to one significant digit, and to no less than 1."""
    digits = str(max(int(games), 1))
    return int(digits[0].ljust(len(digits), "0"))


def rows_within(rules: Rules, seed: int, games: range, work: int) -> Iterator[GameRows]:
    """Play these games in order and yield their rows in batches, until the work is used up."""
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
    """Play the same number of games under each of the rules, and return the runs.

    That number is at least 1, at most `games`, and about what the budget `work` allows. The
    generator yields the work of each step.
    """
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
        # Grow at most tenfold, since a few games say little about the cost of the long ones.
        goal = min(games, 10 * played, rounded_down(work * played / spent))
    return [Run(rules, seed, tallies[rules]) for rules in family]


@dataclass(frozen=True)
class CensusStudy:
    """A study that plays every deal of a small deck, if that fits the budget `work`."""

    rules: Rules
    work: int

    @property
    def may_fit(self) -> bool:
        """Whether the rules allow a census, and the budget covers at least dealing it."""
        deals = count_deals(self.rules)
        return deals is not None and deals * self.rules.deck.size <= self.work

    def steps(self) -> Generator[int, None, Run | Literal[False]]:
        """Play the census and return its run, or return False if it exceeds the budget.

        A partial census is discarded, because it is not a random sample.
        """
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

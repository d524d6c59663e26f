"""What a visitor wishes of a game, and how near some games come to it."""

from typing import NamedTuple

from warsim._engine.results.estimate import Estimate, share_estimate
from warsim._engine.results.run import Run

IN_TIME = 0.9  # the share of games that should be over in time
POINTS_OFF = 3  # how far A's chance may be from the wish, in percentage points
EVEN = 50  # stands for as often as the others, however many they are


class Wish(NamedTuple):
    rounds: int  # that there is time for
    chance: int  # A's, in percent

    def in_time(self, run: Run) -> Estimate:
        """The share of games that are over in time, by the time limit or by themselves."""
        lengths = run.lengths
        return share_estimate(int(lengths.counts[lengths.values <= self.rounds].sum()), run.games)

    def advantage(self, players: int) -> float:
        """How far the wish is above an equal share of the wins."""
        return 0 if self.chance == EVEN else (self.chance - 100 / players) / 100

    def excess(self, run: Run) -> float:
        """A's chance less the wish. An even game goes by the wins, since draws lower everyone's."""
        if self.chance == EVEN:
            players = run.rules.players
            return (players * run.a_wins - run.won) / (players * run.games)
        return (100 * run.a_wins - self.chance * run.games) / (100 * run.games)

    def has_its_chance(self, run: Run) -> bool:
        return abs(self.excess(run)) <= POINTS_OFF / 100

    def is_met_by(self, run: Run) -> bool:
        return self.in_time(run).value >= IN_TIME and self.has_its_chance(run)

"""Whether a class's games could be luck, and whether they look like the computer's."""

from dataclasses import dataclass
from functools import cached_property

from warsim._analysis.real_cards.chances import (
    Chances,
    Usual,
    as_lopsided,
    binomial,
    usual_average,
    usual_count,
)
from warsim._engine.results.lengths import Lengths

# What happens to fewer classes than this is called rare.
RARE = 0.05
FEWEST_CLASS_GAMES = 10
# The computer's figures count as known once it has played this many games for each of the class's.
YARDSTICK = 50


@dataclass(frozen=True)
class Verdict:
    """Both need a game at least."""

    lengths: tuple[int, ...]
    computer: Lengths

    @property
    def games(self) -> int:
        return len(self.lengths)

    @property
    def odd(self) -> int:
        return sum(length % 2 for length in self.lengths)

    @property
    def even(self) -> int:
        return self.games - self.odd

    @property
    def average(self) -> float:
        return sum(self.lengths) / self.games

    @property
    def is_too_early(self) -> bool:
        return self.games < FEWEST_CLASS_GAMES

    @property
    def by_coin(self) -> float:
        """How often a fair coin is at least as lopsided as the class."""
        return as_lopsided(self.games, self.even)

    @property
    def computer_games_needed(self) -> int:
        return YARDSTICK * max(self.games, FEWEST_CLASS_GAMES)

    @property
    def has_yardstick(self) -> bool:
        return self.computer.games >= self.computer_games_needed

    @cached_property
    def odd_chances(self) -> Chances:
        """The chance of each number of odd games, in a class whose games are the computer's."""
        return binomial(self.games, self.computer.odd / self.computer.games)

    @cached_property
    def usual_odd(self) -> Usual:
        return usual_count(self.odd_chances, RARE / 2)

    @cached_property
    def usual_average(self) -> Usual:
        """It takes what the odd count leaves of `RARE`, so the two together stay within that."""
        return usual_average(self.computer, self.games, RARE - self.usual_odd.outside)

    @property
    def is_usual(self) -> bool:
        return self.usual_odd.holds(self.odd) and self.usual_average.holds(self.average)

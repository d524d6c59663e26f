"""With n players, each round takes one from every card count, modulo n: a clock of n hours."""

from dataclasses import dataclass
from functools import cached_property

from warsim._analysis.parity.lead import comb_window
from warsim._engine.game.seats import Side
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.lengths import Lengths
from warsim._engine.results.run import Run

# The beat shows once it has this much of the way from what luck would give to all the games.
CLEAR_BEAT = 0.2


@dataclass(frozen=True)
class Clock:
    """It counts the games that ended, by the round in which a player first went out.

    An hour is named by its first round, so with four players, hour 1 is rounds 1, 5, 9, ...
    """

    run: Run

    @property
    def hours(self) -> range:
        return range(1, self.run.rules.players + 1)

    @property
    def exits(self) -> Lengths:
        return self.run.first_out

    @property
    def games(self) -> int:
        return self.exits.games

    def hour_of(self, number: int) -> int:
        return (number - 1) % len(self.hours) + 1

    @cached_property
    def due(self) -> dict[int, list[Side]]:
        """The hours at which a starting hand can run out, each with the seats that have one."""
        due: dict[int, list[Side]] = {}
        for seat, size in zip(self.run.rules.seats, self.run.rules.deal.sizes, strict=True):
            due.setdefault(self.hour_of(size), []).append(seat)
        return due

    def share_at(self, *hours: int) -> Estimate | None:
        after_hour = (self.exits.values - 1) % len(self.hours)
        games = sum(int(self.exits.counts[after_hour == hour - 1].sum()) for hour in hours)
        return self.run.share(games, self.games)

    @property
    def on_beat(self) -> Estimate | None:
        """The share of games whose first exit comes at an hour that is due."""
        return self.share_at(*self.due)

    @property
    def by_luck(self) -> float:
        """What that share would be if no hour were special."""
        return len(self.due) / len(self.hours)

    @property
    def has_room(self) -> bool:
        """Whether every starting hand can fight a war of one whole turn of the clock.

        If not, many go out in their first war, and are on the beat only by accident.
        """
        rules = self.run.rules
        return not rules.deck.can_tie or min(rules.deal.sizes) > rules.players

    @property
    def shows(self) -> bool:
        """Whether the rules keep the beat, and the games bear it out."""
        share = self.on_beat
        if not (self.run.rules.keeps_clock and self.has_room) or share is None or share.low is None:
            return False
        return share.low > self.by_luck + CLEAR_BEAT * (1 - self.by_luck)

    @property
    def comb(self) -> dict[int, int]:
        return comb_window(self.exits.values, self.exits.counts)

"""The round in which a player first goes out, counted modulo the number of players.

With n players, a round without a war lowers every card count by one, modulo n. So a player can
run out only in a round that equals their starting hand, modulo n. Those rounds are the beat.
"""

from dataclasses import dataclass
from functools import cached_property

from warsim._engine.game.seats import Side
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.lengths import Lengths
from warsim._engine.results.run import Run
from warsim._figures.evidence import FEWEST_GAMES
from warsim._figures.parity import comb_window

# A beat is clear if its share is this far along the way from what luck would give to 100%.
CLEAR_BEAT = 0.2


@dataclass(frozen=True)
class Clock:
    """A run's games, grouped by the hour of the round in which a player first went out.

    A round's hour is its number modulo the number of players, counted from 1. With four players,
    hour 1 is rounds 1, 5, 9 and so on.
    """

    run: Run

    @property
    def hours(self) -> range:
        return range(1, self.run.rules.players + 1)

    @property
    def first_exits(self) -> Lengths:
        """The number of games in which a player first went out in each round."""
        return self.run.first_out

    @property
    def games(self) -> int:
        """The number of games that ended with someone out. The shares here are shares of these."""
        return self.first_exits.games

    def hour_of(self, number: int) -> int:
        """Return the hour of a round's number, or of a number of cards."""
        return (number - 1) % len(self.hours) + 1

    @cached_property
    def beat_hours(self) -> dict[int, list[Side]]:
        """The hours at which a starting hand can run out, each with the seats that have one."""
        seats_by_hour: dict[int, list[Side]] = {}
        for seat, size in zip(self.run.rules.seats, self.run.rules.deal.sizes, strict=True):
            seats_by_hour.setdefault(self.hour_of(size), []).append(seat)
        return seats_by_hour

    def share_at(self, *hours: int) -> Estimate | None:
        """Return the share of games in which a player first goes out at one of these hours."""
        exits = self.first_exits
        exit_hours = (exits.values - 1) % len(self.hours) + 1
        games = sum(int(exits.counts[exit_hours == hour].sum()) for hour in hours)
        return self.run.share(games, self.games)

    @property
    def on_beat(self) -> Estimate | None:
        """The share of games in which a player first goes out on the beat."""
        return self.share_at(*self.beat_hours)

    @property
    def on_beat_by_luck(self) -> float:
        """The share of games that would be on the beat if all hours were equally likely."""
        return len(self.beat_hours) / len(self.hours)

    @property
    def hands_fit_a_war(self) -> bool:
        """Whether every starting hand can finish the smallest war that keeps the beat.

        If not, many players go out in their first war, and are on the beat only by accident.
        """
        rules = self.run.rules
        return not rules.deck.can_tie or min(rules.deal.sizes) > rules.players

    @property
    def has_clear_beat(self) -> bool:
        """Whether the rules keep the beat, and clearly more games are on it than by luck."""
        share, luck = self.on_beat, self.on_beat_by_luck
        if not (self.run.rules.keeps_clock and self.hands_fit_a_war) or self.games < FEWEST_GAMES:
            return False
        return bool(share and share.low and share.low > luck + CLEAR_BEAT * (1 - luck))

    @property
    def comb(self) -> dict[int, int]:
        """The number of games by round, for the neighbouring rounds with most first exits."""
        return comb_window(self.first_exits.values, self.first_exits.counts)

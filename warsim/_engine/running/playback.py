"""Random access to one game: the kernel jumps to a round, and the plain game plays on."""

from __future__ import annotations

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from warsim._cards.card import Cards
from warsim._engine.game import playing
from warsim._engine.game.plain import Player
from warsim._engine.game.rounds import Round
from warsim._engine.game.rules import Rules
from warsim._engine.game.seats import Outcome, Side
from warsim._engine.results.tally import Counts
from warsim._engine.running.engines import engine_for

if TYPE_CHECKING:
    from warsim._engine.calls.seeking import Survey

# A search for a war or an exit samples this many rounds of a range, and then narrows the range.
_SEARCH_STOPS = 4096


class Holding(NamedTuple):
    """One player's cards at some moment."""

    hand: Cards  # top card first
    pile: Cards  # won cards, which are shuffled before they are played


@dataclass(frozen=True)
class Playback:
    """Game `number` of the run with this seed. Iterating over it plays its rounds in Python.

    Where a method takes a number of rounds played, 0 is the deal and `length` is the end.
    """

    rules: Rules
    seed: int
    number: int

    def __iter__(self) -> Iterator[Round]:
        return playing.rounds(playing.start_game(self.rules, self.seed, self.number))

    @property
    def hands(self) -> tuple[Cards, ...]:
        """Each seat's starting hand, top card first."""
        players = playing.start_game(self.rules, self.seed, self.number).players
        return tuple(tuple(player.hand) for player in players)

    @property
    def outcome(self) -> Outcome:
        return self._end[0]

    @property
    def length(self) -> int:
        """Rounds played: to the end, to the proof of a cycle, or to `max_rounds`."""
        return self._end[1]

    @property
    def ending(self) -> str | None:
        """What won the game: `card`, `war` or `short-war`. None if nobody won.

        It is `limit` for every game decided by counting cards at the limit, drawn ones too.
        """
        return self._end[2]

    @property
    def cycle_period(self) -> int | None:
        """The rounds after which a cycle's positions come back."""
        if self.outcome != "cycle":
            return None
        last_saved = 1 << ((self.length - 1).bit_length() - 1)
        return self.length - last_saved

    @cached_property
    def cycle_start(self) -> int | None:
        """The rounds played before the first position that comes back."""
        if (period := self.cycle_period) is None:
            return None

        def comes_back(rounds: int) -> bool:
            return self._holdings_after(rounds) == self._holdings_after(rounds + period)

        return bisect_left(range(self.length - period), True, key=comes_back)

    def rounds(self, first: int, last: int) -> list[Round]:
        """Rounds `first` to `last`, as far as the game has them."""
        first, last = max(first, 1), min(last, self.length)
        if first > last:
            return []
        _, later = self._resume(first - 1)
        rounds = list(islice(later, last - first + 1))
        if last == self.length:  # only the whole game can tell a cycle
            rounds[-1] = replace(rounds[-1], outcome=self.outcome)
        return rounds

    def holdings(self, first: int, last: int) -> dict[int, tuple[Holding, ...]]:
        """Map each of the rounds `first` to `last` to every seat's cards after it."""
        first, last = max(first, 0), min(last, self.length)
        if first > last:
            return {}
        played = max(first - 1, 0)
        players, later = self._resume(played)
        found = {0: _holdings(players)} if first == 0 else {}
        return found | {each.number: _holdings(players) for each in islice(later, last - played)}

    def hands_after(self, rounds: int) -> tuple[Cards, ...]:
        """Return each seat's cards after this many rounds, top first, with any won pile last."""
        if not 0 <= rounds <= self.length:
            raise IndexError(f"The game has {self.length} rounds, not {rounds}.")
        return tuple(hand + pile for hand, pile in self._holdings_after(rounds))

    def counts_after(self, rounds: int) -> tuple[int, ...]:
        """Return how many cards each seat holds after this many rounds."""
        return tuple(map(len, self.hands_after(rounds)))

    def outline(self, points: int) -> dict[int, tuple[int, ...]]:
        """Sample the card counts for a chart: up to `points` evenly spaced rounds, and the last."""
        stops = range(0, self.length, -(-self.length // points))
        counts = map(tuple, self._survey(stops).cards.tolist())
        return dict(zip(stops, counts, strict=True)) | {self.length: self.counts_after(self.length)}

    def next_war(self, after: int) -> int | None:
        """The first round after round `after` that has a tie."""
        return self._first_rise(lambda seen: seen.wars, max(after, 0), self.length)

    @cached_property
    def exits(self) -> dict[Side, int]:
        """The round in which each player went out, earliest first."""
        exits: dict[Side, int] = {}
        found: int | None = 0
        while found is not None and found < self.length:
            after = found
            found = self._first_rise(lambda seen: (seen.cards == 0).sum(1), after, self.length - 1)
            (last,) = self.rounds(found or self.length, found or self.length)
            exits |= dict.fromkeys(last.out, last.number)
        return exits

    @cached_property
    def _end(self) -> tuple[Outcome, int, str | None]:
        return engine_for(self.rules).end_of_game(self.rules, self.seed, self.number)

    def _holdings_after(self, rounds: int) -> tuple[Holding, ...]:
        return self.holdings(rounds, rounds)[rounds]

    def _first_rise(self, count: Callable[[Survey], Counts], low: int, high: int) -> int | None:
        """Find the first round after `low`, up to `high`, in which a running count goes up."""
        while low < high:
            stops = [*range(low, high, -(-(high - low) // _SEARCH_STOPS)), high]
            counts = count(self._survey(stops))
            if counts[-1] == counts[0]:
                break
            found = int(counts.searchsorted(counts[0], side="right"))
            low, high = stops[found - 1], stops[found]
            if high == low + 1:
                return high
        return None

    def _survey(self, stops: Sequence[int]) -> Survey:
        from warsim._engine.calls.seeking import survey

        return survey(self.rules, self.seed, self.number, stops)

    def _resume(self, played: int) -> tuple[Sequence[Player], Iterator[Round]]:
        """Jump to after round `played`, and return the players and an iterator of later rounds.

        Advancing the iterator changes those players' cards.
        """
        if self.rules.variant:  # the kernel cannot find the place, so play up to it
            game = playing.start_game(self.rules, self.seed, self.number)
            later = playing.rounds(game)
            deque(islice(later, played), maxlen=0)
            return game.players, later
        from warsim._engine.calls.seeking import seek

        players, streams = seek(self.rules, self.seed, self.number, played)
        return players, playing.rounds(playing.resume_game(self.rules, players, streams, played))


def _holdings(players: Sequence[Player]) -> tuple[Holding, ...]:
    return tuple(Holding(tuple(player.hand), tuple(player.pile)) for player in players)

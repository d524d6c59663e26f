"""One game of a run, round by round."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import get_args

from warsim._engine.cards import Cards
from warsim._engine.game import Outcome, Round, deal, play, play_on
from warsim._engine.scenario import Scenario, require_scenario
from warsim._engine.settings import GAME, SEED
from warsim._engine.streams import Streams


def replay(scenario: Scenario, *, seed: int = SEED.default, game: int = GAME.default) -> "Replay":
    """Game number `game`, counting from 0, of the run with this seed."""
    require_scenario(scenario)
    return Replay(scenario, SEED.check(seed), GAME.check(game))


@dataclass(frozen=True)
class Replay:
    """One game. Iterate over it for its rounds, which are played as they are asked for."""

    scenario: Scenario
    seed: int
    game: int

    def __iter__(self) -> Iterator[Round]:
        return play(self.scenario, self.seed, self.game)

    @property
    def hands(self) -> tuple[Cards, Cards]:
        """A's and B's starting hands, top card first."""
        a, b = deal(self.scenario, Streams.of_game(self.seed, self.game))
        return tuple(a.hand), tuple(b.hand)

    @property
    def outcome(self) -> Outcome:
        """`a`, `b`, `draw`, `cycle` or `unfinished`."""
        return self._end[0]

    @property
    def length(self) -> int:
        """Rounds played: to the end, to the proof of a cycle, or to `max_rounds`."""
        return self._end[1]

    @property
    def cycle_period(self) -> int | None:
        """The rounds after which a cycle's positions come back."""
        if self.outcome != "cycle":
            return None
        last_saved = 1 << (self.length - 1).bit_length() - 1
        return self.length - last_saved

    @cached_property
    def cycle_start(self) -> int | None:
        """The rounds played before the first position that comes back; 0 is the deal itself."""
        if (period := self.cycle_period) is None:
            return None

        def comes_back(rounds: int) -> bool:
            return self._hands_after(rounds) == self._hands_after(rounds + period)

        return bisect_left(range(self.length - period), True, key=comes_back)

    @cached_property
    def _end(self) -> tuple[Outcome, int]:
        from warsim._engine.kernel.batch import play_batch

        _, last = play_batch(self.scenario, self.seed, self.game, self.game + 1, budget=1)
        return get_args(Outcome)[last.outcome], last.rounds

    def _rounds(self, first: int, last: int) -> list[Round]:
        """Rounds `first` to `last`, as far as the game has them, without playing up to them."""
        from warsim._engine.kernel.seek import seek

        first, last = max(first, 1), min(last, self.length)
        if first > last:
            return []
        position = seek(self.scenario, self.seed, self.game, first - 1)
        rounds = list(islice(play_on(self.scenario, *position, first - 1), last - first + 1))
        if last == self.length:
            rounds[-1] = rounds[-1]._replace(outcome=self.outcome)
        return rounds

    def _a_cards(self, rounds: list[Round]) -> dict[int, int]:
        """A's cards just before these rounds, and after each."""
        before = rounds[0].number - 1
        held = self._rounds(before, before)[0].a_cards if before else self.scenario._deal.a_size
        return {before: held} | {turn.number: turn.a_cards for turn in rounds}

    def _outline(self, points: int) -> dict[int, int]:
        """A's cards after evenly spaced rounds, from the deal to the last round."""
        from warsim._engine.kernel.seek import a_cards_after

        stops = range(0, self.length, -(-self.length // points))
        a_cards = a_cards_after(self.scenario, self.seed, self.game, stops)
        (last,) = self._rounds(self.length, self.length)
        return dict(zip(stops, a_cards, strict=True)) | {last.number: last.a_cards}

    def _hands_after(self, rounds: int) -> tuple[Cards, Cards]:
        from warsim._engine.kernel.seek import seek

        a, b, _ = seek(self.scenario, self.seed, self.game, rounds)
        return tuple(a.hand), tuple(b.hand)

"""`replay` and the game that it returns."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from warsim._cards.card import Cards
from warsim._engine.game.rounds import Round
from warsim._engine.game.scenario import Scenario, require_scenario, rules_of
from warsim._engine.game.seats import Outcome
from warsim._engine.game.settings import GAME, SEED
from warsim._engine.running.playback import Playback


@dataclass(frozen=True)
class Replay:
    """One game. Iterate over it for its rounds, which are played as they are asked for."""

    scenario: Scenario
    """The deck, the deal and the rules."""
    seed: int
    """The seed of the game's run."""
    game: int
    """The game's number in that run, counting from 0."""

    def __iter__(self) -> Iterator[Round]:
        return iter(self._playback)

    @property
    def hands(self) -> tuple[Cards, ...]:
        """Each seat's starting hand, top card first."""
        return self._playback.hands

    @property
    def outcome(self) -> Outcome:
        """The winner's seat, such as `a`, or else `draw`, `cycle` or `unfinished`."""
        return self._playback.outcome

    @property
    def length(self) -> int:
        """Rounds played: to the end, to the proof of a cycle, or to `max_rounds`."""
        return self._playback.length

    @property
    def cycle_period(self) -> int | None:
        """The rounds after which a cycle's positions come back; None if there is no cycle."""
        return self._playback.cycle_period

    @property
    def cycle_start(self) -> int | None:
        """The rounds played before the first position that comes back; 0 is the deal itself."""
        return self._playback.cycle_start

    @cached_property
    def _playback(self) -> Playback:
        return Playback(rules_of(self.scenario), self.seed, self.game)


def replay(scenario: Scenario, *, seed: int = SEED.default, game: int = GAME.default) -> Replay:
    """One of the games that `simulate` plays.

    Args:
        scenario: The deck, the deal and the rules.
        seed: The run's seed, from 0 to 2**53 - 1.
        game: The game's number in that run, counting from 0.
    """
    require_scenario(scenario)
    return Replay(scenario, SEED.check(seed), GAME.check(game))

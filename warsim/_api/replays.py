"""`replay` and the game that it returns."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from warsim._cards.card import Cards
from warsim._engine.game.plain import Game
from warsim._engine.game.playing import with_variant
from warsim._engine.game.rounds import Round
from warsim._engine.game.scenario import Scenario, require_scenario, rules_of
from warsim._engine.game.seats import Outcome
from warsim._engine.game.settings import GAME, SEED
from warsim._engine.results.run_data import add_variant_column
from warsim._engine.running.playback import Playback
from warsim._engine.running.repeatability import require_repeatable_once
from warsim._words.narration import round_row

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, repr=False)
class Replay:
    """One game. Iterate over it for its rounds, which are played as they are asked for."""

    scenario: Scenario
    """The deck, the deal and the rules."""
    seed: int
    """The seed of the game's run."""
    game: int
    """The game's number in that run, counting from 0."""
    variant: type[Game] | None = None
    """The subclass of `Game` that is played, if any."""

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

    def to_frame(self) -> "pd.DataFrame":
        """One row per round: `round`, `a_laid`, ..., `wars`, `winner`, `a_cards`, ..., `outcome`.

        The cards laid are text, such as `K [4] 9`, with those that lay face down in brackets.
        """
        import pandas as pd

        rules = self._playback.rules
        rows = (round_row(rules, each) | {"outcome": each.outcome} for each in self)
        return add_variant_column(pd.DataFrame(rows), self.variant)

    def __repr__(self) -> str:
        variant = f", variant={self.variant.__name__}" if self.variant else ""
        return f"Replay(scenario={self.scenario!r}, seed={self.seed}, game={self.game}{variant})"

    @cached_property
    def _playback(self) -> Playback:
        rules = with_variant(rules_of(self.scenario), self.variant)
        if rules.variant:
            require_repeatable_once(rules, self.seed)
        return Playback(rules, self.seed, self.game)


def replay(
    scenario: Scenario,
    *,
    seed: int = SEED.default,
    game: int = GAME.default,
    variant: type[Game] | None = None,
) -> Replay:
    """One of the games that `simulate` plays.

    Args:
        scenario: The deck, the deal and the rules.
        seed: The run's seed, from 0 to 2**53 - 1.
        game: The game's number in that run, counting from 0.
        variant: A subclass of `Game` with rules of your own, which is played in plain Python.
    """
    require_scenario(scenario)
    rules = with_variant(rules_of(scenario), variant)
    return Replay(scenario, SEED.check(seed), GAME.check(game), rules.variant)

"""Which of the two engines plays some rules: the kernel, or for a variant the plain game."""

from typing import Protocol

from warsim._engine.game.rules import Rules
from warsim._engine.game.seats import Outcome
from warsim._engine.results.game_rows import GameRows
from warsim._engine.results.tally import Tally
from warsim._engine.running import variants


class Engine(Protocol):
    """The functions that both `calls/batches.py` and `running/variants.py` provide."""

    def play_batch(self, rules: Rules, seed: int, first: int, stop: int, budget: int) -> Tally: ...

    def log_batch(
        self, rules: Rules, seed: int, first: int, stop: int, budget: int
    ) -> GameRows: ...

    def end_of_game(
        self, rules: Rules, seed: int, game: int
    ) -> tuple[Outcome, int, str | None]: ...


def engine_for(rules: Rules) -> Engine:
    """Return the module that plays these rules."""
    if rules.variant:
        return variants
    from warsim._engine.calls import batches  # only now, since it loads Numba

    return batches

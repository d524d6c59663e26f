"""A range of games as a table, with a row for each game."""

from dataclasses import dataclass
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from warsim._engine.game.seats import Outcome

# `GameRows.outcome` holds indexes into this: 0 where A won, 1 where B won, and so on.
OUTCOME_NAMES: tuple[Outcome, ...] = get_args(Outcome)


@dataclass(frozen=True, eq=False)
class GameRows:
    """Consecutive games, as one array for each column."""

    game: NDArray[np.int64]
    outcome: NDArray[np.int8]  # see OUTCOME_NAMES
    length: NDArray[np.int32]  # as a replay's: to the end, the proof of a cycle or the limit
    wars: NDArray[np.int32]  # rounds with a tie, in games that never end too
    # A column for each card of `deck.counts`. In single bytes, a hand's total would overflow.
    a_dealt: NDArray[np.int16]
    work: int  # what the games cost, as in a tally

    @property
    def games(self) -> int:
        return len(self.game)

"""One game, played up to chosen rounds."""

import numpy as np
from numpy.typing import NDArray

from warsim._engine.kernel.compiling import entry_point
from warsim._engine.kernel.lanes import pointer
from warsim._engine.kernel.play import NOTHING_SAVED, play_until, start_game
from warsim._engine.kernel.table import Position, Setup


@entry_point
def play_to_stops(
    table: NDArray[np.uint8],
    setup: Setup,
    seed: int,
    game: int,
    stops: NDArray[np.int64],
    seen: NDArray[np.int64],
    wars: NDArray[np.int64],
) -> Position:
    """The position at the last stop. `seen` gets A's cards, B's and the wars so far at each."""
    at = start_game(pointer(table), setup, seed, game)
    for index in range(len(stops)):
        at = play_until(pointer(table), setup, at, stops[index], pointer(wars), NOTHING_SAVED)
        seen[index, 0] = at.hands.a_end - at.hands.top
        seen[index, 1] = at.hands.b_end - at.hands.top
        for depth in range(1, wars[0] + 1):
            seen[index, 2] += wars[depth]
    return at

"""The kernel's entry point for replays, which plays one game up to chosen rounds."""

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from warsim._engine.kernel.compiling import entry_point
from warsim._engine.kernel.crowd import play_crowd_until, start_crowd
from warsim._engine.kernel.lanes import pointer
from warsim._engine.kernel.play import NOTHING_SAVED, play_until, start_game
from warsim._engine.kernel.seats import LIVE, SEAT, cards_left, note_last_two
from warsim._engine.kernel.table import DEEPEST, Setup
from warsim._engine.kernel.war import is_too_long


@entry_point
def play_to_stops(
    table: NDArray[np.uint8],
    setup: Setup,
    seating: NDArray[np.int64],
    crowd: int | None,
    seed: int,
    game: int,
    stops: NDArray[np.int64],
    seen: NDArray[np.int64],
    wars: NDArray[np.int64],
) -> tuple[uint64, uint64]:
    """Play one game, and stop after each of the rounds in `stops`.

    For each stop, a row of `seen` gets the wars so far, and then the cards that each seat holds.
    Returns the streams of shuffles and coins at the last stop, where `seating` locates the hands.
    """
    cards, seats = pointer(table), pointer(seating)
    if crowd is None:
        at = start_game(cards, setup, seed, game)
    else:
        at = start_crowd(cards, setup, seats, crowd, seed, game)
    for index in range(len(stops)):
        if crowd is None:
            at = play_until(cards, setup, at, stops[index], pointer(wars), NOTHING_SAVED)
        else:
            at = play_crowd_until(cards, setup, seats, at, stops[index], pointer(wars))
        if is_too_long(pointer(wars)):
            break
        if seats[LIVE] == 2:
            note_last_two(seats, at.hands)
        for depth in range(1, wars[DEEPEST] + 1):
            seen[index, 0] += wars[depth]
        for place in range(seats[LIVE]):
            seen[index, 1 + seats[SEAT + place]] = cards_left(seats, place)
    return at.hands.stream, at.coins

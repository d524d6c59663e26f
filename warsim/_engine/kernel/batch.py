"""Many games, counted as they are played."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._engine.kernel.codes import Ending, Outcome, Record
from warsim._engine.kernel.compiling import entry_point, inline
from warsim._engine.kernel.lanes import Pointer, choose, pointer, rarely
from warsim._engine.kernel.play import play_out, start_game
from warsim._engine.kernel.table import A, Position, Setup

# Lengths below this have a counter each. Longer games are listed, and few fit in one batch.
DENSE = 4096
NO_RECORD = 2**62


class Counters(NamedTuple):
    """Where a batch is counted. All start at 0, but `records` at NO_RECORD."""

    dense: NDArray[np.int64]  # ended games by length and outcome
    listed: NDArray[np.int64]  # the length and outcome of each longer one
    endings: NDArray[np.int64]  # games won in play, by ending, winner and parity
    at_limit: NDArray[np.int64]  # games decided at the limit, by outcome
    wars: NDArray[np.int64]  # the wars of ended games, by depth
    game_wars: NDArray[np.int64]  # those of the game in play
    records: NDArray[np.int64]  # for each Record, its score and its game


class Log(NamedTuple):
    """A row for each game. With no rows, nothing is logged."""

    games: NDArray[np.int32]  # outcome, length and wars
    a_dealt: NDArray[np.int16]  # how many A was dealt of each card
    columns: NDArray[np.uint8]  # the column of `a_dealt` for each strength


@entry_point
def play_games(
    table: NDArray[np.uint8],
    setup: Setup,
    seed: int,
    first: int,
    stop: int,
    budget: int,
    counters: Counters,
    log: Log,
) -> tuple[int, int, int, int, int, Position]:
    """Play from game `first` until `stop`, or until `budget` work is done.

    Returns the games, cycles, unfinished games, squared wars and work, and the last position.
    """
    dense, listed, endings, at_limit, wars, game_wars, records = counters
    rows, a_dealt, columns = log
    cards, best = pointer(table), pointer(records)
    game = first
    cycles = unfinished = wars_squared = work = long_games = 0
    while True:
        dealt = start_game(cards, setup, seed, game)
        if rarely(len(rows) > 0):
            for place in range(setup.a_size):
                a_dealt[game - first, columns[cards[A + place]]] += 1

        last = play_out(cards, setup, dealt, pointer(game_wars))
        outcome, length = last.outcome, last.rounds
        ended = outcome != Outcome.CYCLE and outcome != Outcome.UNFINISHED
        wars_fought = _move_wars(pointer(game_wars), pointer(wars), ended)
        if rarely(len(rows) > 0):
            row = game - first
            rows[row, 0], rows[row, 1], rows[row, 2] = outcome.value, length, wars_fought

        if ended:
            wars_squared += wars_fought**2
            _update_record(best, Record.SHORTEST.value, length, game)
            _update_record(best, Record.LONGEST.value, -length, game)
            if length < DENSE:
                dense[length, outcome.value] += 1
            else:
                listed[long_games, 0], listed[long_games, 1] = length, outcome.value
                long_games += 1
            if last.ending == Ending.LIMIT:
                at_limit[outcome.value] += 1
            elif outcome != Outcome.DRAW:
                endings[last.ending.value, outcome.value, length & 1] += 1
                _update_parity_records(best, setup, last, game)
        elif outcome == Outcome.CYCLE:
            cycles += 1
            _update_record(best, Record.FIRST_CYCLE.value, 0, game)
        else:
            unfinished += 1

        game += 1
        work += length + setup.a_size + setup.b_size
        if game == stop or work >= budget:
            return game - first, cycles, unfinished, wars_squared, work, last


@inline
def _move_wars(game_wars: Pointer, wars: Pointer, counted: bool) -> int:
    """Clear a game's wars, adding them to the totals if they count; return how many it had."""
    total = 0
    for depth in range(1, game_wars[0] + 1):
        wars[depth] += game_wars[depth] if counted else 0
        total += game_wars[depth]
        game_wars[depth] = 0
    game_wars[0] = 0
    return total


@inline
def _update_parity_records(records: Pointer, setup: Setup, won: Position, game: int) -> None:
    loser_start = setup.b_size if won.outcome == Outcome.A else setup.a_size
    is_exception = (won.rounds + loser_start) % 2 == 1
    record = choose(is_exception, Record.FIRST_EXCEPTION.value, Record.SHORTEST_LAWFUL.value)
    _update_record(records, record, choose(is_exception, 0, won.rounds), game)


@inline
def _update_record(records: Pointer, record: int, score: int, game: int) -> None:
    """The least score holds a record, and of equal scores the first."""
    if score < records[2 * record]:
        records[2 * record], records[2 * record + 1] = score, game

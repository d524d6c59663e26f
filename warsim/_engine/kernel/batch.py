"""Many games, tallied as they are played."""

from typing import get_args

import numpy as np
from numpy.typing import NDArray

from warsim._engine.cards import MAX_DECK
from warsim._engine.game import Outcome
from warsim._engine.kernel.compiling import entry_point, inline
from warsim._engine.kernel.lanes import Pointer, pointer
from warsim._engine.kernel.play import play_out, start_game
from warsim._engine.kernel.table import A_WINS, CYCLE, DRAW, PLAYING, Position, Setup, lay_out
from warsim._engine.rules import Rules
from warsim._engine.tally import ENDINGS, Counts, Records, Tally, merge_lengths

# Lengths below this have a counter each. Longer games are listed, and few fit in one batch.
DENSE = 4096
SHORTEST, LONGEST, SHORTEST_LAWFUL, FIRST_EXCEPTION, FIRST_CYCLE = range(len(Records._fields))
NO_RECORD = 2**62


def play_batch(rules: Rules, seed: int, first: int, stop: int, budget: int) -> Tally:
    """Play from game `first` until `stop`, or until `budget` work is done, if that is sooner."""
    return _play(rules, seed, first, stop, budget)[0]


def end_of_game(rules: Rules, seed: int, game: int) -> tuple[Outcome, int, str | None]:
    """One game's outcome and length, and its ending if it was won."""
    _, last = _play(rules, seed, game, game + 1, budget=1)
    ending = ENDINGS[last.ending] if last.outcome < DRAW else None
    return get_args(Outcome)[last.outcome], last.rounds, ending


def _play(rules: Rules, seed: int, first: int, stop: int, budget: int) -> tuple[Tally, Position]:
    """The games' tally, and the position in which the last one stopped."""
    table, setup = lay_out(rules)
    dense = np.zeros((DENSE, 3), np.int64)
    listed = np.zeros((min(budget // DENSE + 1, stop - first), 2), np.int64)
    endings = np.zeros((len(ENDINGS), 2, 2), np.int64)
    wars, game_wars = np.zeros((2, MAX_DECK + 2), np.int64)
    records = np.full((len(Records._fields), 2), NO_RECORD, np.int64)
    games, cycles, unfinished, wars_squared, work, last = _play_games(
        table, setup, seed, first, stop, budget, dense, listed, endings, wars, game_wars, records
    )

    common = np.flatnonzero(dense[:, 0] | dense[:, 1] | dense[:, 2])
    long_lengths, long_outcomes = listed[listed[:, 0] > 0].T
    lengths, counts = merge_lengths(
        np.concatenate([common, long_lengths]),
        np.concatenate([dense[common], np.eye(3, dtype=np.int64)[long_outcomes]]),
    )
    held = [None if score == NO_RECORD else (score, game) for score, game in records.tolist()]
    depths = tuple(wars[1 : np.flatnonzero(wars).max(initial=0) + 1].tolist())
    tally = Tally(
        games,
        cycles,
        unfinished,
        lengths,
        counts,
        endings,
        depths,
        wars_squared,
        Records(*held),
        work,
    )
    return tally, last


@entry_point
def _play_games(
    table: NDArray[np.uint8],
    setup: Setup,
    seed: int,
    first: int,
    stop: int,
    budget: int,
    dense: Counts,
    listed: Counts,
    endings: Counts,
    wars: Counts,
    game_wars: Counts,
    records: Counts,
) -> tuple[int, int, int, int, int, Position]:
    cards, best = pointer(table), pointer(records)
    game = first
    cycles = unfinished = wars_squared = work = long_games = 0
    while True:
        last = play_out(cards, setup, start_game(cards, setup, seed, game), pointer(game_wars))
        outcome, length = last.outcome, last.rounds
        ended = outcome <= DRAW
        wars_squared += _move_wars(pointer(game_wars), pointer(wars), ended) ** 2
        if ended:
            _update_record(best, SHORTEST, length, game)
            _update_record(best, LONGEST, -length, game)
            if length < DENSE:
                dense[length, outcome] += 1
            else:
                listed[long_games, 0], listed[long_games, 1] = length, outcome
                long_games += 1
        if outcome < DRAW:
            endings[last.ending, outcome, length & 1] += 1
            loser_start = setup.b_size if outcome == A_WINS else setup.a_size
            broken = (length + loser_start) & 1
            _update_record(best, SHORTEST_LAWFUL + broken, length * (1 - broken), game)
        elif outcome == CYCLE:
            cycles += 1
            _update_record(best, FIRST_CYCLE, 0, game)
        elif outcome == PLAYING:
            unfinished += 1

        game += 1
        work += length + setup.a_size + setup.b_size
        if game == stop or work >= budget:
            return game - first, cycles, unfinished, wars_squared, work, last


@inline
def _move_wars(game_wars: Pointer, wars: Pointer, counted: bool) -> int:
    """Clear a game's wars, adding them to the totals if they count; return how many did."""
    total = 0
    for depth in range(1, game_wars[0] + 1):
        wars[depth] += game_wars[depth] * counted
        total += game_wars[depth] * counted
        game_wars[depth] = 0
    game_wars[0] = 0
    return total


@inline
def _update_record(records: Pointer, record: int, score: int, game: int) -> None:
    if score < records[2 * record]:
        records[2 * record], records[2 * record + 1] = score, game

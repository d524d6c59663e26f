"""The kernel's main entry point, which plays many games and counts them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._engine.kernel.codes import Ending, Outcome, Record
from warsim._engine.kernel.compiling import entry_point, inline
from warsim._engine.kernel.crowd import play_crowd_out, start_crowd
from warsim._engine.kernel.hands import next_deal
from warsim._engine.kernel.lanes import Pointer, choose, pointer, rarely
from warsim._engine.kernel.play import play_out, start_game
from warsim._engine.kernel.seats import FIRST_OUT, SEAT, TURNED_UP
from warsim._engine.kernel.table import DEEPEST, WAR_CARDS, A, Position, Setup
from warsim._engine.kernel.war import is_too_long

# Lengths below this have a counter each. Longer games are listed, and few fit in one batch.
DENSE = 4096
NO_RECORD = 2**62
# A card in a long war costs about as much as this many ordinary rounds.
WAR_CARD_WORK = 2


class Counters(NamedTuple):
    """The arrays in which a batch is counted. All start at 0, but `records` at NO_RECORD.

    Outcomes have a column for each seat, and then one for draws.
    """

    dense: NDArray[np.int64]  # ended games by length and outcome
    listed: NDArray[np.int64]  # the length and outcome of each longer one
    dense_outs: NDArray[np.int64]  # the same two for a crowd's first player out
    listed_outs: NDArray[np.int64]
    endings: NDArray[np.int64]  # games won in play, by ending, winner and parity
    at_limit: NDArray[np.int64]  # games decided at the limit, by outcome
    wars: NDArray[np.int64]  # the wars of ended games, by depth
    game_wars: NDArray[np.int64]  # those of the game in play
    records: NDArray[np.int64]  # for each Record, its score and its game


class Totals(NamedTuple):
    """Names for the numbers that `play_games` returns."""

    games: int
    cycles: int
    unfinished: int
    wars_squared: int  # this and the next are of ended games
    cards_laid: int
    rounds: int  # this and the rest are of all games
    all_wars: int
    all_ties: int
    all_war_cards: int
    work: int


class Log(NamedTuple):
    """The arrays in which each game gets a row. If they have no rows, nothing is logged."""

    games: NDArray[np.int32]  # outcome, length, wars and ending
    a_dealt: NDArray[np.int16]  # how many A was dealt of each card
    columns: NDArray[np.uint8]  # the column of `a_dealt` for each strength


@entry_point
def play_games(
    table: NDArray[np.uint8],
    setup: Setup,
    seating: NDArray[np.int64],
    crowd: int | None,
    seed: int,
    first: int,
    stop: int,
    budget: int,
    counters: Counters,
    log: Log,
) -> tuple[int, int, int, int, int, int, int, int, int, int]:
    """Play from game `first` until `stop`, or until `budget` work is done.

    `crowd` is the number of players, or None for two. Numba compiles each case when it is first
    met, and without the other's branches.

    Returns the fields of `Totals` as a plain tuple. Numba crashes the interpreter if it has to
    build a named tuple while a Ctrl-C is pending.
    """
    dense, listed, dense_outs, listed_outs, endings, at_limit, wars, game_wars, records = counters
    rows, a_dealt, columns = log
    cards, seats, best = pointer(table), pointer(seating), pointer(records)
    game, draw_column = first, len(at_limit) - 1
    cycles = unfinished = wars_squared = cards_laid = rounds = work = long_games = late_outs = 0
    all_wars = all_ties = all_war_cards = 0
    while True:
        if crowd is None:
            dealt = start_game(cards, setup, seed, game)
        else:
            dealt = start_crowd(cards, setup, seats, crowd, seed, game)
        if rarely(len(rows) > 0):
            for place in range(setup.a_size):
                a_dealt[game - first, columns[cards[A + place]]] += 1

        if crowd is None:
            last = play_out(cards, setup, dealt, pointer(game_wars))
        else:
            last = play_crowd_out(cards, setup, seats, dealt, pointer(game_wars))
        if is_too_long(pointer(game_wars)):
            break
        length, war_cards, outcome = last.rounds, game_wars[WAR_CARDS], last.outcome.value
        if outcome < Outcome.DRAW.value:
            outcome = seats[SEAT + outcome]
        ended = outcome <= Outcome.DRAW.value
        wars_fought, ties = _move_wars(pointer(game_wars), pointer(wars), ended)
        if rarely(len(rows) > 0):
            row = game - first
            rows[row, 0], rows[row, 1], rows[row, 2] = outcome, length, wars_fought
            rows[row, 3] = last.ending.value

        if ended:
            column = min(outcome, draw_column)
            wars_squared += wars_fought**2
            cards_laid += length + war_cards
            _update_record(best, Record.SHORTEST.value, length, game)
            _update_record(best, Record.LONGEST.value, -length, game)
            if length < DENSE:
                dense[length, column] += 1
            else:
                listed[long_games, 0], listed[long_games, 1] = length, column
                long_games += 1
            if crowd is not None:
                if seats[FIRST_OUT] < DENSE:
                    dense_outs[seats[FIRST_OUT], column] += 1
                else:
                    listed_outs[late_outs, 0], listed_outs[late_outs, 1] = seats[FIRST_OUT], column
                    late_outs += 1
            if last.ending == Ending.LIMIT:
                at_limit[column] += 1
            elif column != draw_column:
                endings[last.ending.value, column, length & 1] += 1
                if crowd is None:
                    _record_parity_exception(best, setup, last, game)
        elif last.outcome == Outcome.CYCLE:
            cycles += 1
            _update_record(best, Record.FIRST_CYCLE.value, 0, game)
        else:
            unfinished += 1

        game += 1
        rounds += length
        all_wars += wars_fought
        all_ties += ties
        all_war_cards += war_cards
        work += _work(length + setup.cards + seats[TURNED_UP], war_cards)
        if game == stop or work >= budget:
            break
        if setup.every_deal:
            next_deal(cards, setup)
    return (
        game - first, cycles, unfinished, wars_squared, cards_laid,
        rounds, all_wars, all_ties, all_war_cards, work,
    )  # fmt: skip


@inline
def _work(usual: int, war_cards: int) -> int:
    """Return a game's work: its `usual` cost, plus extra if its wars laid more cards than that."""
    return usual + WAR_CARD_WORK * max(war_cards - usual, 0)


@inline
def _move_wars(game_wars: Pointer, wars: Pointer, counted: bool) -> tuple[int, int]:
    """Clear a game's wars, adding them to the totals if `counted`. Returns its wars and ties."""
    total = ties = 0
    for depth in range(1, game_wars[DEEPEST] + 1):
        wars[depth] += game_wars[depth] if counted else 0
        total += game_wars[depth]
        ties += depth * game_wars[depth]
        game_wars[depth] = 0
    game_wars[DEEPEST] = game_wars[WAR_CARDS] = 0
    return total, ties


@inline
def _record_parity_exception(records: Pointer, setup: Setup, won: Position, game: int) -> None:
    """Record a won game if it is the first whose length breaks the parity law."""
    loser_start = setup.b_size if won.outcome == Outcome.A else setup.a_size
    is_exception = (won.rounds + loser_start) % 2 == 1
    _update_record(records, Record.FIRST_EXCEPTION.value, choose(is_exception, 0, NO_RECORD), game)


@inline
def _update_record(records: Pointer, record: int, score: int, game: int) -> None:
    """Give the record to this game if its score is lower than the holder's."""
    if score < records[2 * record]:
        records[2 * record], records[2 * record + 1] = score, game

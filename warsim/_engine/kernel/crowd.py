"""Plays a crowd, which is three or more players, until the last two go on in `play.py`.

A game that has been won says `Outcome.A` or `Outcome.B` for the first or the second place, and
`seats[SEAT + place]` says who that is.
"""

from numpy import uint64

from warsim._engine.kernel.chance import game_streams
from warsim._engine.kernel.codes import Ending, Outcome, Pickup
from warsim._engine.kernel.compiling import inline
from warsim._engine.kernel.crowd_war import first_taken, highest, play_crowd_war
from warsim._engine.kernel.lanes import Pointer, count_bits, lanes_of, lowest_bit, rarely, store
from warsim._engine.kernel.play import NOTHING_SAVED, play_out, play_until
from warsim._engine.kernel.seats import (
    END,
    FIRST_OUT,
    LIVE,
    NOBODY,
    SEAT,
    TOP,
    TURNED_UP,
    are_seats_saved,
    cards_left,
    clear_empty_seats,
    deal_round_the_table,
    lay,
    pickup_of,
    richest,
    save_seats,
    seat_last_two,
    take,
)
from warsim._engine.kernel.table import Hands, Pickups, Position, Setup, with_pickups
from warsim._engine.kernel.war import arrange, is_too_long


@inline
def start_crowd(
    table: Pointer, setup: Setup, seats: Pointer, players: int, seed: int, game: int
) -> Position:
    """Deal a game of three or more, and return its first position.

    Until two players are left, the position's `hands` hold only the stream of shuffles.
    """
    shuffles, coins = game_streams(seed, game)
    stream = deal_round_the_table(table, setup, seats, players, shuffles)
    return Position(Outcome.UNFINISHED, Ending.CARD, 0, Hands(0, 0, 0, 0, 0, stream), coins)


@inline
def play_crowd_out(
    table: Pointer, setup: Setup, seats: Pointer, at: Position, wars: Pointer
) -> Position:
    """Play a game of three or more to its end, and return its last position."""
    at = _play_down_to_two(table, setup, seats, at, setup.max_rounds, wars)
    if seats[LIVE] == 2:
        return play_out(table, _for_last_two(setup, seats), at, wars)
    if at.outcome != Outcome.UNFINISHED or not setup.most_cards_wins:
        return at
    winner = richest(seats, (1 << seats[LIVE]) - 1)
    seats[SEAT] = seats[SEAT + max(winner, 0)]
    outcome = Outcome.DRAW if winner == NOBODY else Outcome.A
    return Position(outcome, Ending.LIMIT, at.rounds, at.hands, at.coins)


@inline
def play_crowd_until(
    table: Pointer, setup: Setup, seats: Pointer, at: Position, last_round: int, wars: Pointer
) -> Position:
    """Play until after `last_round` or until the game ends, and return that position."""
    if seats[LIVE] > 2:
        at = _play_down_to_two(table, setup, seats, at, last_round, wars)
    if seats[LIVE] == 2:
        return play_until(table, _for_last_two(setup, seats), at, last_round, wars, NOTHING_SAVED)
    return at


@inline
def _for_last_two(setup: Setup, seats: Pointer) -> Setup:
    """Return the setup with the pickups of the two players who are left."""
    a, b = pickup_of(setup, seats[SEAT]), setup.pickups.b
    has_pile = (a == Pickup.WON_PILE) | (b == Pickup.WON_PILE)
    return with_pickups(setup, Pickups(a, b, has_pile, setup.pickups.can_cycle))


@inline
def _play_down_to_two(
    table: Pointer, setup: Setup, seats: Pointer, at: Position, last_round: int, wars: Pointer
) -> Position:
    """Play until at most two players are left, a cycle is found, or `last_round` is played."""
    outcome, ending, rounds, hands, coins = at
    live, stream = seats[LIVE], hands.stream
    while rounds < last_round and live > 2:
        rounds += 1
        seats[TURNED_UP] += live
        ending, stream, may_be_out = _play_round(table, setup, seats, live, stream, wars)
        if may_be_out and clear_empty_seats(seats) < live:
            live = seats[LIVE]
            seats[FIRST_OUT] = seats[FIRST_OUT] or rounds
        elif is_too_long(wars) or (setup.pickups.can_cycle and are_seats_saved(table, seats)):
            outcome = Outcome.CYCLE
            break
        if setup.pickups.can_cycle and rarely(count_bits(rounds) == 1):
            save_seats(table, seats)
    if live == 2:
        return Position(outcome, ending, rounds, seat_last_two(table, seats, stream), coins)
    if live < 2:
        outcome = Outcome.A if live else Outcome.DRAW
    return Position(outcome, ending, rounds, Hands(0, 0, 0, 0, 0, stream), coins)


@inline
def _play_round(
    table: Pointer, setup: Setup, seats: Pointer, live: int, stream: uint64, wars: Pointer
) -> tuple[Ending, uint64, bool]:
    """Play one round of three or more.

    Returns the `Ending` that it would be if it ended the game, the shuffle stream after it, and
    whether anyone may now have no cards.
    """
    cards = best = 0  # `cards` has a byte for each place
    may_be_out = False
    for place in range(live):
        stream = lay(table, seats, place, 1, stream)
        card = table[seats[TOP + place] - 1]
        cards, best = cards | card << 8 * place, max(best, card)
        may_be_out |= cards_left(seats, place) == 0
    tied = highest(setup, cards, best, (1 << live) - 1)
    if rarely(count_bits(tied) > 1):
        ending, stream = play_crowd_war(table, setup, seats, tied, stream, wars)
        return ending, stream, True

    winner = lowest_bit(tied)
    pickup, target = pickup_of(setup, seats[SEAT + winner]), seats[END + winner]
    first = first_taken(pickup, winner, live)
    # Two shifts, because one of all 64 bits is not defined.
    store(table, target, lanes_of(cards >> 8 * first | cards << 8 << 8 * (live - first - 1)))
    stream = arrange(table, pickup, target, live, stream)
    take(table, seats, winner, live)
    return Ending.CARD, stream, may_be_out

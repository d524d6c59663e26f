"""The memory layout of three or more players' hands, and operations on them.

`seats` has a row for each fact below and a column, a place, for each player still in the game.
When someone goes out, later players move up a place. A set of places is the bits of a number.
Each hand keeps its own region of the table, and unlike the last two, its own top:

               START  TOP         PILE      END
    | played ... | K 4 | 9 3 K 4 8 | Q 2 7 5 | free ...     K and 4 are laid in this round
"""

from numpy import uint64

from warsim._engine.kernel.chance import shuffle, shuffle_in
from warsim._engine.kernel.codes import Pickup
from warsim._engine.kernel.compiling import inline
from warsim._engine.kernel.hands import add_fixed_cards, same, shuffle_pool
from warsim._engine.kernel.lanes import Pointer, choose, rarely
from warsim._engine.kernel.table import (
    DECK,
    HAND_STRIDE,
    MOST_PLAYERS,
    NO_PILE,
    SAVED_A,
    SLIDE_AT,
    A,
    B,
    Hands,
    Setup,
    copy,
)

SEAT, START, TOP, PILE, END, SAVED_SIZE, DEALT, _NOTES = range(0, 8 * MOST_PLAYERS, MOST_PLAYERS)
LIVE = _NOTES  # how many players are still in the game
FIRST_OUT = _NOTES + 1  # the round in which the first went out, or 0
TURNED_UP = _NOTES + 2  # the cards that opened the rounds of three or more
SEATS_SIZE = _NOTES + 3
NOBODY = -1


@inline
def deal_round_the_table(
    table: Pointer, setup: Setup, seats: Pointer, players: int, stream: uint64
) -> uint64:
    """Shuffle and deal to every seat; return the shuffle stream after it."""
    stream = shuffle_pool(table, setup, stream)
    cut = setup.a_size - setup.a_fixed
    copy(table, DECK + setup.pool + setup.a_fixed + setup.b_fixed, A + setup.pool, setup.not_for_a)
    stream = shuffle_in(
        table, A + cut, setup.pool - cut, setup.pool - cut + setup.not_for_a, stream
    )
    for seat in range(players):
        hand, size = seat * HAND_STRIDE, seats[DEALT + seat]
        if seat > 0:
            drawn = size - choose(seat == 1, setup.b_fixed, 0)
            copy(table, A + cut, hand, drawn)
            cut += drawn
        seats[SEAT + seat], seats[TOP + seat], seats[END + seat] = seat, hand, hand + size
        has_pile = pickup_of(setup, seat) == Pickup.WON_PILE
        seats[PILE + seat] = choose(has_pile, hand + size, NO_PILE)
    seats[LIVE] = players
    seats[FIRST_OUT] = seats[TURNED_UP] = seats[SAVED_SIZE] = 0
    return add_fixed_cards(table, setup, stream)


@inline
def pickup_of(setup: Setup, seat: int) -> int:
    return choose(seat == 0, setup.pickups.a, setup.pickups.b)


@inline
def cards_left(seats: Pointer, place: int) -> int:
    left: int = seats[END + place] - seats[TOP + place]
    return left


@inline
def lay(table: Pointer, seats: Pointer, place: int, count: int, stream: uint64) -> uint64:
    """Lay `count` cards, or all that are left; return the shuffle stream after it."""
    pile, end = seats[PILE + place], seats[END + place]
    seats[TOP + place] = top = min(seats[TOP + place] + count, end)
    if rarely(top > pile):
        seats[PILE + place] = end
        return shuffle(table, pile, end - pile, stream)
    return stream


@inline
def take(table: Pointer, seats: Pointer, place: int, count: int) -> None:
    """Add to a hand the `count` cards just written after it. Move it back if it nears the end."""
    seats[END + place] += count
    hand = seats[SEAT + place] * HAND_STRIDE
    if rarely(seats[END + place] - hand > SLIDE_AT):
        _move_hand(table, seats, place, hand)


@inline
def richest(seats: Pointer, places: int) -> int:
    """The one of these places that alone has the most cards left, or NOBODY."""
    most, found = -1, NOBODY
    for place in range(seats[LIVE]):
        left = cards_left(seats, place)
        if places >> place & 1 and left >= most:
            most, found = left, place if left > most else NOBODY
    return found


@inline
def clear_empty_seats(seats: Pointer) -> int:
    """Take out the players with no cards; return how many are left."""
    live = 0
    for place in range(seats[LIVE]):
        seats[SEAT + live], seats[PILE + live] = seats[SEAT + place], seats[PILE + place]
        seats[TOP + live], seats[END + live] = seats[TOP + place], seats[END + place]
        live += cards_left(seats, live) > 0
    seats[LIVE] = live
    return live


@inline
def save_seats(table: Pointer, seats: Pointer) -> None:
    """Copy all hands, one after another, for `are_seats_saved` to compare with."""
    saved = SAVED_A
    for place in range(seats[LIVE]):
        seats[SAVED_SIZE + place] = size = cards_left(seats, place)
        copy(table, seats[TOP + place], saved, size)
        saved += size


@inline
def are_seats_saved(table: Pointer, seats: Pointer) -> bool:
    """Whether the hands equal those that `save_seats` last copied, which proves a cycle."""
    if not rarely(
        (cards_left(seats, 0) == seats[SAVED_SIZE]) & (table[seats[TOP]] == table[SAVED_A])
    ):
        return False
    # Hands that all match hold the whole deck, so nobody has gone out since.
    saved = SAVED_A
    for place in range(seats[LIVE]):
        size = cards_left(seats, place)
        if size != seats[SAVED_SIZE + place] or not same(table, seats[TOP + place], saved, size):
            return False
        saved += size
    return True


@inline
def seat_last_two(table: Pointer, seats: Pointer, stream: uint64) -> Hands:
    """Move the last two hands to where two players keep theirs."""
    _move_hand(table, seats, 0, A)
    _move_hand(table, seats, 1, B)
    return Hands(
        0, seats[END] - A, seats[END + 1] - B, seats[PILE] - A, seats[PILE + 1] - B, stream
    )


@inline
def note_last_two(seats: Pointer, hands: Hands) -> None:
    """Copy the last two hands' offsets from `hands` into `seats`."""
    seats[TOP], seats[PILE], seats[END] = A + hands.top, A + hands.a_pile, A + hands.a_end
    seats[TOP + 1], seats[PILE + 1] = B + hands.top, B + hands.b_pile
    seats[END + 1] = B + hands.b_end


@inline
def _move_hand(table: Pointer, seats: Pointer, place: int, target: int) -> None:
    distance = seats[TOP + place] - target
    copy(table, seats[TOP + place], target, cards_left(seats, place))
    seats[TOP + place] -= distance
    seats[PILE + place] -= distance
    seats[END + place] -= distance

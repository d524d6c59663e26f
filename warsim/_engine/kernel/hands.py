"""Operations on two players' hands: dealing, refilling from a won pile, moving and saving them."""

from numpy import uint64

from warsim._engine.kernel.chance import shuffle, shuffle_in
from warsim._engine.kernel.codes import Pickup
from warsim._engine.kernel.compiling import inline
from warsim._engine.kernel.lanes import Pointer, rarely
from warsim._engine.kernel.table import (
    DECK,
    NO_PILE,
    SAVED_A,
    SAVED_B,
    A,
    B,
    Hands,
    Setup,
    copy,
    reverse,
)


@inline
def deal(table: Pointer, setup: Setup, stream: uint64) -> Hands:
    """Shuffle and deal the cards to A and B."""
    stream = shuffle_pool(table, setup, stream)
    copy(table, A + setup.a_size - setup.a_fixed, B, setup.b_size - setup.b_fixed)
    stream = add_fixed_cards(table, setup, stream)
    a_pile = setup.a_size if setup.pickups.a == Pickup.WON_PILE else NO_PILE
    b_pile = setup.b_size if setup.pickups.b == Pickup.WON_PILE else NO_PILE
    return Hands(0, setup.a_size, setup.b_size, a_pile, b_pile, stream)


@inline
def shuffle_pool(table: Pointer, setup: Setup, stream: uint64) -> uint64:
    """Copy the pool to A's region and shuffle it, unless the deal is exact."""
    copy(table, DECK, A, setup.pool)
    return stream if setup.exact else shuffle(table, A, setup.pool, stream)


@inline
def add_fixed_cards(table: Pointer, setup: Setup, stream: uint64) -> uint64:
    """Shuffle the cards that A and B are sure of in among those that they drew."""
    a_drawn, b_drawn = setup.a_size - setup.a_fixed, setup.b_size - setup.b_fixed
    copy(table, DECK + setup.pool, A + a_drawn, setup.a_fixed)
    copy(table, DECK + setup.pool + setup.a_fixed, B + b_drawn, setup.b_fixed)
    stream = shuffle_in(table, A, a_drawn, setup.a_size, stream)
    return shuffle_in(table, B, b_drawn, setup.b_size, stream)


@inline
def next_deal(table: Pointer, setup: Setup) -> None:
    """Step the pool to its next permutation in lexicographic order. There must be one."""
    last = DECK + setup.pool - 1
    rise = last - 1
    while table[rise] >= table[rise + 1]:
        rise -= 1
    higher = last
    while table[higher] <= table[rise]:
        higher -= 1
    table[rise], table[higher] = table[higher], table[rise]
    reverse(table, rise + 1, last - rise)


@inline
def refill(table: Pointer, hands: Hands, count: int) -> Hands:
    """Shuffle a player's won pile into their hand if they need it to lay `count` cards."""
    top, a_end, b_end, a_pile, b_pile, stream = hands
    if a_pile < top + count:
        a_pile, stream = a_end, shuffle(table, A + a_pile, a_end - a_pile, stream)
    if b_pile < top + count:
        b_pile, stream = b_end, shuffle(table, B + b_pile, b_end - b_pile, stream)
    return Hands(top, a_end, b_end, a_pile, b_pile, stream)


@inline
def slide_back(table: Pointer, hands: Hands) -> Hands:
    """Move both hands back to the start of their regions."""
    top, a_end, b_end, a_pile, b_pile, stream = hands
    copy(table, A + top, A, a_end - top)
    copy(table, B + top, B, b_end - top)
    return Hands(0, a_end - top, b_end - top, a_pile - top, b_pile - top, stream)


@inline
def save(table: Pointer, hands: Hands) -> int:
    """Copy both hands for `is_saved` to compare with; return the size of A's hand."""
    copy(table, A + hands.top, SAVED_A, hands.a_end - hands.top)
    copy(table, B + hands.top, SAVED_B, hands.b_end - hands.top)
    return hands.a_end - hands.top


@inline
def is_saved(table: Pointer, hands: Hands, saved_size: int) -> bool:
    """Whether the hands equal those that `save` last copied, which proves a cycle."""
    a, b = A + hands.top, B + hands.top
    same_tops = (table[a] == table[SAVED_A]) & (table[b] == table[SAVED_B])
    if not rarely(same_tops & (hands.a_end - hands.top == saved_size)):
        return False
    return same(table, a, SAVED_A, saved_size) and same(table, b, SAVED_B, hands.b_end - hands.top)


@inline
def same(table: Pointer, here: int, there: int, count: int) -> bool:
    """Whether the `count` cards at two offsets are equal."""
    matched = 0
    while matched < count and table[here + matched] == table[there + matched]:
        matched += 1
    return matched == count

"""Ordinary rounds, up to eight at once and with no branch on who won.

One step of `play_ordinary`, where both pick up `winner-first`. A set of rounds is the bits of a
number, shown here with the lowest bit on the left:

    round             1     2     3     4     5     6     7     8
    a                 9     3     K     4     8     7     2     5     A's next eight cards
    b                 4     J     6     Q     2     7     A     3     B's
    equal(a, b)       .     .     .     .     .     1     .     .     round 6 ties, so
    rounds            1     1     1     1     1     .     .     .     five are played
    a_won             1     .     1     .     1     .     .     .     greater(a, b) & rounds
    b_won             .     1     .     1     .     .     .     .     the rest
    interleave(a, b)  9 4   3 J   K 6   4 Q   8 2   7 7   2 A   5 3   each pair, A's card first
    swapped           .     1     .     1     .     .     .     .     B's card must go first
    pairs             9 4   J 3   K 6   Q 4   8 2   7 7   2 A   5 3   through SWAP[swapped]

    written at a_end  9 4 K 6 8 2                                     through KEEP[a_won]
    written at b_end  J 3 Q 4                                         through KEEP[b_won]

Each write is sixteen bytes wide, but `a_end` moves on by only 6 and `b_end` by 4, so the rest is
junk that later writes cover. `top` moves on by 5, and `play_war` takes round 6.
"""

import numpy as np
from numpy.typing import NDArray

from warsim._engine.kernel.codes import Pickup
from warsim._engine.kernel.compiling import inline
from warsim._engine.kernel.lanes import (
    WIDTH,
    Pointer,
    choose,
    count_bits,
    equal,
    greater,
    interleave,
    load,
    load_half,
    lowest_bit,
    pick,
    pointer,
    repeat,
    store,
)
from warsim._engine.kernel.table import (
    NO_CARD,
    SAVED_A,
    SAVED_B,
    A,
    B,
    Hands,
    Setup,
)
from warsim._engine.kernel.war import winner_leads

AT_ONCE = WIDTH // 2
EVERY_ROUND = 2**AT_ONCE - 1


def _pair_orders() -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Build two tables of byte orders, with a row for each set of rounds as bits.

    The first swaps the two cards of those rounds. The second keeps only their cards.
    """
    swap, keep = np.zeros((2, EVERY_ROUND + 1, WIDTH), np.uint8)
    for rounds in range(EVERY_ROUND + 1):
        chosen = [(rounds >> (lane // 2)) & 1 for lane in range(WIDTH)]  # a pair is two lanes
        swap[rounds] = [lane ^ chosen[lane] for lane in range(WIDTH)]
        kept = [lane for lane in range(WIDTH) if chosen[lane]]
        keep[rounds, : len(kept)] = kept
    return swap, keep


SWAP, KEEP = _pair_orders()


@inline
def play_ordinary(
    table: Pointer, setup: Setup, hands: Hands, most: int, coins: int
) -> tuple[Hands, int, bool]:
    """Play up to `most` rounds, and stop before a tie.

    Returns the hands, the number of rounds played, and whether a tie is next. Sets of rounds are
    the bits of a number, the first round lowest.
    """
    top, a_end, b_end, a_pile, b_pile, stream = hands
    most = min(min(a_end, b_end) - top, min(most, AT_ONCE))
    if setup.pickups.has_pile:
        most = min(min(a_pile, b_pile) - top, most)
    a, b = load_half(table, A + top), load_half(table, B + top)
    if setup.pickups.can_cycle:
        # Stop wherever the saved position could be back, so that the caller can look.
        saved = equal(a, repeat(table[SAVED_A])) & equal(b, repeat(table[SAVED_B]))
        most = lowest_bit((saved & ~1) | (1 << most))
    played = lowest_bit(equal(a, b) | (1 << most))
    rounds = ((1 << played) - 1) & EVERY_ROUND

    a_higher = a_won = greater(a, b)
    if setup.low != NO_CARD:
        low, high = repeat(setup.low), repeat(setup.high)
        a_won ^= (equal(a, low) & equal(b, high)) | (equal(a, high) & equal(b, low))
    a_won &= rounds
    b_won = a_won ^ rounds

    swapped = _b_first(setup.pickups.a, True, a_higher, coins) & a_won
    swapped |= _b_first(setup.pickups.b, False, a_higher, coins) & b_won
    pairs = pick(interleave(a, b), load(pointer(SWAP), swapped * WIDTH))
    store(table, A + a_end, pick(pairs, load(pointer(KEEP), a_won * WIDTH)))
    store(table, B + b_end, pick(pairs, load(pointer(KEEP), b_won * WIDTH)))
    a_end, b_end = a_end + 2 * count_bits(a_won), b_end + 2 * count_bits(b_won)
    return Hands(top + played, a_end, b_end, a_pile, b_pile, stream), played, played < most


@inline
def _b_first(pickup: int, is_a: bool, a_higher: int, coins: int) -> int:
    """Of the rounds that this player wins, those in which B's card goes under first.

    Only the last line changes from step to step. The rest is worked out once, before the loop.
    """
    sorts = (pickup == Pickup.HIGH_FIRST) | (pickup == Pickup.LOW_FIRST)
    always = (pickup == Pickup.LOSER_FIRST) if is_a else winner_leads(pickup)
    by_coin = choose(pickup == Pickup.SHUFFLED, EVERY_ROUND, 0)
    by_card = choose(sorts, EVERY_ROUND, 0)
    flipped = choose(always | (pickup == Pickup.HIGH_FIRST), EVERY_ROUND, 0)
    # Where A's card is higher, B's goes first for `low-first`; flipped, that is `high-first`.
    return ((coins & by_coin) | (a_higher & by_card)) ^ flipped

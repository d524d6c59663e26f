"""How a scenario and a game in progress are laid out in memory.

All cards lie in one block of bytes, the table. Each hand is a stretch of it that only moves
forward: cards are played at `top`, which both hands share, and won cards are written at the end.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from warsim._engine.cards import MAX_DECK, strength
from warsim._engine.kernel.compiling import inline
from warsim._engine.kernel.lanes import WIDTH, Pointer, load, move, store
from warsim._engine.rules import Rules
from warsim._engine.settings import PICKUPS, SHORT_RULES

# Once `top` is past this, both hands slide back to the start, so they stay in the CPU's cache.
SLIDE_AT = 2048
# Beyond it there is room for a war of the whole deck, for its winnings, and for wide writes.
_REGION = MAX_DECK + 4 * WIDTH
A = 0
B = A + SLIDE_AT + 2 * _REGION
SAVED_A = B + SLIDE_AT + 2 * _REGION
SAVED_B = SAVED_A + _REGION
DECK = SAVED_B + _REGION
TABLE_SIZE = DECK + _REGION

FORFEIT, LAST_UP, MATCH, REUSE, SHORT_DRAW = range(len(SHORT_RULES))
SHUFFLED, WON_PILE, WINNER_FIRST, LOSER_FIRST, A_FIRST, HIGH_FIRST, NEWEST_FIRST = range(
    len(PICKUPS)
)
A_WINS, B_WINS, DRAW, CYCLE, PLAYING = range(5)
NO_CARD = 127
NO_PILE = 1 << 30


class Pickups(NamedTuple):
    a: int
    b: int
    has_pile: bool
    can_cycle: bool


class Setup(NamedTuple):
    """The rules as plain numbers."""

    pool: int
    a_fixed: int
    b_fixed: int
    a_size: int
    b_size: int
    exact: bool
    cards_down: int
    short: int
    low: int  # beats `high`; both are NO_CARD without that rule
    high: int
    max_rounds: int
    pickups: Pickups


class Hands(NamedTuple):
    """Where the hands lie. A's cards are `table[A + top : A + a_end]`, and so for B."""

    top: int
    a_end: int
    b_end: int
    a_pile: int  # where A's won pile starts, or NO_PILE
    b_pile: int
    stream: uint64  # of shuffles


class Position(NamedTuple):
    """A game between two rounds."""

    outcome: int
    ending: int  # how a won game was won
    rounds: int
    hands: Hands
    coins: uint64


def lay_out(rules: Rules) -> tuple[NDArray[np.uint8], Setup]:
    """A table with the deck on it, and the rules as the kernel takes them."""
    deal = rules.deal
    table = np.zeros(TABLE_SIZE, np.uint8)
    table[DECK : DECK + deal.size] = list(map(strength, deal.pool + deal.a_fixed + deal.b_fixed))
    a_pickup, b_pickup = map(list(PICKUPS).index, rules.pickups)
    low, high = rules.upset or (NO_CARD, NO_CARD)
    return table, Setup(
        pool=len(deal.pool),
        a_fixed=len(deal.a_fixed),
        b_fixed=len(deal.b_fixed),
        a_size=deal.a_size,
        b_size=deal.b_size,
        exact=deal.exact,
        cards_down=rules.cards_down,
        short=list(SHORT_RULES).index(rules.short),
        low=low,
        high=high,
        max_rounds=rules.max_rounds,
        pickups=Pickups(a_pickup, b_pickup, WON_PILE in (a_pickup, b_pickup), rules.can_cycle),
    )


@inline
def with_pickups(setup: Setup, pickups: Pickups) -> Setup:
    return Setup(*setup[:-1], pickups)


@inline
def copy(table: Pointer, source: int, target: int, count: int) -> None:
    """Copy cards. A few go as one block of sixteen, which overwrites the bytes after them."""
    if count <= WIDTH:
        store(table, target, load(table, source))
    else:
        move(table, source, target, count)

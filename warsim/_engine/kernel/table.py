"""How the rules and a game in progress are laid out in memory.

All cards lie in one block of bytes, the table, each as its strength. Each of its regions
ends in guard bytes that nothing may write to:

    A       B                SAVED_A  SAVED_B  DECK                          SORTING
    | hand |#| hand |#| ... |#| copy |#| copy |#| pool, A's, B's, not for A |#| counts |#|

This module is about two players, or the last two of a game. `seats.py` has three and more.

A hand only moves forward through its region. Cards are played at `top`, which both hands share,
and won cards are written at the end. Here A has a won pile, and B has none:

                    top         a_pile    a_end
    A  | played ... | 9 3 K 4 8 | Q 2 7 5 | free ...                    |#|
    B  | played ... | 4 J 6 | free ...                                  |#|
                            b_end

Once `top` is past `SLIDE_AT`, both hands slide back to the start, so they stay in the CPU's cache.
"""

from typing import NamedTuple

from numpy import uint64

from warsim._engine.kernel.codes import Ending, Outcome
from warsim._engine.kernel.compiling import inline
from warsim._engine.kernel.lanes import WIDTH, Pointer, load, move, store

# The kernel's limits. `encoding.encode` asserts that the rules keep within them.
MOST_CARDS = 512
MOST_PLAYERS = 8  # a card from each fits in one number
MOST_LAID = 100  # by one player after one tie
JOKER_STRENGTH = 101
NO_CARD = 127  # above every card, and still positive to the signed comparison of `lanes.greater`

JOKER_WAR_CARDS = 15
BY_RANK = 0  # in place of a fixed number of war cards
NO_PILE = 2**62  # so far off that no sliding back brings it near

SLIDE_AT = 2048
GUARD = 16
# A write may reach WIDTH bytes beyond the cards that it moves.
_COPY_ROOM = MOST_CARDS + WIDTH
# From SLIDE_AT, `top` can pass a step of ordinary rounds, then a war through a whole hand whose
# last tie asks for cards that nobody has. The winner then writes the whole deck after that.
_HAND_ROOM = SLIDE_AT + WIDTH + MOST_CARDS + MOST_LAID + _COPY_ROOM

HAND_STRIDE = _HAND_ROOM + GUARD

A = 0
B = A + HAND_STRIDE
SAVED_A = A + MOST_PLAYERS * HAND_STRIDE
SAVED_B = SAVED_A + _COPY_ROOM + GUARD
DECK = SAVED_B + _COPY_ROOM + GUARD
SORTING = DECK + _COPY_ROOM + GUARD
TABLE_SIZE = SORTING + 2 * (JOKER_STRENGTH + 1) + GUARD

# A game's wars are counted by depth, from 1. Each tie takes a card or puts a player out.
DEEPEST = 0  # the slot for the greatest depth
WAR_CARDS = MOST_CARDS + MOST_PLAYERS + 1  # the slot for the cards that wars added to the rounds
MOST_WAR_CARDS = WAR_CARDS + 1  # the slot for a limit on those, which Python may lower meanwhile
WAR_SLOTS = MOST_WAR_CARDS + 1


class Pickups(NamedTuple):
    a: int  # a Pickup
    b: int  # that of everyone but A
    has_pile: bool
    can_cycle: bool


class Setup(NamedTuple):
    """The rules as plain numbers. The cards that they count lie in the table's DECK region.

    Codes go in as their values: Numba takes 0.3 ms to work out the type of a tuple with enums.
    """

    cards: int
    pool: int
    a_fixed: int
    b_fixed: int
    not_for_a: int
    a_size: int
    b_size: int
    exact: bool  # the cards are dealt as they lie
    every_deal: bool  # and the pool moves on to its next order after each game
    war_cards: int  # laid by each after a tie, the face-up one included; or BY_RANK
    short: int  # a Short
    all_fight: bool
    low: int  # beats `high`; both are NO_CARD without that rule
    high: int
    max_rounds: int
    most_cards_wins: bool  # at `max_rounds`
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

    outcome: Outcome
    ending: Ending  # what decided it, if it has ended
    rounds: int
    hands: Hands
    coins: uint64


@inline
def with_pickups(setup: Setup, pickups: Pickups) -> Setup:
    return Setup(*setup[:-1], pickups)


@inline
def richer(a_cards: int, b_cards: int) -> Outcome:
    """Return a win for the player with more cards, or a draw if they have equally many."""
    if a_cards == b_cards:
        return Outcome.DRAW
    return Outcome.A if a_cards > b_cards else Outcome.B


@inline
def copy(table: Pointer, source: int, target: int, count: int) -> None:
    """Copy cards. A few go as one block of sixteen, which overwrites the bytes after them."""
    if count <= WIDTH:
        store(table, target, load(table, source))
    else:
        move(table, source, target, count)


@inline
def reverse(table: Pointer, start: int, size: int) -> None:
    for step in range(size // 2):
        here, there = start + step, start + size - 1 - step
        table[here], table[there] = table[there], table[here]

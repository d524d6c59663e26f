"""The random streams of `streams.py`, compiled."""

from itertools import product
from math import factorial

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from warsim._engine.game.streams import DRAWS_PER_WORD, MIXERS, STEP
from warsim._engine.kernel.compiling import inline
from warsim._engine.kernel.lanes import WIDTH, Pointer, load, pick, pointer, scale, store

_STEP = uint64(STEP)
_MIXERS = tuple(map(uint64, MIXERS))
OPENING = DRAWS_PER_WORD + 1  # the cards that a shuffle's first word puts in order
OPENING_ORDERS = factorial(OPENING)


def _openings() -> NDArray[np.uint8]:
    """Build the table of permutations that a shuffle's first word gives two to six cards."""
    orders = np.empty((OPENING + 1, OPENING_ORDERS, WIDTH), np.uint8)
    for index, places in enumerate(product(*map(range, range(1, OPENING + 1)))):
        order = list(range(WIDTH))
        for card, place in enumerate(places):
            order[card], order[place] = order[place], order[card]
            orders[card + 1, index] = order
    return orders[2:]


OPENINGS = _openings()


@inline
def word_at(key: uint64, index: int) -> uint64:
    """Return output number `index`, from 0, of the SplitMix64 stream that starts at `key`."""
    z = key + uint64(index + 1) * _STEP
    z = (z ^ z >> uint64(30)) * _MIXERS[0]
    z = (z ^ z >> uint64(27)) * _MIXERS[1]
    return z ^ z >> uint64(31)


@inline
def game_streams(seed: int, game: int) -> tuple[uint64, uint64]:
    """Return the keys of a game's two random streams: shuffles, and coin tosses."""
    key = word_at(word_at(uint64(seed), 0), game)
    return word_at(key, 0), word_at(key, 1)


@inline
def shuffle(table: Pointer, start: int, size: int, stream: uint64) -> uint64:
    """Shuffle `size` cards in place; return the stream after it."""
    if size < 2:
        return stream
    # One look-up does the first five swaps, which is all that a usual war needs.
    row = (min(size, OPENING) - 2) * OPENING_ORDERS + scale(word_at(stream, 0), OPENING_ORDERS)
    store(table, start, pick(load(table, start), load(pointer(OPENINGS), row * WIDTH)))
    return shuffle_in(table, start, OPENING, size, stream + _STEP)


@inline
def shuffle_in(table: Pointer, start: int, already: int, size: int, stream: uint64) -> uint64:
    """Shuffle the cards after the first `already` in among them; return the stream after it."""
    card = max(already, 1)
    while card < size:
        word = word_at(stream, 0)
        stream += _STEP
        for _ in range(DRAWS_PER_WORD):
            here, there = start + card, start + scale(word, card + 1)
            table[here], table[there] = table[there], table[here]
            card += 1
            word *= uint64(card)
            if card == size:
                break
    return stream

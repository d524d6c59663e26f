"""A game's random numbers. Any change here would change the games of every seed and link."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self, TypeVar

T = TypeVar("T")

WORD = 2**64
STEP = 0x9E3779B97F4A7C15
MIXERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
# Five draws among 512 cards use 45 of a word's 64 bits, so any bias is under 2**-19.
DRAWS_PER_WORD = 5


def word_at(key: int, index: int) -> int:
    """Return output number `index`, from 0, of the SplitMix64 stream that starts at `key`."""
    z = (key + (index + 1) * STEP) % WORD
    z = (z ^ z >> 30) * MIXERS[0] % WORD
    z = (z ^ z >> 27) * MIXERS[1] % WORD
    return z ^ z >> 31


_word_of_coins = lru_cache(maxsize=32)(word_at)  # each serves 64 rounds


@dataclass
class Streams:
    """A game's two random streams: shuffles, read in order, and coin tosses, indexed by round."""

    shuffles: int
    coins: int

    @classmethod
    def of_game(cls, seed: int, game: int) -> Self:
        key = word_at(word_at(seed, 0), game)
        return cls(shuffles=word_at(key, 0), coins=word_at(key, 1))

    def coin(self, rounds_played: int) -> bool:
        """Return the coin toss of the round that follows `rounds_played` rounds."""
        return _word_of_coins(self.coins, rounds_played // 64) >> rounds_played % 64 & 1 == 1

    def shuffled(self, cards: list[T], already: int = 0) -> list[T]:
        """Return a shuffled copy (Fisher-Yates), given that the first `already` are shuffled."""
        cards = list(cards)
        for draw, card in enumerate(range(max(already, 1), len(cards))):
            if draw % DRAWS_PER_WORD == 0:
                word = word_at(self.shuffles, 0)
                self.shuffles = (self.shuffles + STEP) % WORD
            place, word = divmod(word * (card + 1), WORD)
            cards[card], cards[place] = cards[place], cards[card]
        return cards

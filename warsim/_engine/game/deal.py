"""A deal: which of the deck's cards each player is sure to get, and how many in all."""

from dataclasses import dataclass, field
from math import factorial, prod

from warsim._cards.card import Cards
from warsim._cards.deck import Deck


@dataclass(frozen=True)
class Deal:
    """How the deck is dealt: each player gets their fixed cards and a random part of the pool."""

    deck: Deck = field(compare=False)  # the pool, the fixed cards and `not_for_a`
    pool: Cards
    fixed: tuple[Cards, ...]  # for each seat
    sizes: tuple[int, ...]  # for each seat
    exact: bool = False  # the fixed cards are whole hands, and stay in order
    not_for_a: Cards = ()  # the aces that fall at random among two or more other players

    @property
    def size(self) -> int:
        return sum(self.sizes)

    @property
    def a_size(self) -> int:
        return self.sizes[0]

    @property
    def b_size(self) -> int:
        return self.sizes[1]

    @property
    def a_fixed(self) -> Cards:
        return self.fixed[0]

    @property
    def b_fixed(self) -> Cards:
        return self.fixed[1]

    @property
    def is_random(self) -> bool:
        """Whether any card can go to anyone."""
        return len(self.pool) == self.size


def hand_size(cards: int | str, deck: int, players: int = 2) -> int:
    """Return `cards` as a number. `half` is an equal share of the deck, rounded up."""
    return -(-deck // players) if cards == "half" else int(cards)


def hand_sizes(a_size: int, deck: int, players: int) -> tuple[int, ...]:
    """Return each seat's number of cards.

    The others share what A leaves as evenly as possible, and earlier seats get any extra cards.
    """
    share, extra = divmod(deck - a_size, players - 1)
    return a_size, *(share + (other < extra) for other in range(players - 1))


def count_orders(deck: Deck) -> int:
    """Count the distinct permutations of the deck."""
    return factorial(deck.size) // prod(factorial(count) for _, count in deck.stacks)


def order_at(deck: Deck, number: int) -> Cards:
    """Return the deck's permutation with this number, counted from 0 in lexicographic order."""
    counts, orders, cards = dict(deck.counts), count_orders(deck), []
    for left in range(deck.size, 0, -1):
        for card, count in counts.items():
            if number < (starting_so := orders * count // left):
                cards.append(card)
                counts[card], orders = count - 1, starting_so
                break
            number -= starting_so
    return tuple(cards)

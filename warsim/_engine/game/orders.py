"""The distinct orders of some cards, numbered from 0 as in a dictionary, lowest card first."""

from math import factorial, prod

from warsim._cards.card import Cards
from warsim._cards.deck import Deck


def count_orders(deck: Deck) -> int:
    return factorial(deck.size) // prod(factorial(count) for _, count in deck.stacks)


def order_at(deck: Deck, number: int) -> Cards:
    counts, orders, cards = dict(deck.counts), count_orders(deck), []
    for left in range(deck.size, 0, -1):
        for card, count in counts.items():
            if number < (starting_so := orders * count // left):
                cards.append(card)
                counts[card], orders = count - 1, starting_so
                break
            number -= starting_so
    return tuple(cards)

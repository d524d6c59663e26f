"""Cards as they are spoken of. In a sentence, A is a player and not an ace."""

from warsim._cards.card import Card
from warsim._cards.deck import Deck

_WORDS = {"A": "ace", "K": "king", "Q": "queen", "J": "jack"}


def spoken(deck: Deck, card: Card) -> str:
    """`ace`, `7`, `joker`."""
    return _WORDS.get(deck.name(card), deck.name(card))


def plural(deck: Deck, card: Card) -> str:
    """`aces`, `7s`."""
    return f"{spoken(deck, card)}s"


def top_cards(deck: Deck) -> str:
    """What the `a_aces` setting counts: `aces`, or in a numbered deck `36s`."""
    return plural(deck, deck.highest)

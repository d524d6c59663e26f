"""Cards, and their names."""

from typing import Literal

Card = int | Literal["joker"]
Cards = tuple[Card, ...]

JOKER: Literal["joker"] = "joker"
ACE = 14
HIGHEST_NUMBER = 100
MAX_DECK = 512
CARD_FORMS = f"a number from 0 to {HIGHEST_NUMBER}, J, Q, K, A or joker"

_LETTERS = {11: "J", 12: "Q", 13: "K", ACE: "A"}


def strength(card: Card) -> int:
    """Return a number by which cards sort. A joker is above every rank."""
    return HIGHEST_NUMBER + 1 if card == JOKER else card


def card_name(card: Card, *, letters: bool) -> str:
    """Format a card. With `letters`, 11 to 14 are J, Q, K and A."""
    return _LETTERS.get(strength(card), str(card)) if letters else str(card)

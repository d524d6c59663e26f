"""A deal: which of the deck's cards each player is sure to get, and how many in all."""

from dataclasses import dataclass, field

from warsim._cards.card import Cards
from warsim._cards.deck import Deck


@dataclass(frozen=True)
class Deal:
    """Each player gets their fixed cards and a random part of the pool."""

    deck: Deck = field(compare=False)  # the pool and the fixed cards together
    pool: Cards
    a_fixed: Cards
    b_fixed: Cards
    a_size: int
    b_size: int
    exact: bool = False  # the fixed cards are whole hands, and stay in order

    @property
    def size(self) -> int:
        return self.a_size + self.b_size

    @property
    def is_random(self) -> bool:
        """Whether nobody is sure of any card."""
        return not self.a_fixed and not self.b_fixed


def hand_size(cards: int | str, deck: int) -> int:
    """A number of cards, or `half` of the deck, rounded up."""
    return (deck + 1) // 2 if cards == "half" else int(cards)

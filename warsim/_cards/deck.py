"""A deck: which cards there are, and how many of each."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Self

from warsim._cards.card import ACE, JOKER, Card, Cards, card_name, strength


@dataclass(frozen=True)
class Deck:
    """An immutable multiset of cards. Build one with `of` or `regular`."""

    stacks: tuple[tuple[Card, int], ...]  # each card and its count: lowest first, joker last

    @classmethod
    def of(cls, cards: Mapping[Card, int] | Iterable[Card]) -> Self:
        """Build a deck from cards in any order, or from a mapping of card to count."""
        counts = Counter(cards)
        in_order = sorted(counts, key=strength)
        return cls(tuple((card, counts[card]) for card in in_order if counts[card] > 0))

    @classmethod
    def regular(cls, ranks: int, suits: int, jokers: int) -> Self:
        """Build a deck with `suits` copies of each rank.

        Up to 13 ranks count down from the ace. More than that are the numbers from 1.
        """
        top = max(ranks, ACE)
        counts: dict[Card, int] = dict.fromkeys(range(top - ranks + 1, top + 1), suits)
        return cls.of(counts | {JOKER: jokers})

    @property
    def counts(self) -> Mapping[Card, int]:
        """How many there are of each card: lowest first, joker last."""
        return MappingProxyType(dict(self.stacks))

    @property
    def cards(self) -> Cards:
        """Every card, lowest first."""
        cards: list[Card] = []
        for card, count in self.stacks:
            cards += [card] * count
        return tuple(cards)

    @property
    def size(self) -> int:
        return sum(count for _, count in self.stacks)

    @property
    def ranks(self) -> tuple[int, ...]:
        """The ranks, ascending. A joker has no rank."""
        return tuple(card for card, _ in self.stacks if card != JOKER)

    @property
    def lowest(self) -> int:
        """The bottom rank, or 0 for exact hands of nothing but jokers."""
        return next((card for card, _ in self.stacks if card != JOKER), 0)

    @property
    def highest(self) -> int:
        """The top rank, or 0 for exact hands of nothing but jokers."""
        return next((card for card, _ in reversed(self.stacks) if card != JOKER), 0)

    @property
    def jokers(self) -> int:
        return self.counts.get(JOKER, 0)

    @property
    def can_tie(self) -> bool:
        return any(count > 1 for _, count in self.stacks)

    @property
    def tie_chance(self) -> float:
        """The chance that two cards drawn at random match: 3 in 51 for the standard deck."""
        pairs = self.size * (self.size - 1)
        return sum(count * (count - 1) for _, count in self.stacks) / pairs if pairs else 0.0

    @property
    def lettered(self) -> bool:
        """Whether 11 to 14 are shown as J, Q, K and A, as they are if all ranks are 2 to 14."""
        return self.lowest >= 2 and self.highest <= ACE

    @property
    def text(self) -> str:
        """The deck as compact text that can be typed back in, such as `2-10x4 Ax6 joker`."""
        stretches: list[tuple[Card, Card, int]] = []  # neighbouring ranks of equal count
        for card, count in self.stacks:
            if stretches and card != JOKER and stretches[-1][1:] == (card - 1, count):
                stretches[-1] = stretches[-1][0], card, count
            else:
                stretches.append((card, card, count))
        items = []
        for first, last, count in stretches:
            cards = self.name(first) if first == last else f"{self.name(first)}-{self.name(last)}"
            items.append(cards if count == 1 else f"{cards}x{count}")
        return " ".join(items)

    def name(self, card: Card) -> str:
        """Format one card as this deck shows it."""
        return card_name(card, letters=self.lettered)

    def names(self, cards: Iterable[Card]) -> str:
        """Format cards as this deck shows them, with spaces between."""
        letters = self.lettered
        return " ".join(card_name(card, letters=letters) for card in cards)

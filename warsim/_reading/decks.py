"""Parse a deck: ranges such as `2-10x4 Ax6 joker`, plain cards, or a mapping of card to count."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from numbers import Integral

from warsim._cards.card import Card
from warsim._cards.deck import Deck
from warsim._errors import quote
from warsim._reading import as_setting_error, parse_cards, refuse_letters
from warsim._reading.counts import not_a_count_error
from warsim._reading.spelling import UnreadableError
from warsim._reading.structure import refuse_too_many

DECK_FORMS = "cards and ranges, each with an optional count, as in 2-10x4 Ax6 joker"

_NAME = "deck"


def read_deck(value: object) -> Deck:
    """Parse a deck, and raise `SettingError` if it cannot be read or played."""
    return _read_text(value) if isinstance(value, str) else _read(value)


@lru_cache(maxsize=256)
def _read_text(text: str) -> Deck:
    return _read(text)


def _read(value: object) -> Deck:
    with as_setting_error(_NAME, value):
        counts = value.counts if isinstance(value, Deck) else value
        if isinstance(counts, Mapping):
            return _check_playable(*_deck_from_counts(counts))
        cards, lettered = parse_cards(value, _NAME)
        return _check_playable(Deck.of(cards), lettered)


def _deck_from_counts(counts: Mapping[object, object]) -> tuple[Deck, bool]:
    """Build a deck from a mapping. Also return whether any card was given as a letter."""
    cards, lettered = Counter[Card](), False
    for name, copies in counts.items():
        if isinstance(copies, bool) or not isinstance(copies, Integral) or int(copies) < 0:
            raise not_a_count_error(name, copies)
        reading = parse_cards([name])
        if len(reading.cards) != 1:
            raise UnreadableError(f"{quote(name)} must be a single card here.")
        cards[reading.cards[0]] += int(copies)
        lettered |= reading.lettered
    return Deck.of(cards), lettered


def _check_playable(deck: Deck, lettered: bool) -> Deck:
    """Return the deck, unless it is too large, has under two ranks, or misuses letters."""
    refuse_too_many(deck.size)
    if len(deck.ranks) < 2:
        has = "only one rank" if deck.ranks else "only jokers" if deck.size else "no cards"
        raise UnreadableError(f"that is {has}, and a deck needs at least two ranks.")
    if lettered:
        refuse_letters(deck)
    return deck

"""Cards as people type, paste or pass them. What could be read two ways is refused."""

from collections.abc import Sequence
from itertools import islice
from numbers import Integral
from typing import NamedTuple

from warsim._cards.card import (
    ACE,
    CARD_FORMS,
    HIGHEST_NUMBER,
    JOKER,
    MAX_DECK,
    Cards,
)
from warsim._errors import refusal, refuse_long_text
from warsim._reading.framing import read_text
from warsim._reading.spelling import (
    TypedCard,
    UnreadableError,
    not_a_card,
    plain_words,
    spell_out,
)

_TOO_MANY = f"a deck has at most {MAX_DECK} cards."
_NUMBERS: Sequence[object] = range(HIGHEST_NUMBER + 1)
_OWNERS = {"a_hand": "a", "a_holds": "a", "b_hand": "b", "b_holds": "b"}


class Reading(NamedTuple):
    cards: Cards
    lettered: bool  # a court card or an ace was named, which only suits a deck that has them


def read_cards(setting: str, value: object) -> Reading:
    """The cards in a string, or in a sequence of numbers and names."""
    if hasattr(value, "tolist"):  # a NumPy array, or a pandas Series
        value = value.tolist()
    try:
        if isinstance(value, str):
            refuse_long_text(setting, value)
            return _reading(read_text(value, _OWNERS.get(setting)))
        if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray):
            return _read_items(list(islice(value, MAX_DECK + 1)))
    except UnreadableError as error:
        raise refusal(setting, value, str(error)) from None
    raise refusal(setting, value, f"must be a string or a list of cards, each {CARD_FORMS}.")


def _read_items(items: list[object]) -> Reading:
    if len(items) > MAX_DECK:
        raise UnreadableError(_TOO_MANY)
    cards = [_card_or_text(item) for item in items]
    # Every copy of a scenario comes through here, with nothing left to spell out.
    plain = [card for card in cards if isinstance(card, int) or card == JOKER]
    if len(plain) == len(cards):
        return Reading(tuple(card if isinstance(card, int) else JOKER for card in plain), False)
    return _reading(spell_out(plain_words(" ".join(map(str, cards)))))


def _card_or_text(item: object) -> int | str:
    if isinstance(item, str):
        return item
    is_number = isinstance(item, Integral | float) and not isinstance(item, bool)
    if is_number and item in _NUMBERS:
        return _NUMBERS.index(item)
    raise not_a_card(item)


def _reading(typed: list[TypedCard]) -> Reading:
    if len(typed) > MAX_DECK:
        raise UnreadableError(_TOO_MANY)
    lettered = any(not card.is_number and card.card in range(11, ACE + 1) for card in typed)
    return Reading(tuple(card.card for card in typed), lettered)

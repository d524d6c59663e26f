"""Cards, and their names as people type them."""

import re
from collections.abc import Iterator, Sequence
from numbers import Integral
from typing import Literal, NamedTuple

import numpy as np

from warsim._engine.errors import did_you_mean, quote, refusal, refuse_long_text

Card = int | Literal["joker"]
Cards = tuple[Card, ...]

JOKER: Literal["joker"] = "joker"
ACE = 14
HIGHEST_NUMBER = 100
MAX_DECK = 512
CARD_FORMS = f"a number from 0 to {HIGHEST_NUMBER}, J, Q, K, A or joker"

_LETTERS = {11: "J", 12: "Q", 13: "K", ACE: "A"}
_NAMES: dict[str, Card] = {
    **{"joker": JOKER, "ace": ACE, "king": 13, "queen": 12, "jack": 11, "ten": 10},
    **{"a": ACE, "k": 13, "q": 12, "j": 11, "t": 10},
}
_WORDS = [name for name in _NAMES if len(name) > 1]
_SEPARATORS = re.compile(r"""[\s,;\[\]()'"“”‘’\ufeff]+""")  # noqa: RUF001
# Words come first, or "jack" would be a jack, the ace of clubs and a king.
_CARD = re.compile(rf"({'|'.join(_WORDS)})|([0-9]++|[akqjt])(?:[shdc♠♥♦♣♤♡♢♧]\ufe0f?)?")


class Reading(NamedTuple):
    cards: Cards
    lettered: bool  # J, Q, K or A was used, which only makes sense where the ace is highest


def strength(card: Card) -> int:
    """The card as a number that sorts it: a joker is above every rank."""
    return HIGHEST_NUMBER + 1 if card == JOKER else card


def card_name(card: Card, *, letters: bool) -> str:
    return _LETTERS.get(strength(card), str(card)) if letters else str(card)


def read_cards(setting: str, value: object) -> Reading:
    """The cards in a string, or in a sequence of numbers and names."""
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, str):
        refuse_long_text(setting, value)
        items: Sequence[object] = [value]
    elif isinstance(value, Sequence) and not isinstance(value, bytes | bytearray):
        items = value
    else:
        raise refusal(setting, value, f"must be a string or a list of cards, each {CARD_FORMS}.")

    found = [card for item in items[: MAX_DECK + 1] for card in _cards_in(setting, value, item)]
    if max(len(found), len(items)) > MAX_DECK:
        raise refusal(setting, value, f"a deck has at most {MAX_DECK} cards.")
    return Reading(tuple(card for card, _ in found), any(lettered for _, lettered in found))


def _cards_in(setting: str, value: object, item: object) -> Iterator[tuple[Card, bool]]:
    """Each card in one item, and whether it was given as a letter."""

    def not_a_card(word: object) -> Exception:
        hint = did_you_mean(word, _WORDS) if isinstance(word, str) else ""
        return refusal(setting, value, f"{quote(word)} is not a card: use {CARD_FORMS}.{hint}")

    if isinstance(item, Integral) and not isinstance(item, bool):
        if not 0 <= int(item) <= HIGHEST_NUMBER:
            raise not_a_card(item)
        yield int(item), False
        return
    if not isinstance(item, str):
        raise not_a_card(item)
    for word in _SEPARATORS.split(item):
        if _CARD.sub("", word.lower()):
            raise not_a_card(word)
        for match in _CARD.finditer(word.lower()):
            name = match[1] or match[2]
            if name in _NAMES:
                yield _NAMES[name], strength(_NAMES[name]) in _LETTERS
            elif len(name) <= 3 and int(name) <= HIGHEST_NUMBER:
                yield int(name), False
            else:
                raise not_a_card(name)

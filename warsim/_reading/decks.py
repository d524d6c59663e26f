"""A deck as people give it: `2-10x4 Ax6 joker`, plain cards, or a mapping of card to count."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from numbers import Integral
from typing import NamedTuple

from warsim._cards.card import ACE, JOKER, MAX_DECK, Card
from warsim._cards.deck import Deck
from warsim._errors import SettingError, quote, refusal, refuse_long_text
from warsim._reading import read_cards
from warsim._reading.spelling import UnreadableError

DECK_FORMS = "cards and ranges, each with an optional count, as in 2-10x4 Ax6 joker"

_NAME = "deck"
_TO = re.compile(r" *(?:[-–—]|\.\.+|\bto\b) *", re.IGNORECASE)
_TIMES = re.compile(r" *(?:(?<!si)x|[×*]) *", re.IGNORECASE)  # but not the x of "six"
_ITEM = re.compile(r"(?P<first>[^-×]+)(?:-(?P<last>[^-×]+))?(?:×(?P<count>[0-9]+))?")
_TOO_MANY = f"a deck has at most {MAX_DECK} cards."


class _Stack(NamedTuple):
    card: Card
    copies: int
    lettered: bool


def read_deck(value: object) -> Deck:
    """The deck that the value stands for, if it can be played."""
    if isinstance(value, str):
        refuse_long_text(_NAME, value)
        return _read_text(value)
    return _read(value)


@lru_cache(maxsize=256)
def _read_text(text: str) -> Deck:
    return _read(text)


def _read(value: object) -> Deck:
    try:
        return _playable(list(_stacks(value)))
    except UnreadableError as error:
        raise refusal(_NAME, value, str(error)) from None
    except SettingError as error:  # about one card, which it quotes
        raise refusal(_NAME, value, error.reason) from None


def _stacks(value: object) -> Iterator[_Stack]:
    if isinstance(value, Deck):
        value = value.counts
    if isinstance(value, Mapping):
        for name, copies in value.items():
            if isinstance(copies, bool) or not isinstance(copies, Integral) or int(copies) < 0:
                raise UnreadableError(
                    f"the count of {quote(name)} must be a whole number from 0, "
                    f"not {quote(copies)}."
                )
            card, lettered = _one_card(name)
            yield _Stack(card, int(copies), lettered)
    elif isinstance(value, str) and (_TO.search(value) or _TIMES.search(value)):
        for item in re.findall(r"[^\s,;]+", _TIMES.sub("×", _TO.sub("-", value))):
            yield from _stacks_in(item)
    else:
        reading = read_cards(_NAME, value)
        yield from (_Stack(card, 1, reading.lettered) for card in reading.cards)


def _stacks_in(item: str) -> Iterator[_Stack]:
    """The cards of one item, such as `2-10×4`."""
    if not (found := _ITEM.fullmatch(item)):
        raise UnreadableError(f"cannot read {quote(item.replace('×', 'x'))}: give {DECK_FORMS}.")
    digits = (found["count"] or "1").lstrip("0") or "0"
    if len(digits) > 9:
        raise UnreadableError(_TOO_MANY)
    first, first_lettered = _one_card(found["first"])
    if not found["last"]:
        yield _Stack(first, int(digits), first_lettered)
        return
    last, last_lettered = _one_card(found["last"])
    if first == JOKER or last == JOKER:
        raise UnreadableError("a joker has no rank, so it cannot end a range. Give it by itself.")
    if first > last:
        ends = quote(found["first"]), quote(found["last"])
        raise UnreadableError(
            "the range {0}-{1} runs backwards. Give the lower rank first: {1}-{0}.".format(*ends)
        )
    for rank in range(first, last + 1):
        yield _Stack(rank, int(digits), first_lettered or last_lettered)


def _one_card(name: object) -> tuple[Card, bool]:
    """The card, and whether it was given as a letter."""
    reading = read_cards(_NAME, [name])
    if len(reading.cards) != 1:
        raise UnreadableError(f"{quote(name)} must be a single card here.")
    return reading.cards[0], reading.lettered


def _playable(stacks: list[_Stack]) -> Deck:
    counts = Counter[Card]()
    for stack in stacks:
        counts[stack.card] += stack.copies
    deck = Deck.of(counts)
    if deck.size > MAX_DECK:
        size = f"that is {deck.size:,} cards, and " if deck.size < 10**12 else ""
        raise UnreadableError(f"{size}{_TOO_MANY}")
    if len(deck.ranks) < 2:
        has = "only one rank" if deck.ranks else "only jokers" if deck.size else "no cards"
        raise UnreadableError(f"that is {has}, and a deck needs at least two ranks.")
    for stack in stacks:
        if stack.lettered and deck.highest > ACE:
            raise UnreadableError(
                f"beside the card {deck.highest} an ace would not be the highest card, "
                "so use numbers."
            )
        if not stack.copies and counts[stack.card]:
            raise UnreadableError(
                f"counts add up, so a count of 0 cannot take {deck.name(stack.card)} out. "
                "Leave it out of the rest instead."
            )
    return deck

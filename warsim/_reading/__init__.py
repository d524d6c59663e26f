"""Parse cards as people type, paste or pass them. Text with two possible meanings is refused.

`headings` splits a text into a section for each hand. `structure` parses a section's brackets, bars
and counts, and `spelling` the words between them. `hands` and `decks` put the result together.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from numbers import Integral
from typing import NamedTuple

from warsim._cards.card import ACE, CARD_FORMS, HIGHEST_NUMBER, JOKER, MAX_DECK, Cards
from warsim._cards.deck import Deck
from warsim._errors import refusal, refuse_long_text
from warsim._reading.counts import rewrite_mapping
from warsim._reading.hands import parse_hand, parse_hands
from warsim._reading.headings import normalise_spaces, sections
from warsim._reading.spelling import UnreadableError, normalise_words, not_a_card_error
from warsim._reading.structure import Hand, group_level, one_hand, parse_structure, refuse_too_many

_NUMBERS: Sequence[object] = range(HIGHEST_NUMBER + 1)
_SEATS = {"a_hand": 0, "a_holds": 0, "b_hand": 1, "b_holds": 1}
_IN_ANY_ORDER = ("deck", "a_holds", "b_holds")


class ParsedCards(NamedTuple):
    cards: Cards
    lettered: bool  # whether a card was written as J, Q, K or A, or by such a name


def read_cards(setting: str, value: object) -> ParsedCards:
    """Parse a setting's cards from a string, or from a sequence of numbers and names."""
    with as_setting_error(setting, value):
        return parse_cards(value, setting)


def holds_two_hands(text: str) -> bool:
    """Whether the text has a heading for each of two players."""
    with suppress(UnreadableError):
        return [section.player is not None for section in sections(normalise_spaces(text))] == [
            True,
            True,
        ]
    return False


def read_hands(value: object) -> tuple[ParsedCards, ...]:
    """Parse two or more hands from a string, or from a sequence of hands."""
    with as_setting_error("hands", value):
        if isinstance(value, str):
            hands = tuple(map(_parsed_cards, parse_hands(normalise_spaces(value))))
        else:
            items = _items(value, "a list of hands")
            is_flat = all(isinstance(item, Integral | float) for item in items)
            hands = tuple(parse_cards(hand) for hand in ([items] if is_flat else items))
        if len(hands) < 2:
            what = "this is one hand" if hands and hands[0].cards else "there are no cards here"
            raise UnreadableError(f"{what}. Give a hand for each player, as in K 7 / Q 2 / 9.")
        if empty := next((number for number, hand in enumerate(hands, 1) if not hand.cards), 0):
            raise UnreadableError(f"hand {empty} is empty, and everyone needs a card.")
        if any(hand.lettered for hand in hands):
            refuse_letters(Deck.of(card for hand in hands for card in hand.cards))
    return hands


def refuse_letters(deck: Deck) -> None:
    """Refuse J, Q, K and A in a deck that also has a card above 14, the value of an ace."""
    if deck.highest > ACE:
        raise UnreadableError(
            f"beside the card {deck.highest} an ace would not be the highest card, so use numbers."
        )


@contextmanager
def as_setting_error(setting: str, value: object) -> Iterator[None]:
    """Context manager that turns an `UnreadableError` into a `SettingError` for this setting."""
    if isinstance(value, str):
        refuse_long_text(setting, value)
    try:
        yield
    except UnreadableError as error:
        raise refusal(setting, value, str(error)) from None


def parse_cards(value: object, setting: str = "") -> ParsedCards:
    """Parse cards as `read_cards` does, but raise `UnreadableError` for the caller to convert."""
    if isinstance(value, str):
        text = (
            rewrite_mapping(normalise_spaces(value))
            if setting in _IN_ANY_ORDER
            else normalise_spaces(value)
        )
        return _parsed_cards(parse_hand(text, _SEATS.get(setting), is_deck=setting == "deck"))
    cards = [_card_or_text(item) for item in _items(value, f"a list of cards, each {CARD_FORMS}")]
    # A shortcut for cards that are numbers already, as they are in every copy of a scenario.
    plain = [card for card in cards if isinstance(card, int) or card == JOKER]
    if len(plain) == len(cards):
        return ParsedCards(tuple(card if isinstance(card, int) else JOKER for card in plain), False)
    text = normalise_words(normalise_spaces(", ".join(map(str, cards))))
    return _parsed_cards(one_hand(group_level(parse_structure(text).top)))


def _items(value: object, wanted: str) -> list[object]:
    """Return the items of a sequence or an array. `wanted` describes it for the error message."""
    if hasattr(value, "tolist"):  # a NumPy array, or a pandas Series
        value = value.tolist()
    if not isinstance(value, Sequence) or isinstance(value, bytes | bytearray):
        raise UnreadableError(f"must be a string or {wanted}.")
    if len(items := list(islice(value, MAX_DECK + 1))) > MAX_DECK:
        raise UnreadableError(f"a deck has at most {MAX_DECK} cards.")
    return items


def _card_or_text(item: object) -> int | str:
    """Return a number as a card, or a string unchanged. Refuse anything else."""
    if isinstance(item, str):
        return item
    is_number = isinstance(item, Integral | float) and not isinstance(item, bool)
    if is_number and item in _NUMBERS:
        return _NUMBERS.index(item)
    raise not_a_card_error(item)


def _parsed_cards(hand: Hand) -> ParsedCards:
    refuse_too_many(len(hand))
    return ParsedCards(tuple(card.card for card in hand), any(card.lettered for card in hand))

"""Tables and pairs in which not every number is a card. Guessing would misread some of them."""

import re
from itertools import groupby

from warsim._reading.spelling import TypedCard, UnreadableError

ROW_NUMBERS = "the first column looks like row numbers. Give the cards alone, or all on one line."
PAIRS = "these are pairs of numbers: which is the rank? Give the ranks alone, on one line."

_BRACKETED = re.compile(r"[\[({][^\[\](){}]*[\])}]")
_SUIT_NUMBERS = ({0, 1, 2, 3}, {1, 2, 3, 4})

Rows = list[list[TypedCard]]


def refuse_columns(text: str, cards: list[TypedCard], *, headed: bool) -> None:
    """`headed` says that a heading above the text names several columns."""
    lines = [list(row) for _, row in groupby(cards, lambda card: text.count("\n", 0, card.place))]
    if _has_row_numbers(lines):
        raise UnreadableError(ROW_NUMBERS)
    if _has_suit_numbers(lines) or _has_bracketed_pairs(text, cards):
        raise UnreadableError(PAIRS)
    if headed and len(cards) > len(lines):
        raise UnreadableError("the heading names several columns. Give one column of cards.")


def _number_columns(rows: Rows) -> dict[int, list[int]]:
    """The columns that hold bare numbers alone, by position. Ragged rows have no columns."""
    if len({len(row) for row in rows}) != 1:
        return {}
    return {
        position: [int(card.card) for card in column]
        for position, column in enumerate(zip(*rows, strict=True))
        if all(card.is_number and not card.suit for card in column)
    }


def _has_row_numbers(rows: Rows) -> bool:
    first = _number_columns(rows).get(0)
    if not first or first[0] > 1 or first != list(range(first[0], first[0] + len(rows))):
        return False
    if all(len({card.card for card in row}) == 1 for row in rows):  # a rank to a line
        return False
    return len(rows) >= (2 if len(rows[0]) == 2 else 3)


def _has_suit_numbers(rows: Rows) -> bool:
    if len(rows) < 2 or len(rows[0]) != 2 or any(card.suit for row in rows for card in row):
        return False
    suit_like = [
        column
        for column in _number_columns(rows).values()
        if any(set(column) <= numbers for numbers in _SUIT_NUMBERS)
    ]
    # With two such columns this is a deck of small numbers, and two rows prove little.
    return len(suit_like) == 1 and (len(rows) > 2 or min(suit_like[0]) < 2)


def _has_bracketed_pairs(text: str, cards: list[TypedCard]) -> bool:
    spans = [range(*brackets.span()) for brackets in _BRACKETED.finditer(text)]
    if 2 * len(spans) != len(cards):
        return False
    if len(spans) == 1 and not re.match(r"\[\s*\(", text):  # `(13, 2)` alone is a hand
        return False
    pairs = [cards[start : start + 2] for start in range(0, len(cards), 2)]
    bracketed = (
        card.place in span for pair, span in zip(pairs, spans, strict=True) for card in pair
    )
    return all(bracketed) and bool(_number_columns(pairs))

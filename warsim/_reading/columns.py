"""Detect and refuse tables in which a column may hold row numbers, suits or counts, not cards."""

from itertools import groupby

from warsim._reading.spelling import TypedCard, UnreadableError

ROW_NUMBERS = "the first column looks like row numbers. Give the cards alone, or all on one line."
PAIRS = "these are pairs of numbers: which is the rank? Give the ranks alone, on one line."

_SUIT_NUMBERS = ({0, 1, 2, 3}, {1, 2, 3, 4})

Rows = list[list[TypedCard]]


def rows_of(cards: list[TypedCard]) -> Rows:
    """Group cards by the line that they were typed on."""
    return [list(row) for _, row in groupby(cards, lambda card: card.line)]


def is_pairs(rows: Rows) -> bool:
    """Whether each row is a card and a number, which may be its suit or its count."""
    return bool(_number_columns(rows)) and len(rows[0]) == 2


def refuse_row_numbers(rows: Rows) -> None:
    """Refuse a table whose first column counts up from 0 or 1."""
    first = _number_columns(rows).get(0)
    if not first or first[0] > 1 or first != list(range(first[0], first[0] + len(rows))):
        return
    if not _is_a_rank_to_a_line(rows) and len(rows) >= (2 if len(rows[0]) == 2 else 3):
        raise UnreadableError(ROW_NUMBERS)


def refuse_suit_numbers(rows: Rows) -> None:
    """Refuse two columns of which one holds only 0 to 3, or 1 to 4, and so may be suits."""
    if not _is_two_columns(rows):
        return
    suit_like = [
        column
        for column in _number_columns(rows).values()
        if any(set(column) <= numbers for numbers in _SUIT_NUMBERS)
    ]
    # With two such columns this is a deck of small numbers, and two rows prove little.
    if len(suit_like) == 1 and (len(rows) > 2 or min(suit_like[0]) < 2):
        raise UnreadableError(PAIRS)


def refuse_count_column(rows: Rows) -> None:
    """Refuse two columns that may be a deck's ranks and how many there are of each."""
    if not _is_two_columns(rows) or _is_a_rank_to_a_line(rows) or 1 not in _number_columns(rows):
        return
    if len({card.card for card, _ in rows}) == len(rows):
        example = f"{rows[0][0].shown}x{rows[0][1].card}"
        raise UnreadableError(
            f"the second column may be counts or cards. Write {example}, or all on one line."
        )


def _is_two_columns(rows: Rows) -> bool:
    return len(rows) > 1 and is_pairs(rows) and not any(card.suit for row in rows for card in row)


def _is_a_rank_to_a_line(rows: Rows) -> bool:
    return all(len({card.card for card in row}) == 1 for row in rows)


def _number_columns(rows: Rows) -> dict[int, list[int]]:
    """Return the columns that hold only plain numbers, by position. Ragged rows give none."""
    if len({len(row) for row in rows}) != 1:
        return {}
    return {
        position: [int(card.card) for card in column]
        for position, column in enumerate(zip(*rows, strict=True))
        if all(card.is_number and not card.suit for card in column)
    }

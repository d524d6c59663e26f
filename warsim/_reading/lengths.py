"""Game lengths as people type or paste them: one row or one column, with or without labels."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from warsim._errors import quote

# Together these keep the lengths within the text that a link may hold.
MOST_GAMES, LONGEST_GAME = 1_000, 9_999

NOT_A_LENGTH = f"a length is a whole number of rounds, from 1 to {LONGEST_GAME:,}."
ONE_OR_TWO = "that could be one number or two. Write 1234 for one game, and 1; 234 for two."
SEVERAL_COLUMNS = "it has several columns of numbers. Give one column or one row of lengths."
SEVERAL_ON_A_LINE = "the other lines have one number each."
ROW_NUMBERS = "the first column looks like row numbers. Give the lengths alone."
SUMMARY = "that looks like a total or an average, and not one game."
HEADING = "it was taken for a heading."

_NUMBER = re.compile(r"(\d+)(?:[.)]|[.,]0{1,2})?")
_THOUSANDS = re.compile(r"[1-9][,.'’\u00a0\u2009\u202f]\d{3}")
_UNIT = re.compile(r"(?<=\d) ?rounds?\b\.?", re.IGNORECASE)
_NAMES_LENGTHS = re.compile(r"\b(rounds?|lengths?|observed)(\b|_)", re.IGNORECASE)
_NAMES_GAMES = re.compile(r"\b(games?|results?|pairs?)\b", re.IGNORECASE)
_NAMES_SUMMARY = re.compile(r"\b(total|sum|average|mean|median|count)\b", re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')  # its commas part no cells
_NOISE = dict.fromkeys(map(ord, "[]{}\ufeff\u200b"))


class LeftOut(NamedTuple):
    text: str
    reason: str


class TypedLengths(NamedTuple):
    lengths: list[int]
    left_out: list[LeftOut]


class _Row(NamedTuple):
    line: str
    cells: list[str]

    @property
    def numbers(self) -> list[str]:
        return [cell for cell in self.cells if _is_number(cell)]


def read_lengths(text: str) -> TypedLengths:
    """The lengths that are certain. Whatever else might have been meant as one is named."""
    rows = _rows(text)
    first = next((place for place, row in enumerate(rows) if row.numbers), None)
    if first is None:
        return TypedLengths([], [LeftOut(row.line, NOT_A_LENGTH) for row in rows])
    headings, rows = rows[:first], rows[first:]
    # “Pair 1: forgot” is no sure heading, although it stands first.
    sure = [row for row in headings if _is_heading(row.line) and not re.search(r"\d", row.line)]
    left_out = [LeftOut(row.line, HEADING) for row in headings if row not in sure]
    left_out += [LeftOut(row.line, SUMMARY) for row in rows if _is_summary(row)]
    rows = [row for row in rows if not _is_summary(row)]

    lengths = []
    for cell in _length_cells(rows, sure[-1].cells if sure else []):
        found = cell if isinstance(cell, LeftOut) else _length(cell)
        if isinstance(found, LeftOut):
            left_out.append(found)
        else:
            lengths.append(found)
    return TypedLengths(lengths, left_out)


def _length_cells(rows: list[_Row], heading: list[str]) -> Iterator[str | LeftOut]:
    named = [place for place, title in enumerate(heading) if _NAMES_LENGTHS.search(title)]
    is_table = len(heading) > 1 and all(len(row.cells) == len(heading) for row in rows)
    if is_table and len(named) == 1:
        rows = [_Row(row.line, [row.cells[named[0]]]) for row in rows]
    filled = [row for row in rows if row.numbers]
    has_columns = 2 * sum(len(row.numbers) > 1 for row in filled) > len(filled)
    if _counts_up([row.numbers[0] for row in filled], least=2 if has_columns else 4):
        yield LeftOut(f"{filled[0].line} …", ROW_NUMBERS)
    elif has_columns and len(filled) > 1:
        yield LeftOut(f"{filled[0].line} …", SEVERAL_COLUMNS)
    elif len(rows) == 1 or has_columns:
        for row in rows:
            cells = list(filter(None, row.cells))
            yield from cells[1:] if len(cells) > 1 and _is_heading(cells[0]) else cells
    else:  # a column, perhaps beside names or times
        for row in rows:
            if len(row.numbers) == 1:
                yield row.numbers[0]
            else:
                yield LeftOut(row.line, SEVERAL_ON_A_LINE if row.numbers else NOT_A_LENGTH)


def _length(cell: str) -> int | LeftOut:
    if _THOUSANDS.fullmatch(cell):
        return LeftOut(cell, ONE_OR_TWO if cell[1] != "." else NOT_A_LENGTH)
    length = _value(cell)
    return length if length and length <= LONGEST_GAME else LeftOut(cell, NOT_A_LENGTH)


def _rows(text: str) -> list[_Row]:
    # Beside tabs or semicolons, a comma with no space after it is part of a number.
    comma = r",(?!\d)" if re.search("[\t;]", text) else "[,，、]"  # noqa: RUF001
    between = re.compile(rf"[\t;|]|{comma}|:\s|(?<=\d)\+(?=\d)")
    lines = [line.strip(" ") for line in text.translate(_NOISE).splitlines()]
    return [
        _Row(quote(" ".join(line.split())), list(_cells(line, between)))
        for line in lines
        if _says_something(line)
    ]


def _cells(line: str, between: re.Pattern[str]) -> Iterator[str]:
    marked = _QUOTED.sub(lambda quoted: quoted[0].replace(",", "\0"), line)
    for part in [line] if _THOUSANDS.fullmatch(line) else between.split(marked):
        cell = _UNIT.sub("", part.replace("\0", ",")).strip().strip("\"'“”").strip()
        words = [word for word in re.split(r",?\s+", cell) if _says_something(word)]
        numbers = sum(map(_is_number, words))
        # “Pair 3” is a name, and “Rounds 12” or “12 8 oops 31” a list.
        is_list = numbers and (
            _is_number(words[0]) or _NAMES_LENGTHS.match(cell) or 2 * numbers > len(words)
        )
        yield from words if is_list and not _THOUSANDS.fullmatch(cell) else [cell if words else ""]


def _counts_up(cells: list[str], least: int) -> bool:
    values = list(map(_value, cells))
    return len(values) >= least and any(
        values == list(range(start, start + len(values))) for start in (0, 1)
    )


def _value(cell: str) -> int | None:
    number = _NUMBER.fullmatch(cell)
    return int(number[1]) if number and len(cell) < 20 else None


def _is_number(cell: str) -> bool:
    """Whether it is meant as a number, be it a length or not."""
    return bool(re.fullmatch(r"[-−]?\d+(?:[.,]\d+)?[.)]?", cell) or _THOUSANDS.fullmatch(cell))


def _is_heading(text: str) -> bool:
    return bool(_NAMES_LENGTHS.search(text) or _NAMES_GAMES.search(text))


def _is_summary(row: _Row) -> bool:
    label = next(filter(None, row.cells), "")
    return bool(_NAMES_SUMMARY.search(label)) and len(row.numbers) <= 1


def _says_something(text: str) -> bool:
    return any(map(str.isalnum, text))

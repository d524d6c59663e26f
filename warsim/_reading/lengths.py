"""Read game lengths from typed or pasted text.

Plain numbers in one row or column are read directly. Any other text is cut into a table, with a
guess at how to read it, which the visitor checks.
"""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

# Together these keep the lengths within the text that a link may hold.
MOST_GAMES, LONGEST_GAME = 1_000, 9_999
MOST_CELLS = 20 * MOST_GAMES

_GAPS = re.compile(r"[\s,;+，、]+")  # noqa: RUF001
_NUMBER = re.compile(r"(?<!\w)[-−]?\d+(?:[.,:/'’-]\d+)*|(?<=[^\W\d])\d+")
_WHOLE = re.compile(r"(\d{1,4})(?:[.,]0{1,2})?")
_THOUSANDS = re.compile(r"[1-9][,.'’\u00a0\u2009\u202f]\d{3}")
_EXPONENT_FORM = re.compile(r"\d(\.\d+)?e\+0[0-3]", re.IGNORECASE)  # as `numpy.savetxt` writes
_TALLY_MARKS = re.compile(r"[I|/]+(?: [I|/]+)*")
_INVISIBLE = dict.fromkeys(map(ord, "\0\ufeff\u200b"))
_BRACKETED = re.compile(r"\s*[\[({]([^][(){}]*)[])}]\s*")
# The code around a list: `lengths = [12, 8]`, `np.array([12, 8])`.
_LIST_IN_CODE = re.compile(r"[^][\n]*?[=(:] ?(\[[^][\d]*+\d[^][]*+\])[^][\d]*")
# Each separator, and what shows that a line uses it. The first that most lines use is chosen.
_SEPARATORS = {
    "\t": "\t",
    ";": ";",
    ",": ",",
    "|": r"\w *\| *\w",
    ":": r":\s",
    " ": r"\d[.)]?\s+[\dI|/]|^\d+  .* \d",
}
# These words only shape a proposal, which the visitor sees and can change.
_LENGTHS = re.compile(r"(?!.*\bwars?\b).*(rounds|turns|length|result)", re.IGNORECASE)
_SCORE_SHEET = re.compile(r"game \d+", re.IGNORECASE)
_PLAIN_LENGTH = re.compile(
    rf"{_WHOLE.pattern}( ?rounds?| ?turns?)?|{_EXPONENT_FORM.pattern}", re.IGNORECASE
)
_COUNTS = re.compile(r"freq|count|tally|times|games\b|^[x×*] ?\d", re.IGNORECASE)
_SUMMARY = re.compile(
    r"\W*(total|sum|average|mean|median|mode|count|range|\w+imum|\w+est game|wars?)\b"
    r"|.*\bdtype\b|\[\d+ rows",  # the last line of what pandas prints
    re.IGNORECASE,
)
# These are people's names too.
_EXTREME = re.compile(r"\W*(min|max)\b", re.IGNORECASE)


class Proposal(NamedTuple):
    """A pasted table, and a guess at how to read it."""

    cells: list[list[str]]
    numbers: list[list[int | None]]  # the one whole number in each cell, if it has just one
    lengths: list[int]  # the columns that hold lengths
    counts: int | None  # the column that says how many games each row stands for
    left_out: list[int]  # the rows that are not games


class _Column(NamedTuple):
    position: int
    title: str
    texts: list[str]
    numbers: list[int]


def bare_lengths(text: str) -> list[int] | None:
    """Return the lengths in a text that is only one row or one column of numbers, or else None."""
    lines = _lines(text)
    rows = [list(filter(None, _GAPS.split(line))) for line in lines]
    if not lines or (len(rows) > 1 and max(map(len, rows)) > 1) or _THOUSANDS.fullmatch(lines[0]):
        return None
    if re.search(r"\d,\d", lines[0]) and re.search(r"[;\s]", lines[0]):  # as in 12; 8,5
        return None
    if re.search(r"\d[^\S\t]\d{3}", lines[0]) and re.search(r"[;\t]", lines[0]):  # 56; 1 234
        return None
    words = [word for row in rows for word in row]
    if not all(word.isdecimal() and parse_length(word) for word in words):
        return None
    lengths = list(map(int, words))
    return None if len(lengths) > 3 and _are_row_numbers(lengths) else lengths


def parse_length(word: str) -> int | None:
    """Read a word as a whole number from 1 to 9,999, or return None."""
    whole = _WHOLE.fullmatch(word)
    return int(whole[1]) or None if whole else None


def propose(text: str) -> Proposal:
    """Cut a text into a table, and guess which columns and rows hold game lengths."""
    in_code = _LIST_IN_CODE.fullmatch(text.strip())
    cells = _cells(_lines(in_code[1] if in_code else text))
    numbers = [list(map(_number_in, row)) for row in cells]
    first = next((at for at, row in enumerate(cells) if any(map(_PLAIN_LENGTH.fullmatch, row))), 0)
    labels = [next(filter(None, row), "") for row in cells]
    rows = [at for at in range(first, len(cells)) if not _SUMMARY.match(labels[at])]
    extremes = _extreme_rows(rows, labels, numbers)
    rows = [at for at in rows if at not in extremes]
    every = [
        _Column(
            position,
            " ".join(texts[:first]),
            [texts[at] for at in rows],
            [found for at in rows if (found := numbers[at][position]) is not None],
        )
        for position, texts in enumerate(zip(*cells, strict=True))
    ]
    columns = [column for column in every if column.numbers]
    lengths = _length_columns(columns)
    counts = _tally_column(columns, lengths[0]) if lengths else None
    if lengths and any(map(_LENGTHS.match, texts := lengths[0].texts)):  # `seed: 7`, `rounds: 12`
        games = zip(rows, texts, strict=True)
        rows = [
            at for at, cell in games if _LENGTHS.match(cell) or _WHOLE.fullmatch(cell.strip("."))
        ]
    positions = [column.position for column in lengths if column.position != counts]
    return Proposal(cells, numbers, positions, counts, sorted(set(range(len(cells))) - set(rows)))


def _extreme_rows(rows: list[int], labels: list[str], numbers: list[list[int | None]]) -> set[int]:
    """Find the rows called Min or Max whose numbers are the other rows' minimum or maximum."""
    named = {at: found[1].lower() for at in rows if (found := _EXTREME.match(labels[at]))}
    columns = zip(*(numbers[at] for at in rows if at not in named), strict=True)
    values = [[number for number in column if number is not None] for column in columns]
    extremes = {
        "min": [min(column, default=None) for column in values],
        "max": [max(column, default=None) for column in values],
    }
    return {
        at
        for at, name in named.items()
        if values and all(n in (None, e) for n, e in zip(numbers[at], extremes[name], strict=True))
    }


def _length_columns(columns: list[_Column]) -> list[_Column]:
    """Guess which columns hold lengths: those with a title that says so, or else plain numbers.

    Several count only if their titles are alike, as with `Game 1` and `Game 2`. Otherwise the one
    with the largest numbers is chosen.
    """
    plain = [column for column in columns if any(map(_PLAIN_LENGTH.fullmatch, column.texts))]
    likely = (
        [c for c in columns if _LENGTHS.match(c.title) or _SCORE_SHEET.search(c.title)]
        or [column for column in columns if any(map(_LENGTHS.match, column.texts))][:1]
        or [column for column in plain if not _are_row_numbers(column.numbers)]
        or columns
    )
    are_alike = len({re.sub(r"\d+", "", column.title) for column in likely}) == 1
    return likely if are_alike else sorted(likely, key=lambda column: median(column.numbers))[-1:]


def _tally_column(columns: list[_Column], lengths: _Column) -> int | None:
    """Guess which column, if any, says how many games had each length.

    No length may come twice, and the column must be named as a count, or be the second of two
    untitled columns whose first is in order.
    """
    found = lengths.numbers
    if len(set(found)) < len(found):
        return None
    later = [column for column in columns if column.position > lengths.position]
    is_plain_tally = (
        not lengths.title and len(columns) == 2 and found[1:] and found == sorted(found)
    )
    named = (c.position for c in later if is_plain_tally or _COUNTS.search(c.title or c.texts[0]))
    return next(named, None)


def _lines(text: str) -> list[str]:
    """Split a text into its lines that are not blank, without any brackets around the whole."""
    clean = text.translate(_INVISIBLE)
    inside = bracketed[1] if (bracketed := _BRACKETED.fullmatch(clean)) else clean
    lines = (line.strip(" ") for line in inside.splitlines())
    return [line for line in lines if any(map(str.isalnum, line))]


def _cells(lines: Sequence[str]) -> list[list[str]]:
    """Cut lines into a rectangle of cells. A table that runs across the page is transposed."""
    data = [line for line in lines if re.search(r"\d", line)] or lines
    used = (
        separator
        for separator, pattern in _SEPARATORS.items()
        if 2 * sum(bool(re.search(pattern, line)) for line in data) > len(data)
    )
    separator = "\t" if _THOUSANDS.fullmatch(data[0]) else next(used, "\t")
    rows = _split_rows([re.sub(r"[^\S\t]", " ", line) for line in lines], separator)
    if separator == " " and _has_untitled_index(rows):
        rows[0].insert(0, "")
    cells = _rectangle(rows)
    is_sideways = len(cells) == 2 and all(_WHOLE.fullmatch(c) for row in cells for c in row[1:])
    if len(cells) == 1 or (is_sideways and _COUNTS.search(cells[1][0])):
        cells = [list(column) for column in zip(*cells, strict=True) if any(column)]
    if len(cells[0]) > 1:
        return cells
    cut = [_cut_between_numbers(cell) for (cell,) in cells]
    return _rectangle(cut) if 2 * sum(len(row) > 1 for row in cut) >= len(cut) else cells


def _rectangle(rows: list[list[str]]) -> list[list[str]]:
    """Pad rows to one width with empty cells."""
    width = max(map(len, rows))
    if width * len(rows) > MOST_CELLS:
        raise csv.Error("that is too much text for a table.")
    return [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in rows]


def _cut_between_numbers(text: str) -> list[str]:
    """Give each number its own cell, so that the visitor can choose it: `8 x 3` is `8`, `x 3`."""
    ends = [number.end() for number in _NUMBER.finditer(text)]
    return [text[start:end] for start, end in pairwise([0, *ends[:-1], len(text)])]


def _split_rows(lines: list[str], separator: str) -> list[list[str]]:
    """Split lines as CSV, where a quotation mark with no partner on its line is plain text.

    A quoted cell may span lines only where that evens out the rows' widths, since a stray mark
    would otherwise swallow the rows after it.
    """

    def parse(lines: Sequence[str], *, quoted: bool) -> list[list[str]]:
        quote = '"' if quoted else None
        ended = (f"{line}\n" for line in lines)
        return list(csv.reader(ended, delimiter=separator, quotechar=quote, skipinitialspace=True))

    def are_even(rows: list[list[str]]) -> bool:
        return len(rows) > 1 and len(set(map(len, rows))) == 1

    by_line = [row for line in lines for row in parse([line], quoted=line.count('"') % 2 == 0)]
    spanning = parse(lines, quoted=True)
    return spanning if are_even(spanning) and not are_even(by_line) else by_line


def _has_untitled_index(rows: list[list[str]]) -> bool:
    """Whether the first column is rising row numbers with no title, as pandas and R print them."""
    titles, *others = rows
    index = [int(row[0]) for row in others if _WHOLE.fullmatch(row[0]) and row[0].isdecimal()]
    if len(index) < 2 or any(map(str.isdecimal, titles)) or len(titles) != len(others[0]) - 1:
        return False
    return all(one < following for one, following in pairwise(index))


def _number_in(cell: str) -> int | None:
    """Return the cell's number, if it holds exactly one whole number or some tally marks."""
    if _TALLY_MARKS.fullmatch(cell):
        return len(cell.replace(" ", ""))
    if _EXPONENT_FORM.fullmatch(cell):
        cell = f"{float(cell):.10g}"
    found = _NUMBER.findall(cell)
    whole = len(found) == 1 and _WHOLE.fullmatch(found[0])
    return int(whole[1]) if whole else None


def _are_row_numbers(numbers: Sequence[int]) -> bool:
    """Whether the numbers count up by one, from 0 or 1."""
    return len(numbers) > 1 and numbers[0] < 2 and all(b == a + 1 for a, b in pairwise(numbers))

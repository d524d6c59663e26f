"""Game lengths as people type or paste them. Only bare numbers are certain; the rest is a table."""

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
_TALLY_MARKS = re.compile(r"[I|/]+(?: [I|/]+)*")
_NOISE = dict.fromkeys(map(ord, "\0\ufeff\u200b"))
_BRACKETED = re.compile(r"\s*[\[({]([^][(){}]*)[])}]\s*")
# These words only shape a proposal, which the visitor sees and can change.
_LENGTHS = re.compile(r"(?!.*\bwars?\b).*(rounds|turns|length|result)", re.IGNORECASE)
_SCORE_SHEET = re.compile(r"game \d+", re.IGNORECASE)
_PLAIN = re.compile(rf"{_WHOLE.pattern}( ?rounds?| ?turns?)?", re.IGNORECASE)
_COUNTS = re.compile(r"freq|count|tally|times|games\b", re.IGNORECASE)
_SUMMARY = re.compile(
    r"\W*(total|sum|average|mean|median|mode|count|range|min|max|\w+imum|\w+est game|wars?)\b",
    re.IGNORECASE,
)


class Proposal(NamedTuple):
    """A pasted table, and how to read it."""

    cells: list[list[str]]
    numbers: list[list[int | None]]  # the one whole number in each cell, if it has just one
    lengths: list[int]  # the columns that hold lengths
    counts: int | None  # the column that says how many games each row stands for
    left_out: list[int]  # rows


class _Column(NamedTuple):
    place: int
    title: str
    texts: list[str]
    numbers: list[int]


def bare_lengths(text: str) -> list[int] | None:
    """The numbers of one row or one column that holds nothing else."""
    lines = _lines(text)
    rows = [list(filter(None, _GAPS.split(line))) for line in lines]
    if not lines or (len(rows) > 1 and max(map(len, rows)) > 1) or _THOUSANDS.fullmatch(lines[0]):
        return None
    if re.search(r"\d,\d", lines[0]) and re.search(r"[;\s]", lines[0]):  # as in 12; 8,5
        return None
    if re.search(r"\d[^\S\t]\d{3}", lines[0]) and re.search(r"[;\t]", lines[0]):  # 56; 1 234
        return None
    words = [word for row in rows for word in row]
    if not all(word.isdecimal() and length_in(word) for word in words):
        return None
    lengths = list(map(int, words))
    return None if len(lengths) > 3 and _counts_up(lengths) else lengths


def length_in(word: str) -> int | None:
    """The length that a word is, if it is one."""
    whole = _WHOLE.fullmatch(word)
    return int(whole[1]) or None if whole else None


def propose(text: str) -> Proposal:
    cells = _cells(_lines(text))
    numbers = [list(map(_number_in, row)) for row in cells]
    first = next((at for at, row in enumerate(cells) if any(map(_PLAIN.fullmatch, row))), 0)
    rows = [at for at in range(first, len(cells)) if not any(map(_SUMMARY.match, cells[at]))]
    every = [
        _Column(
            place,
            " ".join(texts[:first]),
            [texts[at] for at in rows],
            [found for at in rows if (found := numbers[at][place]) is not None],
        )
        for place, texts in enumerate(zip(*cells, strict=True))
    ]
    columns = [column for column in every if column.numbers]
    lengths = _length_columns(columns)
    counts = _tally_column(columns, lengths[0]) if lengths else None
    if lengths and any(map(_LENGTHS.match, texts := lengths[0].texts)):  # `seed: 7`, `rounds: 12`
        games = zip(rows, texts, strict=True)
        rows = [
            at for at, cell in games if _LENGTHS.match(cell) or _WHOLE.fullmatch(cell.strip("."))
        ]
    places = [column.place for column in lengths if column.place != counts]
    return Proposal(cells, numbers, places, counts, sorted(set(range(len(cells))) - set(rows)))


def _length_columns(columns: list[_Column]) -> list[_Column]:
    """Those that say so, or else those of plain numbers. Of unlike ones, that of the largest."""
    plain = [column for column in columns if any(map(_PLAIN.fullmatch, column.texts))]
    likely = (
        [c for c in columns if _LENGTHS.match(c.title) or _SCORE_SHEET.search(c.title)]
        or [column for column in columns if any(map(_LENGTHS.match, column.texts))][:1]
        or [column for column in plain if not _counts_up(column.numbers)]
        or columns
    )
    are_alike = len({re.sub(r"\d+", "", column.title) for column in likely}) == 1
    return likely if are_alike else sorted(likely, key=lambda column: median(column.numbers))[-1:]


def _tally_column(columns: list[_Column], lengths: _Column) -> int | None:
    """A tally has each length once, and says what it is or has just two columns, in order."""
    found, later = lengths.numbers, [column for column in columns if column.place > lengths.place]
    if len(set(found)) < len(found):
        return None
    is_plain_tally = (
        not lengths.title and len(columns) == 2 and found[1:] and found == sorted(found)
    )
    named = (c.place for c in later if is_plain_tally or _COUNTS.search(c.title or c.texts[0]))
    return next(named, None)


def _lines(text: str) -> list[str]:
    clean = text.translate(_NOISE)
    inside = bracketed[1] if (bracketed := _BRACKETED.fullmatch(clean)) else clean
    lines = (line.strip(" ") for line in inside.splitlines())
    return [line for line in lines if any(map(str.isalnum, line))]


def _cells(lines: Sequence[str]) -> list[list[str]]:
    """A rectangle, cut at the first separator that most lines have. A lone row stands upright."""
    data = [line for line in lines if re.search(r"\d", line)] or lines
    separators = {"\t": "\t", ";": ";", ",": ",", "|": r"\w *\| *\w", ":": r":\s"}
    separators[" "] = r"\d[.)]?\s+[\dI|/]"
    found = (
        separator
        for separator, pattern in separators.items()
        if 2 * sum(bool(re.search(pattern, line)) for line in data) > len(data)
    )
    separator = "\t" if _THOUSANDS.fullmatch(data[0]) else next(found, "\t")
    spaced = (re.sub(r"[^\S\t]", " ", line) + "\n" for line in lines)
    rows = list(csv.reader(spaced, delimiter=separator, skipinitialspace=True))
    width = max(map(len, rows))
    if width * len(rows) > MOST_CELLS:
        raise csv.Error("that is too much text for a table.")
    cells = [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in rows]
    is_sideways = len(cells) == 2 and all(_WHOLE.fullmatch(c) for row in cells for c in row[1:])
    if len(cells) == 1 or (is_sideways and _COUNTS.search(cells[1][0])):
        return [list(column) for column in zip(*cells, strict=True) if any(column)]
    return cells


def _number_in(cell: str) -> int | None:
    if _TALLY_MARKS.fullmatch(cell):
        return len(cell.replace(" ", ""))
    found = _NUMBER.findall(cell)
    whole = len(found) == 1 and _WHOLE.fullmatch(found[0])
    return int(whole[1]) if whole else None


def _counts_up(numbers: Sequence[int]) -> bool:
    return len(numbers) > 1 and numbers[0] < 2 and all(b == a + 1 for a, b in pairwise(numbers))

"""Read the `observed` parameter of a link: the lengths of games played with real cards."""

import csv
import re
from contextlib import suppress

from warsim._errors import SettingError, refusal
from warsim._reading.lengths import LONGEST_GAME, MOST_GAMES, parse_length, propose

NOT_A_LENGTH = f"a length is a whole number of rounds, from 1 to {LONGEST_GAME:,}."

_WORD = r"\d+(?=round)|(?:[^\s,;:+|\[\]{{}}\"'“”，、]{})+"  # noqa: RUF001
_LABEL = re.compile(r"\b[^\W\d]+ \d+:\s")  # as in `Game 1: 12`
_FILLER = re.compile(r"(\W*(rounds?|lengths?|observed|games?|results?))?\W*", re.IGNORECASE)


class PartlyReadError(SettingError):
    """A list of lengths with bad entries. The message names those, and `lengths` has the rest."""

    lengths: tuple[int, ...]


def read_observed(name: str, text: str) -> tuple[int, ...]:
    """Read a list of lengths, or raise an error that names each entry that is not one."""
    words = _words_of_column(text) if "\n" in text.strip() else _words_of_row(text)
    lengths = [length for word in words if (length := parse_length(word.rstrip(".)")))]
    bad = [w for w in words if not (parse_length(w.rstrip(".)")) or _FILLER.fullmatch(w))]
    if len(lengths) > MOST_GAMES:
        raise refusal(name, text, too_many_games(len(lengths)))
    if not bad:
        return tuple(lengths)
    fault = refusal(name, " ".join(bad), NOT_A_LENGTH)
    error = PartlyReadError(*fault.args, settings=fault.settings, reason=fault.reason)
    error.lengths = tuple(lengths)
    raise error


def too_many_games(games: int) -> str:
    return f"that makes {games:,} games, and the page holds {MOST_GAMES:,} at most."


def _words_of_row(text: str) -> list[str]:
    # Alone, or beside semicolons or tabs, a comma between digits is part of a number.
    is_in_numbers = re.search(r"[;\t]|^\s*\d,\d{3}\s*$", text)
    word = _WORD.format(r"|(?<=\d),(?=\d)" if is_in_numbers else "")
    return re.findall(word, _LABEL.sub(" ", text))


def _words_of_column(text: str) -> list[str]:
    """Return the cells of a table's one column of lengths, or else the whole text as a bad word."""
    table = None
    with suppress(csv.Error):
        table = propose(text) if re.search(r"\d", text) else None
    if table is None or len(table.lengths) != 1 or table.counts is not None:
        return [text]
    (column,), words = table.lengths, []
    for at, (cells, numbers) in enumerate(zip(table.cells, table.numbers, strict=True)):
        if at not in table.left_out:
            words.append(str(numbers[column] or cells[column]))
        elif any(numbers):
            words.append(" ".join(cells))
    return words

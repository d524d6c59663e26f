"""A class's own game lengths: read from a link, added to and taken back."""

import csv
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import unquote_plus

from warsim._errors import SettingError, quote, refusal
from warsim._reading.lengths import LONGEST_GAME, MOST_GAMES, bare_lengths, length_in, propose

# Room for a form's answers with a time and a name in each row. The csv module allows no more.
MOST_PASTED = 130 * MOST_GAMES
NOT_A_LENGTH = f"a length is a whole number of rounds, from 1 to {LONGEST_GAME:,}."

# A comma after one game may start the next game, or the next cell of a table. That is not certain.
_IN_A_LINK = re.compile(r"[?&;]observed=(?!\d+[,;]\d)([^&#\s<>\",;|]*)", re.IGNORECASE)
_WORD = r"\d+(?=round)|(?:[^\s,;:+|\[\]{{}}\"'“”，、]{})+"  # noqa: RUF001
_LABEL = re.compile(r"\b[^\W\d]+ \d+:\s")  # as in `Game 1: 12`
_SAYS_NOTHING = re.compile(r"(\W*(rounds?|lengths?|observed|games?|results?))?\W*", re.IGNORECASE)


class Observed(NamedTuple):
    lengths: tuple[int, ...]
    starts: tuple[int, ...] = ()  # where each entry or paste of this visit begins among them


class PartlyReadError(SettingError):
    """A list of lengths with bad entries. The message names those, and `lengths` has the rest."""

    lengths: tuple[int, ...]


def read_observed(name: str, text: str) -> tuple[int, ...]:
    """A link's lengths. Nobody is there to look at a table, so a doubt is named at once."""
    words = _column(text) if "\n" in text.strip() else _row(text)
    lengths = [length for word in words if (length := length_in(word.rstrip(".)")))]
    bad = [w for w in words if not (length_in(w.rstrip(".)")) or _SAYS_NOTHING.fullmatch(w))]
    if len(lengths) > MOST_GAMES:
        raise refusal(name, text, _too_many(len(lengths)))
    if not bad:
        return tuple(lengths)
    fault = refusal(name, " ".join(bad), NOT_A_LENGTH)
    error = PartlyReadError(*fault.args, settings=fault.settings, reason=fault.reason)
    error.lengths = tuple(lengths)
    raise error


def _row(text: str) -> list[str]:
    # Alone, or beside semicolons or tabs, a comma between digits is part of a number.
    is_in_numbers = re.search(r"[;\t]|^\s*\d,\d{3}\s*$", text)
    word = _WORD.format(r"|(?<=\d),(?=\d)" if is_in_numbers else "")
    return re.findall(word, _LABEL.sub(" ", text))


def _column(text: str) -> list[str]:
    """The cells of the one column of lengths. A table that has no such column is one bad word."""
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


def edit_observed(games: Observed, edit: Mapping[str, Any]) -> tuple[Observed, dict[str, Any]]:
    """The games after an edit, and the reply: a `text`, a `problem`, or a `table` to look at.

    An edit is `{"add": text}`, `{"drop": "last"}`, or `{"drop": length, "after": equal_games}`.
    """
    lengths = games.lengths
    starts = tuple(start for start in games.starts if start < len(lengths))
    if "add" in edit:
        try:
            new, reply = _entered(str(edit["add"]), MOST_GAMES - len(lengths))
        except (SettingError, csv.Error) as error:
            return games, {"problem": f"Nothing was added: {error}"}
        return Observed((*lengths, *new), (*starts, len(lengths)) if new else starts), reply
    if edit["drop"] == "last":
        gone = range(len(lengths))[starts[-1] if starts else -1 :]
    else:
        equal = [at for at, length in enumerate(lengths) if length == edit["drop"]]
        gone = range(at := equal[edit["after"]], at + 1) if equal[edit["after"] :] else range(0)
    if not gone:
        return games, {"text": "There is nothing to take back."}
    kept = lengths[: gone.start] + lengths[gone.stop :]
    moved = sorted({start - len(gone) if start > gone.start else start for start in starts})
    told = _named(lengths[gone.start : gone.stop])
    return Observed(kept, tuple(moved)), {"text": f"Took back {told}."}


def _entered(text: str, room: int) -> tuple[tuple[int, ...], dict[str, Any]]:
    if len(text) > MOST_PASTED:
        raise SettingError(f"that is too much text. The page holds {MOST_GAMES:,} games at most.")
    is_one_entry = not re.search(r"\d", text) or re.fullmatch(r"\s*[-−]?\d+(\.\d+)?\s*", text)
    if is_one_entry and not length_in(text.strip()):
        raise SettingError(f"“{quote(text.strip())}” is not a length: {NOT_A_LENGTH}")
    lines = [line for line in text.splitlines() if re.search(r"\d", line)]
    if all(map(_IN_A_LINK.search, lines)):
        linked = (unquote_plus(found) for found in _IN_A_LINK.findall(text))
        new = tuple(length for games in linked for length in read_observed("observed", games))
    elif not (new := tuple(bare_lengths(text) or ())):
        return (), {"table": propose(text)._asdict() | {"room": room}}
    if len(new) > room:
        raise SettingError(_too_many(MOST_GAMES - room + len(new)))
    return new, {"text": f"Added {_named(new)}."}


def _named(lengths: tuple[int, ...]) -> str:
    return f"{lengths[0]:,}" if len(lengths) == 1 else f"{len(lengths):,} games"


def _too_many(games: int) -> str:
    return f"that makes {games:,} games, and the page holds {MOST_GAMES:,} at most."

"""A class's own game lengths: read from a link, added to and taken back."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from warsim._errors import SettingError, either, quote, refusal
from warsim._reading.lengths import MOST_GAMES, LeftOut, read_lengths

# Room for a form's answers with a time and a name in each row.
MOST_PASTED = 200 * MOST_GAMES
MOST_NAMED = 4


class Edited(NamedTuple):
    lengths: tuple[int, ...]
    done: str = ""
    problem: str = ""


class PartlyReadError(SettingError):
    """A list of lengths with bad entries. The message names those, and `lengths` has the rest."""

    lengths: tuple[int, ...]


def read_observed(name: str, text: str) -> tuple[int, ...]:
    lengths, left_out = read_lengths(text)
    if len(lengths) > MOST_GAMES:
        raise refusal(name, text, _too_many(len(lengths)))
    if not left_out:
        return tuple(lengths)
    reasons = " Also, ".join(dict.fromkeys(part.reason for part in left_out))
    fault = refusal(name, " ".join(part.text for part in left_out), reasons)
    error = PartlyReadError(*fault.args, settings=fault.settings, reason=fault.reason)
    error.lengths = tuple(lengths)
    raise error


def edit_observed(lengths: Sequence[int], edit: Mapping[str, Any]) -> Edited:
    """The lengths after `{"add": text}`, or `{"drop": length}` where the length may be `last`."""
    if "add" in edit:
        return _add(tuple(lengths), str(edit["add"]))
    places = [place for place, length in enumerate(lengths) if edit["drop"] in (length, "last")]
    if not places:
        return Edited(tuple(lengths), "There is nothing to take back.")
    kept = list(lengths)
    dropped = kept.pop(places[-1])
    return Edited(tuple(kept), f"Took back {dropped:,}.")


def _too_many(games: int) -> str:
    return f"that makes {games:,} games, and the page holds {MOST_GAMES:,} at most."


def _add(lengths: tuple[int, ...], text: str) -> Edited:
    if len(text) > MOST_PASTED:
        reason = f"that is too much text. The page holds {MOST_GAMES:,} games at most."
        return Edited(lengths, problem=f"Nothing was added: {reason}")
    new, left_out = read_lengths(text)
    if (games := len(lengths) + len(new)) > MOST_GAMES:
        return Edited(lengths, problem=f"Nothing was added: {_too_many(games)}")
    if not new:
        return Edited(lengths, problem=_named(left_out or [LeftOut(text, "it has no number.")]))
    added = f"{new[0]:,}" if len(new) == 1 else f"{len(new):,} games"
    return Edited((*lengths, *new), f"Added {added}.", _named(left_out))


def _named(left_out: Sequence[LeftOut]) -> str:
    sentences = []
    for reason in dict.fromkeys(part.reason for part in left_out):
        texts = [f"“{quote(part.text)}”" for part in left_out if part.reason == reason]
        if (more := len(texts) - MOST_NAMED) > 0:
            texts[MOST_NAMED:] = [f"{more:,} more"]
        sentences.append(f"Left out {either(texts, 'and')}: {reason}")
    return " ".join(sentences)

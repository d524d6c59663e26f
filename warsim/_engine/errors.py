"""The one error that bad input raises, and the pieces its messages share."""

from collections.abc import Iterable
from difflib import get_close_matches

MAX_TEXT = 5_000
_MAX_QUOTED = 60


class SettingError(ValueError):
    """A setting is unreadable or impossible. The message names it, its value and what fits."""

    __module__ = "warsim"  # where a traceback should send people


def refusal(name: str, value: object, reason: str) -> SettingError:
    """The error `name=value: reason`."""
    return SettingError(f"{quote(name)}={quote(value)}: {reason}")


def quote(value: object) -> str:
    """The value on one short line, with nothing in it that a terminal would obey."""
    try:
        text = str(value)
    except ValueError:  # Python will not print an integer of thousands of digits.
        return "(a huge number)"
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:_MAX_QUOTED])
    return shown + "…" * (len(text) > _MAX_QUOTED) if text.strip() else '""'


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or nothing if none is near."""
    near = get_close_matches(word.lower()[:_MAX_QUOTED], list(known), n=1, cutoff=0.7)
    return f" Did you mean {near[0]}?" if near else ""


def either(words: Iterable[str], conjunction: str = "or") -> str:
    """The words as `a, b or c`."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def refuse_long_text(name: str, text: str) -> None:
    if len(text) > MAX_TEXT:
        raise refusal(name, text, f"{len(text):,} characters is over the limit of {MAX_TEXT:,}.")

"""`SettingError`, which all bad input raises, and helpers that write its messages."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import NamedTuple, Self

MAX_TEXT = 5_000
_MAX_QUOTED = 60


class SettingError(ValueError):
    """A setting is unreadable or impossible. The message names it, its value and what fits."""

    __module__ = "warsim"  # where a traceback should send people

    settings: dict[str, str]
    """Each setting that the message names, with its value as quoted there."""
    reason: str
    """What is wrong: the sentence after the settings, or else the whole message."""

    def __init__(
        self, *args: object, settings: Mapping[str, str] | None = None, reason: str | None = None
    ) -> None:
        super().__init__(*args)
        self.settings = dict(settings or {})
        self.reason = str(self) if reason is None else reason


class Named(NamedTuple):
    """A part of a `Reason` that names a setting, and perhaps its value."""

    name: str
    value: object = None

    def __str__(self) -> str:
        return self.name if self.value is None else f"{self.name}={self.value}"


class OneOf(NamedTuple):
    """A part of a `Reason` that lists a setting's allowed values, each with its label."""

    labels: Mapping[str, str]

    def __str__(self) -> str:
        return join_words(self.labels, "or")


class Reason(str):
    """An error's text that also keeps its parts, so that a page can show labels for names."""

    parts: tuple[str | Named | OneOf, ...]

    def __new__(cls, *parts: str | Named | OneOf) -> Self:
        reason = super().__new__(cls, "".join(map(str, parts)))
        reason.parts = parts
        return reason


def refusal(name: str, value: object, reason: str) -> SettingError:
    """Return a `SettingError` about one setting, with the message `name=value: reason`."""
    return clash({name: value}, reason)


def clash(values: Mapping[str, object], reason: str) -> SettingError:
    """Return a `SettingError` about several settings: `name=value and other=value: reason`."""
    settings = {quote(name): quote(value) for name, value in values.items()}
    named = join_words((f"{name}={text}" for name, text in settings.items()), "and")
    return SettingError(f"{named}: {reason}", settings=settings, reason=reason)


def quote(value: object) -> str:
    """Format a value for a message: on one short line, with control characters escaped."""
    try:
        text = str(value)
    except ValueError:  # Python will not print an integer of thousands of digits.
        return "(a huge number)"
    shown = printable(text[:_MAX_QUOTED])
    if not text.strip():
        return '""'
    return f"{shown}…" if len(text) > _MAX_QUOTED else shown


def printable(text: str) -> str:
    """Return the text with its control characters escaped, so that a terminal shows them."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return " Did you mean X?" for the closest known word, or "" if none is close."""
    near = get_close_matches(word.lower()[:_MAX_QUOTED], list(known), n=1, cutoff=0.7)
    return f" Did you mean {near[0]}?" if near else ""


def join_words(words: Iterable[str], conjunction: str) -> str:
    """The words as `a, b and c` or `a, b or c`."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def refuse_long_text(name: str, text: str) -> None:
    """Raise `SettingError` if the text is longer than `MAX_TEXT`."""
    if len(text) > MAX_TEXT:
        raise refusal(name, text, f"{len(text):,} characters is over the limit of {MAX_TEXT:,}.")

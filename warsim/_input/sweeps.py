"""Parse a sweep's arguments, such as `cards_down=0..10`, `players=2,4` or `pickup`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

from warsim._engine.game.settings import Choice, Count, Setting, Switch
from warsim._errors import SettingError, did_you_mean, quote, refusal
from warsim._input.parsing import plain_name, read_value

_RANGE = re.compile(r"(?P<first>[^.]+)\.\.(?P<last>[^:]+)(?::(?P<step>.+))?")


def read_sweep(words: Iterable[str], known: Mapping[str, Setting]) -> dict[str, Iterable[Any]]:
    """Return the values to try for each setting. Ranges stay lazy, since one may have millions."""
    swept: dict[str, Iterable[Any]] = {}
    for word in words:
        typed, equals, text = word.partition("=")
        if (name := plain_name(typed)) not in known:
            hint = did_you_mean(name, known) or f" Known: {', '.join(known)}."
            raise SettingError(f"{quote(word)}: no such setting can be swept.{hint}")
        if name in swept:
            raise refusal(name, text, "it is swept twice. Give all its values in one list.")
        swept[name] = _values(known[name], text) if equals else _every_value(known[name])
    return swept


def _every_value(setting: Setting) -> Iterable[Any]:
    """Return all the values of a choice or a switch, for a setting named without values."""
    match setting.kind:
        case Choice(options):
            return list(options)
        case Switch():
            return [False, True]
    raise SettingError(f"{setting.name} needs its values, as in cards_down=0..3 or players=2,4.")


def _values(setting: Setting, text: str) -> Iterable[Any]:
    """Parse a comma-separated list of values and ranges."""
    items = [item.strip() for item in text.split(",")]
    is_grouped = any(re.fullmatch("0[0-9]{2}(\\.\\..*)?", item) for item in items)
    if is_grouped or len(set(items)) < len(items) or "" in items:
        reason = "commas part the values, which must all differ. Write 1000 or A A without them."
        raise refusal(setting.name, text, reason)
    return chain.from_iterable([_item(setting, item) for item in items])


def _item(setting: Setting, text: str) -> Iterable[Any]:
    """Parse one value, or one range such as `0..10:2`."""
    if not isinstance(kind := setting.kind, Count):
        return [read_value(setting, text)]
    if re.fullmatch("[0-9]+-[0-9]+", text):
        raise refusal(setting.name, text, f"write a range as {text.replace('-', '..')}.")
    if not (found := _RANGE.fullmatch(text)):
        return [read_value(setting, text)]
    numbers = replace(setting, kind=Count(kind.low, kind.high))
    first, last = (read_value(numbers, found[end]) for end in ("first", "last"))
    step = read_value(replace(setting, name="step", kind=Count(1, kind.high)), found["step"] or "1")
    if first > last:
        raise refusal(setting.name, text, f"the range runs backwards: write {last}..{first}.")
    return range(first, last + 1, step)

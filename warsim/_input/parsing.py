"""Parse settings' values as people type them, in links, flags and text boxes alike."""

import re
from decimal import Decimal
from typing import Any

from warsim._engine.game import settings
from warsim._errors import did_you_mean, refusal, refuse_long_text
from warsim._input.observed import read_observed
from warsim._input.pages import Duration
from warsim._reading import read_cards, read_hands

_SWITCHES = {
    **dict.fromkeys(["true", "1", "yes", "on"], True),
    **dict.fromkeys(["false", "0", "no", "off"], False),
}
_WORD_BREAK = re.compile(r"[-_\s]")
_SUFFIXES = {"k": 3, "m": 6, "b": 9}
_SECONDS_IN = {
    **dict.fromkeys(["s", "sec", "secs", "second", "seconds"], 1),
    **dict.fromkeys(["m", "min", "mins", "minute", "minutes"], 60),
    **dict.fromkeys(["h", "hr", "hrs", "hour", "hours"], 3_600),
}
_TIME = re.compile(rf"(?P<number>.*[0-9])\s*(?P<unit>{'|'.join(_SECONDS_IN)})\.?")
_GROUPED = r"[1-9][0-9]{0,2}(?P<mark>[,_'’ \u00a0\u2009\u202f])[0-9]{3}(?:(?P=mark)[0-9]{3})*"
# A link turns the + of 1e+6 into a space.
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?)(?P<whole>{_GROUPED}|[0-9]+|(?=\.))(?P<fraction>\.[0-9]+)?"
    r"(?:e(?P<exponent>[-+ ]?[0-9]{1,4})|\s?(?P<suffix>[kmb]))?"
)
_DOTTED_THOUSANDS = re.compile(r"\+?[1-9][0-9]{0,2}(\.[0-9]{3})+\s?[kmb]?")
_DECIMAL_COMMA = re.compile(r"[0-9]+,[0-9]+\s?[kmb]?")


def plain_name(text: str) -> str:
    """Normalise a parameter's name: `Cards-Down` becomes `cards_down`."""
    # A link that went through HTML has `&amp;` for `&`, which leaves `amp;` before each name.
    return re.sub("^(amp;)+", "", text.strip().lower()).replace("-", "_")


def read_value(setting: settings.Setting, text: str) -> Any:
    """Parse text as a value of this setting, or raise `SettingError`.

    Cards are checked but returned as text, since their meaning depends on the deck.
    """
    refuse_long_text(setting.name, text)
    word = text.strip().lower()
    match setting.kind:
        case settings.CardList():
            if word == "none" or (not word and setting.name not in settings.HANDS):
                return None
            read_cards(setting.name, text)
            return text
        case settings.HandsList():
            if word in ("", "none"):
                return None
            read_hands(text)
            return text
        case settings.DeckList():
            return None if word in ("", "none") else setting.check(text)
        case settings.LengthList():
            return () if word in ("", "none") else read_observed(setting.name, text)
        case settings.Switch() if word in _SWITCHES:
            return _SWITCHES[word]
        case settings.Switch():
            raise setting.refusal(text, did_you_mean(word, _SWITCHES))
        case settings.Choice(options):
            for option in options:
                if _WORD_BREAK.split(option) == _WORD_BREAK.split(word):
                    return option
            raise setting.refusal(text, did_you_mean(word, options))
        case settings.Count(word=special) if word == special:
            return special
        case settings.Count() as count:
            number = _read_number(setting, text, word)
            if number.copy_abs() <= count.high and number == int(number) and int(number) in count:
                return int(number)
        case settings.Amount(low, high):
            if low <= (amount := float(_read_amount(setting, text))) <= high:
                return amount
    raise setting.refusal(text)


def comparable_value(setting: settings.Setting, value: Any) -> object:
    """Convert a value from `read_value` so that two spellings of the same cards are equal."""
    match setting.kind:
        case settings.CardList() if value:
            return read_cards(setting.name, value).cards
        case settings.HandsList() if value:
            return [hand.cards for hand in read_hands(value)]
        case _:
            return value


def write_value(value: object) -> str:
    """Format a value, other than cards, as it is written in a link."""
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    return str(value).lower().removesuffix(".0")


def _read_amount(setting: settings.Setting, text: str) -> Decimal:
    """Parse a decimal number or, for a duration, a number with a unit such as `15 min`."""
    word = text.strip().lower()
    if isinstance(setting.kind, Duration) and (time := _TIME.fullmatch(word)):
        seconds = _read_number(setting, text, time["number"]) * _SECONDS_IN[time["unit"]]
        return seconds / setting.kind.unit
    return _read_number(setting, text, word)


def _read_number(setting: settings.Setting, text: str, word: str) -> Decimal:
    """Parse `word` as a number. `text` is the whole input, for error messages."""
    if isinstance(setting.kind, settings.Count) and _DOTTED_THOUSANDS.fullmatch(word):
        meant = word.replace(".", "")
        reason = f"a dot could mark thousands or decimals. Did you mean {meant}?"
        raise refusal(setting.name, text, f"{reason} It must be {setting.kind}.")
    found = _NUMBER.fullmatch(word)
    if not found or not (found["whole"] or found["fraction"]):
        if _DECIMAL_COMMA.fullmatch(word):
            raise setting.refusal(text, " A comma can only mark thousands, as in 1,500.")
        special = getattr(setting.kind, "word", None)
        raise setting.refusal(text, did_you_mean(word, [special] if special else []))
    digits = re.sub("[^0-9]", "", found["whole"]) + (found["fraction"] or "")
    exponent = int(found["exponent"] or _SUFFIXES.get(found["suffix"], 0))
    return Decimal(f"{found['sign']}{digits}e{exponent}")

"""Rewrite counts such as `two aces` and `{'A': 2}` in the standard form, `ace×2` and `A×2`."""

import re

from warsim._errors import quote
from warsim._reading import vocabulary as words
from warsim._reading.spelling import UnreadableError, names_a_card

_ONE = ("a", "an", "one")
_COUNTS = words.NUMBER_WORDS | dict.fromkeys(_ONE, 1)
_NAMES = (*words.ENGLISH_WORDS, "deuce")
_PICTURES = ("jack", "queen", "king", "ace")
# A count and a card. It is a lookahead so that matches can overlap, as in `7 two aces`.
_PHRASE = re.compile(
    rf"(?<![^\s,;(\[/|])(?=(?P<whole>(?P<count>[0-9]++|{'|'.join(_COUNTS)}) "
    rf"(?P<name>{'|'.join(_NAMES)}|[0-9]++|[jqka])(?P<plural>(?<=x)es|['’]?(?-i:s)|(?<=[a-z]{{2}})s)?)(?![^\s,;)\]/|]))",
    re.IGNORECASE,
)
_PHRASE_START = re.compile(r"(?<![^\n,;/|])|(?<=[,;/|] )")
_PHRASE_END = re.compile(r" ?(?![^\n,;/|])")
_ENTRY = re.compile(r"""\s*+["']?([^\s"':,{}]++)["']? ?: ?["']?([^\s"',\[\]]++)["']?\s*+,?""")
_WHOLE = re.compile(r"([0-9]+)(?:\.0*)?")
_BRACED = re.compile(r"(?:Counter\()?\{(.*)\}\)?", re.DOTALL)


def rewrite_spoken_counts(text: str) -> str:
    """Rewrite phrases such as `two aces` as `ace×2`.

    `4 10s` and `1 king` may be two cards each, so they are rewritten only if the text also has a
    phrase that must be a count.
    """
    phrases = list(_PHRASE.finditer(text))
    if not any(map(_is_surely_a_count, phrases)):
        return text
    pieces, done = [], 0
    for phrase in filter(_may_be_a_count, phrases):
        if phrase.start() >= done:
            count = _COUNTS.get(phrase["count"].lower(), phrase["count"])
            pieces += [text[done : phrase.start()], f"{phrase['name']}×{count}"]
            done = phrase.end("whole")
    return "".join(pieces) + text[done:]


def rewrite_mapping(text: str) -> str:
    """Rewrite a mapping such as `{'A': 2}` as `A×2`. Return any other text unchanged."""
    braced = _BRACED.fullmatch(text)
    inside = (braced[1] if braced else text).strip()
    entries, done = [], 0
    while entry := _ENTRY.match(inside, done):
        entries.append((entry[1], entry[2]))
        done = entry.end()
    cards = [card for card, _ in entries]
    if not cards or done < len(inside) or not all(map(names_a_card, cards)):
        return text
    # Without braces, `A: 4` is a heading, `1: 4` starts a numbered list, and B is a player.
    if not braced and (len(cards) < 2 or all(map(str.isdigit, cards)) or {"b", "B"} & set(cards)):
        return text
    return " ".join(f"{card}×{_whole_count(card, count)}" for card, count in entries)


def not_a_count_error(card: object, count: object) -> UnreadableError:
    return UnreadableError(
        f"the count of {quote(card)} must be a whole number from 0, not {quote(count)}."
    )


def _whole_count(card: str, count: str) -> str:
    if not (whole := _WHOLE.fullmatch(count)):
        raise not_a_count_error(card, count)
    return whole[1]


def _is_surely_a_count(phrase: re.Match[str]) -> bool:
    """Whether a phrase can only be a count and a card, and not two cards."""
    count, name = phrase["count"].lower(), phrase["name"].lower()
    if phrase["plural"]:  # `4 10s` may end in a ten of spades
        return name in _NAMES or count in words.NUMBER_WORDS or len(phrase["plural"]) > 1
    text, (start, end) = phrase.string, phrase.span("whole")
    if count not in _ONE or not (_PHRASE_START.match(text, start) and _PHRASE_END.match(text, end)):
        return False
    # A joker has no letter, so `A joker` is how two cards are written.
    return name in _PICTURES or (name == "joker" and phrase["count"] != "A")


def _may_be_a_count(phrase: re.Match[str]) -> bool:
    """Whether a phrase reads as a count, in a text that is known to use counts."""
    if phrase["count"] == "A" and phrase.start():  # an ace, unless it starts the sentence
        return False
    is_one = phrase["count"].lower() in _ONE
    if phrase["plural"]:
        return not is_one
    return phrase["count"] in _ONE or phrase["name"].lower() in (*_PICTURES, "joker")

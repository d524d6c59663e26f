"""Split pasted text into a section for each hand, removing code, headings, bullets and counts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from warsim._cards.card import JOKER
from warsim._reading import vocabulary as words
from warsim._reading.columns import PAIRS, ROW_NUMBERS
from warsim._reading.counts import rewrite_spoken_counts
from warsim._reading.spelling import (
    UnreadableError,
    foreign_letters,
    names_a_card,
    normalise_words,
    parse_words,
)


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.MULTILINE)


# Code to remove. It lists only calls that keep their arguments: `range(2, 15)` is not two cards.
_CODE = _pattern(
    r"\b(?:(?:np|numpy|pd|pandas|collections)\.)?"
    r"(?:deque|array|list|tuple|series|c|card|hand|deck|str_|u?int[0-9]*|float[0-9]*)(?=\()"
    r"|\b(?:dtype|maxlen)=[^\s,)]+"
    r"|(?<=[({,]) ?[\"']?(?:rank|value|suit)[\"']? ?[:=]"
    r"|^[\"'](?:rank|value|suit)[\"']:"
)
_NUMBERED_SUIT = _pattern(r"\bsuit[\"']? ?[:=] ?[\"']?[0-9]")
# The footer of a pandas Series, and the `[1]` that starts a vector in R.
_PRINTED_INDEX = re.compile(r"\bdtype: \w+\Z|\A\[1\] [0-9\"]")
_REPLAY_TITLE = re.compile(r"Game [0-9,]+, seed [0-9]+\.")
_REPLAY_HAND = re.compile(r"^[A-H]: .*", re.MULTILINE)
_BULLET = _pattern(r"^[-*•] ")
_FENCE = _pattern(r"^```\w*$")
_LIST_NUMBER = re.compile(r"(?<!\S)([0-9]{1,3})[.):](?=\s)")
_SUIT_LABEL = _pattern(rf"(\b(?:{'|'.join(words.SUIT_WORDS)})|[{words.SUIT_MARKS}]\ufe0f?) ?:")
_COUNT_LINE = _pattern(r"^([0-9]{1,3})$")
# An object whose keys are headings: `{"a": [13, 7], "b": [9]}`.
_OBJECT = re.compile(r"\w*+[{(](\s*+[\"']?[^\W\d][\w ]*+[\"']? ?[:=].*)[})]", re.DOTALL)

_PLAYER_WORD = f"(?:{'|'.join(words.PLAYER_WORDS)}|hand|deck)"
_HEADING_WORD = f"(?:{'|'.join(words.HEADING_WORDS)})"
_SEAT_NUMBERS = words.NUMBER_WORDS | {seat: n for n, seat in enumerate("abcdefgh", 1)}
# `Player 2`, `hand_b`, `P1`, `A's`, or a program's name for a hand or a queue, such as `q1`.
_PLAYER = _pattern(
    rf"(?:\b(?:{_PLAYER_WORD}[ _]?|p(?=[0-9])|\A[hjqt](?=[0-9]\W*+\Z))"
    rf"(?P<after>[0-9]|{'|'.join(_SEAT_NUMBERS)})\b"
    rf"|\A\W*+(?P<before>[a-h])(?=['’]s\b|[ _]{_HEADING_WORD}|\W*+\Z| \())(?:['’]s\b)?"
)
# A player's label with no colon after it, and the next word: `P1 4♠`.
_BARE_PLAYER = _pattern(
    rf"\b(?P<label>(?:p|(?:{'|'.join(words.PLAYER_WORDS)})[ _]?)[0-9])"
    r"(?=[ \t](?P<next>[^\s:=]++)[^\n:=]*+$)"
)
_ASSIGNED_LIST = _pattern(r"[^\W\d]\w*+ ?= ?[\[({]")
_SIZE = _pattern(r"\(?\b([0-9]{1,3})(?: cards?\b\)?|(?<=[0-9])\))")
_BRACKETED_SIZE = _pattern(r"\(([0-9]+) cards?\)")
_HEADING = _pattern(rf"(?<![^\W_]){_HEADING_WORD}(?![^\W\d_])")
_NEXT_HEADING = _pattern(
    rf"[ \t,;](?=[\"']?(?:{_PLAYER_WORD} \w++|[^\W\d]\w*+)[\"']? ?[:=])([^:=]*+.)"
)


class Section(NamedTuple):
    """The text under one heading, and what the heading says about it."""

    text: str
    player: int | None = None  # A is 1
    size: int | None = None
    has_columns: bool = False
    foreign: frozenset[str] = frozenset()  # the foreign card letters of all the sections


def normalise_spaces(text: str) -> str:
    """Unify line breaks, collapse runs of white space and drop Markdown fences.

    Besides simplifying the patterns, this keeps them from taking quadratic time on long runs.
    """
    lines = "\n".join(line.strip() for line in text.replace("\ufeff", " ").splitlines())
    spaced = re.sub(r"[^\S\n]+", lambda blanks: "\t" if "\t" in blanks[0] else " ", lines)
    return re.sub(r"\n\n+", "\n\n", _FENCE.sub("", spaced)).strip()


def sections(text: str) -> list[Section]:
    """Split normalised text into a section for each hand that a heading or a count marks out."""
    if _REPLAY_TITLE.match(text):
        text = "\n".join(_REPLAY_HAND.findall(text)) or text
    if _PRINTED_INDEX.search(text):
        raise UnreadableError(ROW_NUMBERS)
    if _NUMBERED_SUIT.search(text):
        raise UnreadableError(PAIRS)
    text = normalise_spaces(
        normalise_words(_SUIT_LABEL.sub(r"\1 ", _BULLET.sub("", _CODE.sub(" ", text))))
    )
    if keyed := _OBJECT.fullmatch(text):
        text = keyed[1]
    headed = _split_at_headings(_with_colons(text))
    found = [counted for section in headed for counted in _split_at_count_lines(section)]
    foreign = foreign_letters("\n".join(section.text for section in found))
    return [section._replace(foreign=foreign) for section in found]


def _with_colons(text: str) -> str:
    """Put a colon between a player's label and their cards: `P1 K 7` becomes `P1: K 7`."""
    is_one_player = len(_BARE_PLAYER.findall(text)) == 1

    def with_colon(found: re.Match[str]) -> str:
        may_end_in_a_card = is_one_player and " " in found["label"]  # as in `Player 5 7 9`
        return f"{found[0]}:" if names_a_card(found["next"]) and not may_end_in_a_card else found[0]

    return _BARE_PLAYER.sub(with_colon, text)


def _split_at_headings(text: str) -> list[Section]:
    """Split text into a section for each heading. Text with no heading is one section."""
    if re.match(r"\W*+(a\W++)?b[^\w\n]*+\n\s*+\S", text.partition(":")[0], re.IGNORECASE):
        raise UnreadableError(
            "the first line may be a heading or cards. Give one hand, and write J for a jack."
        )
    if re.match(r"a[ \t,;][^\n:=]++\n++b[ \t,;](?![:=])", text, re.IGNORECASE):
        raise UnreadableError("A and B may be headings or cards. Write A: and B:, or J for a jack.")
    headed: list[tuple[str, list[str]]] = [("", [])]
    for line in _lines(text):
        heading, cards = _split_heading(line)
        if heading:
            headed.append((heading, []))
        headed[-1][1].append(cards)

    found: list[Section] = []
    for heading, lines in headed:
        section = _section(heading, "\n".join(lines))
        # A heading with nothing under it is a title, unless it is that of a player with no cards.
        if found and not re.search(r"\w", (above := found[-1]).text):
            if section.player is None:
                section = section._replace(player=found.pop().player)
            elif above.player is None:
                found.pop()
        found.append(section)
    if len(found) > 1 and found[-1].player is None and not found[-1].text:
        found.pop()
    return found if any(section.text for section in found) else [Section(text)]


def _lines(text: str) -> Iterator[str]:
    """Yield the text's lines, starting a new one at each further heading, as in `A: K 7 B: Q 2`."""
    for line in text.split("\n"):
        heading, *rest = re.split("([:=])", line, maxsplit=1)
        yield from (heading + _NEXT_HEADING.sub(r"\n\1", "".join(rest))).split("\n")


def _split_heading(line: str) -> tuple[str, str]:
    """Split a line into its heading, which may be empty, and the rest."""
    label, *rest = re.split("[:=]", line, maxsplit=1)
    if _ASSIGNED_LIST.match(line):  # a variable may have any name, even `q`
        return label, "".join(rest)
    # A heading with no colon needs a word such as `hand`, so that a misspelt card is not one.
    is_marked = bool(rest) or _HEADING.search(label)
    if is_marked and label.strip() and not names_a_card(_SIZE.sub("", _PLAYER.sub("", label))):
        return label, "".join(rest)
    return "", line


def _section(heading: str, text: str) -> Section:
    """Build a section, with the player and the number of cards that its heading names."""
    players = [(found["before"] or found["after"]).lower() for found in _PLAYER.finditer(heading)]
    size = _SIZE.search(_PLAYER.sub("", heading))
    separated = re.search(r"\w[\"' ]*+[,;|\t][\"' ]*+\w|\bsuit", heading, re.IGNORECASE)
    return Section(
        rewrite_spoken_counts(_BRACKETED_SIZE.sub(r"(\1)", _without_list_numbers(text.strip()))),
        int(_SEAT_NUMBERS.get(players[0], players[0])) if players else None,
        int(size[1]) if size else None,
        bool(separated) or len(players) > 1,
    )


def _without_list_numbers(text: str) -> str:
    """Replace a numbered list's numbers with bars: `1. K 2. Q` becomes `K | Q`."""
    before, *pieces = _LIST_NUMBER.split(text)
    numbers, entries = [int(number) for number in pieces[::2]], pieces[1::2]
    is_list = len(numbers) > 1 and not before and all(entry.strip() for entry in entries)
    if is_list and numbers[0] <= 1 and numbers == list(range(numbers[0], numbers[-1] + 1)):
        return " ".join(" | ".join(entries).split())
    return text


def _split_at_count_lines(section: Section) -> list[Section]:
    """Split a section into hands, if each is a count on its own line and that many suited cards."""
    before, *pieces = _COUNT_LINE.split(section.text)
    counts, hands = pieces[::2], pieces[1::2]
    if before or not hands or not all(map(_is_count_of, counts, hands)):
        return [section]
    if len(hands) == 1:
        return [section._replace(text=hands[0])]
    return [Section(hand, player) for player, hand in enumerate(hands, 1)]


def _is_count_of(count: str, text: str) -> bool:
    """Whether the text is exactly `count` cards, all with suits but for jokers."""
    try:
        cards = parse_words(text)
    except UnreadableError:
        return False
    is_suited = all(card.suit or card.card == JOKER for card in cards)
    return is_suited and any(card.suit for card in cards) and int(count) == len(cards)

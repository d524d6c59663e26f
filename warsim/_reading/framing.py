"""What comes along with a pasted hand: code, headings, list markers, counts, the other hand."""

import re

from warsim._cards.card import JOKER
from warsim._reading import vocabulary as words
from warsim._reading.columns import PAIRS, ROW_NUMBERS, refuse_columns
from warsim._reading.spelling import (
    TypedCard,
    UnreadableError,
    names_a_card,
    plain_words,
    spell_out,
)


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.MULTILINE)


# Only calls that leave their arguments as they are: `range(2, 15)` is not two cards.
_CODE = _pattern(
    r"\b(?:(?:np|numpy|pd|pandas|collections)\.)?"
    r"(?:deque|array|list|tuple|series|c|card|hand|deck|str_|u?int[0-9]*|float[0-9]*)(?=\()"
    r"|\b(?:dtype|maxlen)=[^\s,)]+"
    r"|(?<=[({,]) *[\"']?(?:rank|value|suit)[\"']? *[:=]"
    r"|^ *[\"'](?:rank|value|suit)[\"']:"
)
_NUMBERED_SUIT = _pattern(r"\bsuit[\"']? *[:=] *[\"']?[0-9]")
# The footer of a pandas Series, and the `[1]` that starts a vector in R.
_PRINTED_INDEX = re.compile(r"\bdtype: \w+\s*\Z|\A\[1\] +[0-9\"]")
_REPLAY_TITLE = re.compile(r"Game [0-9,]+, seed [0-9]+\.")
_REPLAY_HAND = re.compile(r"^[AB]: .*", re.MULTILINE)
_BULLET = _pattern(r"^ *(?:[-*•] +|```\w*$)")  # or a Markdown fence
_LIST_NUMBER = re.compile(r"(?<!\S)([0-9]{1,3})[.):](?=\s)")
_SUIT_LABEL = _pattern(rf"(\b(?:{'|'.join(words.SUIT_WORDS)})|[{words.SUIT_MARKS}]\ufe0f?) ?:")
_COUNT_LINE = _pattern(r"^[ \t]*([0-9]{1,3})[ \t]*$")

_PLAYER_WORD = f"(?:{'|'.join(words.PLAYER_WORDS)})"
_HEADING_WORD = f"(?:{'|'.join(words.HEADING_WORDS)})"
_PLAYER = _pattern(
    rf"(?:\b(?:{_PLAYER_WORD}|hand|deck)[ _]?(?P<after>[ab12]|one|two)\b"
    rf"|\A\W*(?P<before>[ab])(?=['’]s\b|[ _]{_HEADING_WORD}|\W*\Z| \())(?:['’]s\b)?"
)
_SIZE = _pattern(r"\(?[0-9]+ cards?\)?")
_HEADING = _pattern(rf"(?<![^\W_]){_HEADING_WORD}(?![^\W\d_])")
# A one-line text box turns the break between two hands into a space.
_SECOND_PLAYER = _pattern(rf"(?<=\S)(?<!player)[ \t]+(?=(?:{_PLAYER_WORD} ?[b2]|b):)")


def read_text(text: str, player: str | None) -> list[TypedCard]:
    """The cards of a pasted text. If it holds both players' hands, those of `player`."""
    text = "\n".join(text.replace("\ufeff", " ").splitlines()).strip()
    if _REPLAY_TITLE.match(text):
        text = "\n".join(_REPLAY_HAND.findall(text)) or text
    if _PRINTED_INDEX.search(text):
        raise UnreadableError(ROW_NUMBERS)
    if _NUMBERED_SUIT.search(text):
        raise UnreadableError(PAIRS)
    text = plain_words(_SUIT_LABEL.sub(r"\1 ", _BULLET.sub("", _CODE.sub(" ", text))))
    heading, text = _under_heading(text, player)
    text = _without_list_numbers(text.strip())
    if counted := _counted_hands(text):
        return counted[0] if len(counted) == 1 else counted[_choose(player, len(counted))]
    cards = spell_out(text)
    refuse_columns(text, cards, headed=_names_columns(heading))
    return cards


def _under_heading(text: str, player: str | None) -> tuple[str, str]:
    """A heading and the text under it. Of two players' sections, the one that `player` owns."""
    if re.match(r"\W*(a\W+)?b\W*\n\s*\S", text.partition(":")[0], re.IGNORECASE):
        raise UnreadableError(
            "the first line may be a heading or cards. Give one hand, and write J for a jack."
        )
    sections = [("", "")]
    for line in _SECOND_PLAYER.sub("\n", text).split("\n"):
        heading, cards = _split_heading(line)
        if heading:
            sections.append((heading, ""))
        sections[-1] = sections[-1][0], f"{sections[-1][1]}\n{cards}"
    filled = [(heading, cards) for heading, cards in sections if re.search(r"\w", cards)]
    if len(filled) <= 1:
        return filled[0] if filled else ("", text)
    owners = [_owner(heading) for heading, _ in filled]
    if sorted(owners) != ["a", "b"]:
        for _, cards in filled:
            spell_out(cards)  # a title is better refused for its own words
        raise _several_hands(len(filled))
    return filled[owners.index("ab"[_choose(player, 2)])]


def _names_columns(heading: str) -> bool:
    separated = re.search(r"\w[\"' ]*[,;|\t][\"' ]*\w|\bsuit", heading, re.IGNORECASE)
    return bool(separated) or len(_PLAYER.findall(heading)) > 1


def _split_heading(line: str) -> tuple[str, str]:
    """A line's heading, if it has one, and the rest of it."""
    label, *rest = re.split("[:=]", line, maxsplit=1)
    # Without a colon it takes a word such as `hand`, or a misspelt card would pass for a heading.
    is_marked = bool(rest) or _HEADING.search(label)
    if is_marked and label.strip() and not names_a_card(_SIZE.sub("", _PLAYER.sub("", label))):
        return label, "".join(rest)
    return "", line


def _owner(heading: str) -> str:
    """`a` or `b` for a heading such as `A` or `Player 2`, and otherwise nothing."""
    if not (found := _PLAYER.search(heading)):
        return ""
    return "a" if (found["before"] or found["after"]).lower() in ("a", "1", "one") else "b"


def _choose(player: str | None, hands: int) -> int:
    if player is None or hands != 2:
        raise _several_hands(hands)
    return "ab".index(player)


def _several_hands(hands: int) -> UnreadableError:
    return UnreadableError(f"this looks like {hands} hands, each with a heading. Give one.")


def _without_list_numbers(text: str) -> str:
    """`1. K 2. Q` as `K Q`."""
    before, *pieces = _LIST_NUMBER.split(text)
    numbers, entries = [int(number) for number in pieces[::2]], pieces[1::2]
    is_list = len(numbers) > 1 and not before and all(entry.strip() for entry in entries)
    if is_list and numbers[0] <= 1 and numbers == list(range(numbers[0], numbers[-1] + 1)):
        return " ".join(" ".join(entries).split())
    return text


def _counted_hands(text: str) -> list[list[TypedCard]]:
    """Each hand, if the text is laid out as a count and then that many cards with suits."""
    before, *pieces = _COUNT_LINE.split(text)
    if before:
        return []
    hands = []
    for count, listed in zip(pieces[::2], pieces[1::2], strict=True):
        try:
            cards = spell_out(listed)
        except UnreadableError:
            return []
        suited = [card for card in cards if card.suit]
        jokers = [card for card in cards if card.card == JOKER and not card.suit]
        if not suited or not int(count) == len(cards) == len(suited + jokers):
            return []
        hands.append(cards)
    return hands

"""Parse the brackets, dividers, counts and ranges around cards. None is silently skipped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from warsim._cards.card import ACE, JOKER, MAX_DECK
from warsim._errors import quote
from warsim._reading.columns import PAIRS, is_pairs
from warsim._reading.spelling import Position, TypedCard, UnreadableError, parse_words

Hand = list[TypedCard]

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_VERSUS = r"\b(?:vs\b\.?|versus\b|against\b)"
# An x is a times sign before a count or after a number, but not at the end of "six".
_TIMES = r"[×*]|(?<!si)x(?= ?[0-9])|(?<![^\W\d])x(?![a-z]{2})"
_MARKS = (
    rf"(?P<open>[\[({{])|(?P<close>[\])}}])|(?P<divider>[|/]+|{_VERSUS})"
    rf"|(?P<times>(?:{_TIMES})(?: ?(?P<count>[0-9]++)(?!\w|\.[0-9]))?)"
)
_MARK = re.compile(_MARKS, re.IGNORECASE)
_MARK_OR_RANGE = re.compile(rf"{_MARKS}|(?P<range>[-–—]|\.\.+|\bto\b)", re.IGNORECASE)
# A D with a count of its own, or at either end of a range, is a queen and not diamonds.
_SURE_QUEEN = re.compile(r"(?<![^\s,;-])d(?=[-x×*])|(?<=-)d\b", re.IGNORECASE)


class Groups(NamedTuple):
    """Cards, in the groups that brackets or dividers put them in."""

    hands: list[Hand]
    by: str = ""  # the bracket or divider that separates them


class Item(NamedTuple):
    """One element of a text: a word of cards, a range, or the contents of a pair of brackets."""

    held: Groups
    form: str  # "word", "range", "counted", or the opening bracket
    line: int


@dataclass
class Level:
    """One level of nesting: the whole text or the inside of a bracket, split at its dividers."""

    opener: str = ""
    line: int = 0
    parts: list[list[Item]] = field(default_factory=lambda: [[]])
    dividers: list[tuple[int, str]] = field(default_factory=list)  # each with its line


class Structure(NamedTuple):
    """A parsed text: its outermost level, and its cards as they were written."""

    top: Level
    written: Hand  # each card once, as it stands in the text
    has_counts: bool  # whether it has a count or a range


def parse_structure(
    text: str, foreign: frozenset[str] = frozenset(), *, ranges: bool = False
) -> Structure:
    """Parse a text into nested levels of items, in one pass.

    `ranges` is only for decks, since in a hand `2-10` may be two cards.
    """
    marks, text = (_MARK_OR_RANGE, _SURE_QUEEN.sub("Q", text)) if ranges else (_MARK, text)
    written = parse_words(marks.sub(lambda mark: " " * len(mark[0]), text), foreign)
    tokens = _tokens(text, marks, written)
    levels, has_counts = [Level()], False
    left_out: Hand = []
    for (line, _), token in tokens:
        items = levels[-1].parts[-1]
        if isinstance(token, list):
            items.append(Item(Groups([token]), "word", line))
        elif token["open"]:
            levels.append(Level(token[0], line))
        elif token["close"]:
            if _CLOSERS.get((closed := levels.pop()).opener) != token[0]:
                raise UnreadableError(f"the bracket {token[0]} closes nothing.")
            is_tuple = token.string.endswith(",)", 0, token.end())  # `(3,)` is no count
            form = "[" if is_tuple else closed.opener
            levels[-1].parts[-1].append(Item(group_level(closed), form, closed.line))
        elif token["divider"]:
            levels[-1].parts.append([])
            levels[-1].dividers.append((line, token[0]))
        else:
            before, has_counts = items.pop() if items else None, True
            if token["times"]:
                items.append(_apply_count(before, token, left_out))
            else:
                items.append(_expand_range(before, next(tokens, (None, None))[1]))
    if len(levels) > 1:
        raise UnreadableError(f"the bracket {levels[-1].opener} is never closed.")
    _refuse_zero_counts_of_present_cards(left_out, levels[0])
    return Structure(levels[0], written, has_counts)


def group_level(level: Level) -> Groups:
    """Group a level's cards by its dividers or, if it has none, by its items' brackets."""
    if not level.dividers:
        items = level.parts[0]
        if level.opener == "[" and [item.form for item in items] == ["("]:
            _refuse_pairs(items[0].held.hands)
        return group_items(items)
    # A bar at the edge of a line only frames a table.
    lines = [-1, *(line for line, _ in level.dividers), -1]
    parts = [part for at, part in enumerate(level.parts) if part or lines[at] == lines[at + 1]]
    divider = max((divider for _, divider in level.dividers), key=lambda mark: mark[0].isalpha())
    return Groups([one_hand(group_items(part)) for part in parts], divider)


def group_items(items: list[Item]) -> Groups:
    """Group items with no divider between them: one group, or one each if all are bracketed.

    A count such as `(3)` at either end is checked against the cards, and dropped.
    """
    sizes = [item for item in items if _is_size(item)]
    if sizes and any(item.form != "(" or _size(item) > 1 for item in items):
        rest = group_items([item for item in items if not _is_size(item)])
        if len(sizes) > 1 or not (_is_size(items[0]) or _is_size(items[-1])):
            number = sizes[0].held.hands[0][0].spelling
            raise UnreadableError(f"({number}) may be a count or a card. Write counts as in Ax4.")
        check_size(int(sizes[0].held.hands[0][0].card), sum(map(len, rest.hands)))
        return rest
    if len(items) == 1:
        return items[0].held
    if items and all(item.form in _CLOSERS for item in items):
        return Groups([one_hand(item.held) for item in items], items[0].form)
    # Brackets around a single card are how a replay shows that it lies face down.
    if odd := next((i for i in items if i.form in _CLOSERS and _size(i) != 1), None):
        brackets = f"{odd.form} {_CLOSERS[odd.form]}"
        raise UnreadableError(f"the brackets {brackets} hold only some of the cards. Remove them.")
    refuse_too_many(sum(map(_size, items)))
    return Groups([[card for item in items for hand in item.held.hands for card in hand]])


def one_hand(cards: Groups) -> Hand:
    """Flatten groups into one hand. Refuse them as several hands if any has several cards."""
    hands, by = cards
    if len(hands) > 1 and (by[:1].isalpha() or any(len(hand) > 1 for hand in hands)):
        if by == "(" or (by in _CLOSERS and len(hands) > 2):
            _refuse_pairs(hands)
        raise several_hands_error(len(hands))
    return [card for hand in hands for card in hand]


def several_hands_error(hands: int) -> UnreadableError:
    return UnreadableError(f"these are {'two' if hands == 2 else hands} hands. Give one here.")


def check_size(said: int, there: int) -> None:
    """Refuse a stated count of cards that differs from the number found."""
    if said != there:
        raise UnreadableError(f"the count says {said}, but the cards number {there}.")


def refuse_too_many(cards: int) -> None:
    if cards > MAX_DECK:
        raise UnreadableError(
            f"that is {cards:,} cards, and a deck has at most {MAX_DECK} cards."
            if cards < 10**9  # a larger count has been cut short, and is not the one typed
            else f"a deck has at most {MAX_DECK} cards."
        )


def _tokens(
    text: str, marks: re.Pattern[str], cards: Hand
) -> Iterator[tuple[Position, Hand | re.Match[str]]]:
    """Yield each punctuation mark, and the cards of each word, in the order of the text."""
    tokens: dict[Position, Hand | re.Match[str]] = {
        (line, mark.start()): mark
        for line, row in enumerate(text.split("\n"))
        for mark in marks.finditer(row)
    }
    tokens.update(
        (position, list(word)) for position, word in groupby(cards, lambda card: card.position)
    )
    return ((position, tokens[position]) for position in sorted(tokens))


def _apply_count(item: Item | None, times: re.Match[str], left_out: Hand) -> Item:
    """Repeat an item's cards by the count after it. A count of 0 adds them to `left_out`."""
    if item is None or item.form == "counted" or not times["count"]:
        sign = times[0][0]
        raise UnreadableError(f"the {sign} must stand between cards and their count, as in Ax4.")
    cards = [_single_card(item.held.hands[0])] if item.form == "word" else one_hand(item.held)
    count = int((times["count"].lstrip("0") or "0")[:10])
    refuse_too_many(count * len(cards))
    if not count:
        left_out += cards
    return Item(Groups([cards * count]), "counted", item.line)


def _expand_range(start: Item | None, end: object) -> Item:
    """Return an item with every rank from the card `start` to the card `end`."""
    if start is None or start.form != "word" or not isinstance(end, list):
        raise UnreadableError("a range needs one card at each end, as in 2-10.")
    first, last = _single_card(start.held.hands[0]), _single_card(end)
    if first.card == JOKER or last.card == JOKER:
        raise UnreadableError("a joker has no rank, so it cannot end a range. Give it by itself.")
    if first.card > last.card:
        high, low = first.shown, last.shown
        advice = (
            f"Give the lower rank first: {low}-{high}, or 1-{last.card} if the ace is low."
            if first.lettered and first.card == ACE
            else f"Give the lower rank first: {low}-{high}."
        )
        raise UnreadableError(f"the range {high}-{low} runs backwards. {advice}")
    spelling = (last if last.lettered else first).spelling
    cards = [TypedCard(rank, spelling, first.position) for rank in range(first.card, last.card + 1)]
    return Item(Groups([cards]), "range", start.line)


def _single_card(word: Hand) -> TypedCard:
    """Return a word's one card, or refuse a word of several."""
    if len(word) > 1:
        typed = quote("".join(card.shown for card in word))
        raise UnreadableError(f"{typed} must be a single card here.")
    return word[0]


def _size(item: Item) -> int:
    return sum(map(len, item.held.hands))


def _is_size(item: Item) -> bool:
    """Whether the item is a bare number in round brackets, as in `(3) [9, 5, 12]`."""
    if item.form != "(" or [len(hand) for hand in item.held.hands] != [1]:
        return False
    card = item.held.hands[0][0]
    return card.is_number and not card.suit


def _refuse_pairs(hands: list[Hand]) -> None:
    if is_pairs(hands):
        raise UnreadableError(PAIRS)


def _refuse_zero_counts_of_present_cards(left_out: Hand, top: Level) -> None:
    """Refuse a count of 0 for a card that the text also includes, as in `2-Ax4 Kx0`."""
    if not left_out:
        return
    hands = (hand for part in top.parts for item in part for hand in item.held.hands)
    there = {card.card for hand in hands for card in hand}
    if card := next((card for card in left_out if card.card in there), None):
        raise UnreadableError(
            f"counts add up, so a count of 0 cannot take {card.shown} out. "
            "Leave it out of the rest instead."
        )

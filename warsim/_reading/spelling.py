"""Parse words such as `K`, `KD`, `♣K` and `King of Clubs` into cards.

Suits never decide a round. They are kept only to tell what ambiguous letters mean.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, groupby
from typing import NamedTuple

from warsim._cards.card import ACE, CARD_FORMS, HIGHEST_NUMBER, JOKER, Card, card_name
from warsim._errors import did_you_mean, join_words, quote
from warsim._reading import vocabulary as words

_WORD = re.compile(r"""[^\s,;|\[\](){}'"“”‘’\ufeff\u200b]+""")  # noqa: RUF001
_SUIT_WORD = f"(?:{'|'.join(words.SUIT_WORDS)})"
_MARK = rf"[{words.SUIT_MARKS}][\ufe0e\ufe0f]?"
_SUIT = rf"(?:{_MARK}|[{words.SUIT_LETTERS}]\ufe0f?)"
_RANK = f"(?:[0-9]++|[{''.join(words.RUN_LETTERS)}])"
_NAME = f"(?:{'|'.join([*words.RANK_WORDS, *words.FOREIGN_LETTERS])})"
# Names come first, or "jack" would be a jack, the ace of clubs and a king.
_IN_RUN = re.compile(
    rf"(?P<before>{_MARK})?"
    rf"(?:(?P<name>{'|'.join(words.RUN_WORDS)})|(?P<rank>{_RANK})(?P<after>{_SUIT})?)"
)
_ALONE = re.compile(rf"(?P<before>{_MARK})?(?P<name>{_NAME})(?P<after>{_MARK})?")
_SUIT_FIRST = re.compile(rf"(?P<suit>[{words.SUIT_LETTERS}])(?P<rank>{_RANK})")
_LONE_SUIT = re.compile(f"{_SUIT}|{_SUIT_WORD}")
_DIGIT_CARDS = re.compile("(?:10|[2-9])+")
_DECIMAL = re.compile(r"[0-9]+(\.[0-9]*|(\.[0-9]+)?e[-+][0-9]{1,2})")
_JOINERS = re.compile(
    rf"[ _-](?:of|de)[ _-]+(?={_SUIT_WORD}\b|{_MARK})|[_-](?={_SUIT_WORD}\b|{_MARK})"
    rf"|\b(?P<suit>{_SUIT_WORD})[_-]"
    r"|\b(?:red|black|white)[ _-](?=joker)|(?<=\bjoker)[_#-]?[0-9]\b",
    re.IGNORECASE,
)
_DASHED = r"(?<![\w-])(?:({0})[-_]({1})|({1})[-_]({0}))(?![\w-])"
# By itself, `7-D` may be a range that ends at a French or German queen. `D-7` would run backwards.
_SURE_DASHED_SUIT = re.compile(
    _DASHED.format(_RANK, "[shc]") + r"|(?<![\w-])d[-_](?:10|[2-9])(?![\w-])", re.IGNORECASE
)
_AS_WITH_SUIT = re.compile(rf"\bas(?={_MARK}(?!\w))", re.IGNORECASE)
_DASHED_SUIT = re.compile(_DASHED.format(_RANK, _SUIT), re.IGNORECASE)
_AND = re.compile(r"(?<=\s)(?:and|\+)(?=\s)", re.IGNORECASE)
# Full-width characters, which East Asian keyboards type.
# NFKC would map them too, but would also turn 2² into 22.
_FULL_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_PICTURE = re.compile("[\U0001f0a1-\U0001f0df]\ufe0f?")
_D_IS_UNCLEAR = "D may be diamonds or a queen: write ♦ or Q."

Position = tuple[int, int]  # a line and a column


class UnreadableError(ValueError):
    """Raised for text that cannot be read as cards. The caller adds the setting's name."""


@dataclass
class TypedCard:
    """A card, with how and where it was written."""

    card: Card
    spelling: str  # the rank alone, in lower case
    position: Position  # where its word starts
    suit: str | None = None

    @property
    def is_number(self) -> bool:
        return self.spelling[0].isdigit()

    @property
    def lettered(self) -> bool:
        """Whether it is a jack, queen, king or ace that was written as a letter or a name."""
        return not self.is_number and self.card in range(11, ACE + 1)

    @property
    def line(self) -> int:
        return self.position[0]

    @property
    def shown(self) -> str:
        """Its name for an error message."""
        return card_name(self.card, letters=self.lettered)


class _LoneSuit(NamedTuple):
    """A suit written as a word of its own, which may belong to the card before or after it."""

    spelling: str
    position: Position


def not_a_card_error(word: object) -> UnreadableError:
    hint = did_you_mean(word, words.ENGLISH_WORDS) if isinstance(word, str) else ""
    return UnreadableError(f"{quote(word)} is not a card: use {CARD_FORMS}.{hint}")


def normalise_words(text: str) -> str:
    """Rewrite Unicode card pictures as names, and remove filler such as `of`, `and` and dashes."""

    def name(picture: re.Match[str]) -> str:
        return f" {unicodedata.name(picture[0][0], picture[0]).removeprefix('PLAYING CARD ')} "

    def undashed(card: re.Match[str]) -> str:
        rank, suit = card[1] or card[4], card[2] or card[3]
        return f"{rank}♦" if suit.lower() == "d" else f"{rank} {suit}"

    named = _PICTURE.sub(name, unicodedata.normalize("NFC", text).translate(_FULL_WIDTH))
    named = _AS_WITH_SUIT.sub("A", named)
    if _SURE_DASHED_SUIT.search(named):
        named = _DASHED_SUIT.sub(undashed, named)
    return _JOINERS.sub(lambda joiner: f"{joiner['suit'] or ''} ", _AND.sub(",", named))


def names_a_card(text: str) -> bool:
    """Whether any of the text's words could be a card."""
    return any(_cards_of_word(word.lower(), (0, 0)) for word in _WORD.findall(text))


def foreign_letters(text: str) -> frozenset[str]:
    """Return a text's Russian, French and German card letters, except D, which may be a suit."""
    cards = (card for word in _WORD.findall(text) for card in _cards_of_word(word.lower(), (0, 0)))
    return frozenset(card.spelling for card in cards) & (words.FOREIGN_LETTERS.keys() - {"d"})


def parse_words(text: str, foreign: frozenset[str] = frozenset()) -> list[TypedCard]:
    """Parse a text that holds only cards, and has been through `normalise_words`.

    `foreign` holds the foreign letters of the other hands, since all hands share one language.
    """
    found = {
        (line, word.start()): word[0]
        for line, row in enumerate(text.split("\n"))
        for word in _WORD.finditer(row)
    }
    all_decimals = all(map(_DECIMAL.fullmatch, found.values()))
    parts = [part for at, word in found.items() for part in _read_word(word, at, all_decimals)]
    is_foreign = bool(foreign) or any(
        isinstance(part, TypedCard) and part.spelling in words.FOREIGN_LETTERS for part in parts
    )
    _resolve_word_as(parts, is_foreign)
    cards = _join_suits(_resolve_letter_d(parts, is_foreign))
    _refuse_unknown_suits(cards)
    _refuse_mixed_languages({card.spelling for card in cards} | foreign)
    _resolve_zeros_and_ones(cards, foreign)
    return cards


def _read_word(
    typed: str, position: Position, all_decimals: bool
) -> Iterator[TypedCard | _LoneSuit]:
    """Yield the cards and suits in one word, or raise an error if it is neither."""
    word = typed.lower()
    if _LONE_SUIT.fullmatch(word):
        yield _LoneSuit(word, position)
    elif cards := _cards_of_word(word, position):
        for card in cards:
            if card.card != JOKER and card.card > HIGHEST_NUMBER:
                raise not_a_card_error(card.spelling)
        yield from cards
    elif suit_first := _SUIT_FIRST.fullmatch(word):
        yield _LoneSuit(suit_first["suit"], position)
        yield from _read_word(suit_first["rank"], position, all_decimals)
    # NumPy prints 14.0 as `14.`, but among other words `1.` is more likely to number a list.
    elif _DECIMAL.fullmatch(word) and (all_decimals or not word.endswith(".")):
        if float(word) > HIGHEST_NUMBER:
            raise not_a_card_error(typed)
        if not float(word).is_integer():
            raise UnreadableError(f"{quote(typed)} is not a card: it is not a whole number.")
        yield TypedCard(int(float(word)), word, position)
    else:
        raise not_a_card_error(typed)


def _cards_of_word(word: str, position: Position) -> list[TypedCard]:
    """Return the cards that make up the whole word, or an empty list if it is not cards."""
    alone = _ALONE.fullmatch(word)
    if not alone and _IN_RUN.sub("", word):
        return []
    cards = []
    for match in [alone] if alone else _IN_RUN.finditer(word):
        spelling = match["name"] or match["rank"]
        cards.append(
            TypedCard(_rank(spelling), spelling, position, match["before"] or match["after"])
        )
    if any(card.spelling in words.RUN_LETTERS for card in cards):
        return [single for card in cards for single in _split_digits(card)]
    return cards


def _split_digits(card: TypedCard) -> list[TypedCard]:
    """Split a number above 14 into a card for each digit. It is for words such as `K84Q`."""
    is_several = _DIGIT_CARDS.fullmatch(card.spelling) and int(card.card) > ACE
    if not is_several or card.suit:
        return [card]
    digits = re.findall("10|.", card.spelling)
    return [TypedCard(int(spelling), spelling, card.position) for spelling in digits]


def _rank(spelling: str) -> Card:
    if spelling.isdigit():
        return int(spelling) if len(spelling) <= len(str(HIGHEST_NUMBER)) else HIGHEST_NUMBER + 1
    return (words.RUN_LETTERS | words.RANK_WORDS | words.FOREIGN_LETTERS)[spelling]


def _resolve_word_as(parts: list[TypedCard | _LoneSuit], is_foreign: bool) -> None:
    """Decide whether `As` is the ace of spades, or the French or German word for an ace.

    It is the word where suits are not written as letters, or other cards have foreign letters.
    """
    suited = [part for part in parts if isinstance(part, TypedCard) and part.suit]
    aces = [card for card in suited if (card.spelling, card.suit) == ("a", "s")]
    lone = {part.spelling for part in parts if isinstance(part, _LoneSuit)}
    if lone - set(words.SUIT_LETTERS) or (is_foreign and aces == suited and lone <= {"d"}):
        for ace in aces:
            ace.suit = None
    elif aces and aces == suited and lone == {"d"}:
        raise UnreadableError(_D_IS_UNCLEAR)


def _resolve_letter_d(
    parts: list[TypedCard | _LoneSuit], is_foreign: bool
) -> list[TypedCard | _LoneSuit]:
    """Decide whether a lone D is diamonds, as in `K D 4 H`, or a queen, as in `K D B 8`."""
    lone_ds = [isinstance(part, _LoneSuit) and part.spelling == "d" for part in parts]
    if not any(lone_ds):
        return parts
    others = [part for part, is_d in zip(parts, lone_ds, strict=True) if not is_d]
    suits = {part.suit if isinstance(part, TypedCard) else part.spelling for part in others}
    if suits & set(words.SUIT_LETTERS):
        return parts

    in_a_word = not {d.position for d in compress(parts, lone_ds)}.isdisjoint(
        p.position for p in others
    )
    one_to_a_card = lone_ds in ([True, False] * len(others), [False, True] * len(others))
    if in_a_word or (one_to_a_card and suits == {None} and not is_foreign):
        raise UnreadableError(_D_IS_UNCLEAR)
    return [
        TypedCard(words.FOREIGN_LETTERS["d"], "d", part.position) if is_d else part
        for part, is_d in zip(parts, lone_ds, strict=True)
    ]


def _join_suits(parts: list[TypedCard | _LoneSuit]) -> list[TypedCard]:
    """Attach each lone suit to the card before it on its line, or else to the card after it."""
    cards: list[TypedCard] = []
    waiting: _LoneSuit | None = None
    for part in parts:
        if waiting:
            if isinstance(part, _LoneSuit) or part.suit:
                break
            part.suit, waiting = waiting.spelling, None
        if isinstance(part, TypedCard):
            cards.append(part)
        elif cards and _lacks_suit(cards[-1]) and cards[-1].line == part.position[0]:
            cards[-1].suit = part.spelling
        else:
            waiting = part
    if waiting:
        raise UnreadableError(f"{_shown(waiting.spelling)} is a suit with no rank beside it.")

    # One S, H or C among cards without suits is more likely a slip, or another language's card.
    letters = [p for p in parts if isinstance(p, _LoneSuit) and p.spelling in words.SUIT_LETTERS]
    if letters and any(map(_lacks_suit, cards)):
        raise not_a_card_error(letters[0].spelling.upper())
    return cards


def _lacks_suit(card: TypedCard) -> bool:
    return card.suit is None and card.card != JOKER


def _shown(spelling: str) -> str:
    return quote(spelling.capitalize())


def _refuse_unknown_suits(cards: list[TypedCard]) -> None:
    """Refuse words that are all a rank and a letter, as in `7a 9j`: the letters may be suits."""
    typed = [list(word) for _, word in groupby(cards, lambda card: card.position)]
    unsuited = [word for word in typed if len(word) > 1 or _lacks_suit(word[0])]
    if len(typed) < 2 or not any(word[0].is_number for word in unsuited):
        return
    if all(len(word) == 2 and word[1].spelling in words.RUN_LETTERS for word in unsuited):
        letters = join_words(sorted({word[1].spelling for word in unsuited}), "and")
        raise UnreadableError(
            f"{letters} may be suits or cards. Leave suits out, or put a space between cards."
        )


def _refuse_mixed_languages(spellings: set[str]) -> None:
    """Refuse a mix of letters that mean different cards in different languages."""
    if "t" in spellings and spellings & set(words.RUSSIAN_LETTERS):
        raise UnreadableError(
            "a Latin T beside Russian letters may be a ten or an ace: write 10 or A."
        )
    if words.RUSSIAN_ACE in spellings and spellings & {"a", "q", "j"}:
        raise UnreadableError("a Russian T beside A, Q or J may be a ten or an ace: write 10 or A.")
    if {"v", "b"} <= spellings:  # in Dutch, V is the queen
        raise UnreadableError("V and B cannot both be the jack: write J, Q and K.")


def _resolve_zeros_and_ones(cards: list[TypedCard], foreign: frozenset[str]) -> None:
    """Read a suited 0 as a ten, and refuse a 1 that may be an ace.

    Real cards have no 0 or 1, but some programs write a ten as `0H`, and an ace as `1H`.
    """
    ranks = {card.card for card in cards if card.card != JOKER}
    if max(ranks, default=0) > ACE:
        return
    french = words.FRENCH_LETTERS.keys() & {*foreign, *(card.spelling for card in cards)}
    for card in cards:
        if card.card == 1 and (card.suit or french):
            kind = "a suited 1" if card.suit else "a 1 beside R, D or V"
            raise UnreadableError(f"{kind} may be an ace: write A, or use plain numbers.")
        if card.spelling == "0" and card.suit:
            if 10 in ranks:
                raise UnreadableError("a suited 0 may be a ten: write 10, or use plain numbers.")
            card.card = 10

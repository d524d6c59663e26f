# ruff: noqa: RUF001
"""The words and letters that people use for ranks and suits, in lower case."""

from warsim._cards.card import ACE, JOKER, Card

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS, 1)}


def _court(*names: str) -> dict[str, Card]:
    """Map names to the jack, queen, king and ace, in that order, as far as names are given."""
    return dict(zip(names, range(11, ACE + 1), strict=False))


# Ranks that can be run together with no separator: `AAKK` is four cards.
RUN_LETTERS: dict[str, Card] = _court("j", "q", "k", "a") | {"t": 10}
RUN_WORDS: dict[str, Card] = _court("jack", "queen", "king", "ace") | {"ten": 10, "joker": JOKER}

ENGLISH_WORDS: dict[str, Card] = {**RUN_WORDS, **NUMBER_WORDS}
RANK_WORDS: dict[str, Card] = {
    **ENGLISH_WORDS,
    **_court("валет", "дама", "король", "туз"),
    **_court("valet", "dame", "roi"),
    **_court("bube", "dame", "könig", "ass"),
    "deuce": 2,
    "джокер": JOKER,
}

RUSSIAN_LETTERS: dict[str, Card] = _court("в", "д", "к", "т") | {"а": ACE}
RUSSIAN_ACE = "т"
FRENCH_LETTERS = _court("v", "d", "r")
GERMAN_LETTERS = _court("b", "d")
FOREIGN_LETTERS = RUSSIAN_LETTERS | FRENCH_LETTERS | GERMAN_LETTERS

SUIT_LETTERS = "shdc"
SUIT_MARKS = "♠♥♦♣♤♡♢♧"
SUIT_WORDS = (
    *("spades", "spade", "hearts", "heart", "diamonds", "diamond", "clubs", "club"),
    *("пики", "пик", "червей", "червы", "черви", "бубны", "бубен", "буби", "трефы", "треф"),
    *("крести", "крестей", "pique", "cœur", "coeur", "carreau", "trèfle", "trefle"),
    *("pik", "herz", "karo", "kreuz"),
)

PLAYER_WORDS = ("player", "игрок", "joueur", "spieler")
HEADING_WORDS = (
    *PLAYER_WORDS,
    *("cards", "card", "hand", "deck", "pile", "ranks", "rank", "values", "value", "suit"),
    *("карты", "карта", "рука", "cartes", "carte", "main", "karten", "karte"),
)

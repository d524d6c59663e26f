"""The names of games, cards and settings, for use in sentences."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from warsim._cards.card import Card
from warsim._cards.deck import Deck
from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import PRESETS, Scenario, rules_of, setting_text
from warsim._engine.game.settings import SETTINGS, Choice, Option
from warsim._words.numbers import counted

_WORDS = {"A": "ace", "K": "king", "Q": "queen", "J": "jack"}
_COUNTED = {"ranks": "rank", "suits": "suit", "jokers": "joker", "players": "player"}
_OPTION_PHRASES = {
    "short": ("If short: {}", "if short: {}"),
    "b_pickup": ("B: {}", "B: {}"),
    "war_players": ("In a war: {}", "in a war: {}"),
}

_LABELS_AMONG_MANY = {"match": "All lay fewer", "loser-first": "Losers' cards first"}
_HELP_AMONG_MANY = {
    "forfeit": "A player who is short is out. If all in the war are, one with the most stays.",
    "last-up": "Whoever is short lays all they have, the last face up. With none, they are out.",
    "match": "All in the war lay only as many as the shortest has. With none, a player is out.",
    "winner-first": "The winner's cards go under first, then the others' round the table.",
    "loser-first": "The others' cards go under first, round the table, and the winner's last.",
    "a-first": "Cards go under in the order of the seats, A's first, whoever won.",
    "same": "Everyone picks up as A does.",
    "most-cards": "Whoever holds the most cards wins. If several do, it is a draw.",
}


def is_drunkard(rules: Rules) -> bool:
    """Whether the game has Drunkard's 36 cards, and its six that beats an ace."""
    drunkard = rules_of(PRESETS["drunkard"])
    return (rules.deck, rules.upset) == (drunkard.deck, drunkard.upset)


def game_name(rules: Rules) -> str:
    return "Drunkard" if is_drunkard(rules) else "War"


def spoken(deck: Deck, card: Card) -> str:
    """A card's name in a sentence: `ace`, `7`, `joker`. A letter would look like player A."""
    return _WORDS.get(deck.name(card), deck.name(card))


def plural(deck: Deck, card: Card) -> str:
    """A card's name in the plural: `aces`, `7s`."""
    return f"{spoken(deck, card)}s"


def top_cards(deck: Deck) -> str:
    """What the `a_aces` setting counts: `aces`, or in a numbered deck `36s`."""
    return plural(deck, deck.highest)


def options_among(players: int, options: Mapping[str, Option]) -> Mapping[str, Option]:
    """The options, reworded where their labels or help speak of just two players."""
    if players == 2:
        return options
    return {
        word: Option(_LABELS_AMONG_MANY.get(word, label), _HELP_AMONG_MANY.get(word, help))
        for word, (label, help) in options.items()
    }


class Phrase(NamedTuple):
    """An item for a list, as it is written in first place and in any later place."""

    first: str
    later: str


def setting_phrase(scenario: Scenario, name: str, value: Any) -> Phrase:
    """A setting and its value as a phrase: `3 cards down`. Lists of cards come from `scenario`."""
    setting, deck = SETTINGS[name], rules_of(scenario).deck
    match name, value:
        case _ if name in _COUNTED:
            text = counted(value, _COUNTED[name])
        case "cards_down", "rank":
            return Phrase("Cards down by rank", "cards down by rank")
        case "cards_down", _:
            text = f"{counted(value, 'card')} down"
        case "a_cards", int():
            text = f"{counted(value, 'card')} for A"
        case "a_aces", int() if deck.lettered:
            text = f"{counted(value, spoken(deck, deck.highest))} for A"
        case "a_aces", int():
            text = f"{counted(value, 'top card')} for A"
        case "a_holds" | "b_holds", _:
            text = f"{'A' if name == 'a_holds' else 'B'} holds {setting_text(scenario, name)}"
        case "a_hand" | "b_hand" | "hands", _:
            return Phrase("Typed hands", "typed hands")
        case "deck", _:
            return Phrase(f"Deck {value}", f"deck {value}")
        case "max_rounds", _:
            limit = counted(value, "round")
            return Phrase(f"At most {limit}", f"at most {limit}")
        case _ if isinstance(setting.kind, Choice):
            return _option_phrase(name, value, setting.kind.options[value].label)
        case _:  # a switch that is on
            return Phrase(setting.label, setting.label.lower())
    return Phrase(text, text)


def _option_phrase(name: str, value: str, label: str) -> Phrase:
    """The phrase for one option of a choice, which names the setting if the label would not."""
    within = label if value == "a-first" else label.lower()
    if name not in _OPTION_PHRASES:
        return Phrase(label, within)
    return Phrase(*(wording.format(within) for wording in _OPTION_PHRASES[name]))


def four_top_cards(deck: Deck) -> str:
    """A phrase for four top cards: `the four aces`, or `four aces` if the deck has more."""
    cards = top_cards(deck)
    return f"the four {cards}" if deck.counts[deck.highest] == 4 else f"four {cards}"

"""Settings in a few words, to label a game by."""

from typing import Any

from warsim._engine.game.scenario import Scenario, rules_of, setting_text
from warsim._engine.game.settings import SETTINGS, Choice
from warsim._words.card_names import spoken
from warsim._words.numbers import counted


def setting_phrase(scenario: Scenario, name: str, value: Any) -> str:
    """Such as `3 cards down`. Cards are those of the scenario, whatever the value."""
    setting, deck = SETTINGS[name], rules_of(scenario).deck
    match name, value:
        case "ranks" | "suits" | "jokers" | "players", _:
            return counted(value, name.removesuffix("s"))
        case "cards_down", "rank":
            return "cards down by rank"
        case "cards_down", _:
            return f"{counted(value, 'card')} down"
        case "a_cards", int():
            return f"{counted(value, 'card')} for A"
        case "a_aces", int() if deck.lettered:
            return f"{counted(value, spoken(deck, deck.highest))} for A"
        case "a_aces", int():
            return f"{counted(value, 'top card')} for A"
        case "a_holds" | "b_holds", _:
            return f"{name[0].upper()} holds {setting_text(scenario, name)}"
        case "a_hand" | "b_hand" | "hands", _:
            return "typed hands"
        case "max_rounds", _:
            return f"at most {counted(value, 'round')}"
        case _, True:
            return setting.label.lower()
    if not isinstance(setting.kind, Choice):
        return f"{name} {value}"
    option = setting.kind.options[value].label
    option = option if option.startswith("A's") else option[0].lower() + option[1:]
    whose = {"short": "if short: ", "b_pickup": "B: ", "war_players": "in a war: "}
    return whose.get(name, "") + option

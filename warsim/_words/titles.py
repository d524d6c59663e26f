"""A game in a few words: its name, and what sets it apart from standard War."""

from warsim._engine.game.deal import hand_size
from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import PRESETS, Scenario, changes, rules_of, setting_text
from warsim._errors import join_words
from warsim._words.names import four_top_cards, game_name, spoken, top_cards
from warsim._words.numbers import counted
from warsim._words.sentences import PICKED_UP

MOST_TOLD = 3
_MOST_CARDS_NAMED = 4
_STANDARD = rules_of(PRESETS["fair"])
_SHORT = {
    "forfeit": "too few cards for a war as a loss",
    "last-up": "a last card that can win a war",
    "match": "wars that shrink to the shortest hand",
    "reuse": "a last card that is used again in a war",
    "draw": "too few cards for a war as a draw",
}


def game_title(*scenarios: Scenario) -> str:
    """`Standard War`, `War with 2 jokers`. Of several games, what they have in common."""
    if set(map(rules_of, scenarios)) == {_STANDARD}:
        return "Standard War"
    return f"{shared_name(*scenarios)} {what_is_special(*scenarios)}".strip()


def shared_name(*scenarios: Scenario) -> str:
    name, *others = {game_name(rules_of(scenario)) for scenario in scenarios}
    return "War" if others else name


def what_is_special(*scenarios: Scenario) -> str:
    """`with 4 players and 2 jokers`, or nothing for standard War."""
    first, *others = map(_differences, scenarios)
    told = [words for words in first if all(words in other for other in others)]
    if len(told) > MOST_TOLD:
        told[MOST_TOLD - 1 :] = [f"{len(told) - MOST_TOLD + 1} more changes"]
    return f"with {join_words(told, 'and')}" if told else ""


def _differences(scenario: Scenario) -> list[str]:
    rules = rules_of(scenario)
    told = [f"{rules.players} players"] if rules.players > 2 else []
    if rules.deal.exact:
        told.append(f"a fixed deal of {rules.deal.size} cards")
    else:
        told += [*_deal(scenario), *_deck(rules)]
    if rules.upset:
        low, high = (spoken(rules.deck, card) for card in rules.upset)
        told.append(f"the {low} beating the {high}")
    return told + _play(scenario)


def _deck(rules: Rules) -> list[str]:
    deck = rules.deck
    if deck.stacks[: len(deck.ranks)] == _STANDARD.deck.stacks:
        return [counted(deck.jokers, "joker")] if deck.jokers else []
    return [f"{deck.size} cards" if deck.can_tie else f"no ties ({deck.size} different cards)"]


def _deal(scenario: Scenario) -> list[str]:
    rules = rules_of(scenario)
    deal, deck = rules.deal, rules.deck
    if deal.a_fixed == (deck.highest,) * 4 and deal.a_size == 4:
        return [f"only {four_top_cards(deck)} for player A"]
    told = []
    if deal.a_size != hand_size("half", deal.size, rules.players):
        told.append(f"{counted(deal.a_size, 'card')} for player A")
    if scenario.a_aces != "any":
        told.append(f"{scenario.a_aces or 'none'} of the {top_cards(deck)} for player A")
    for seat, name in (("A", "a_holds"), ("B", "b_holds")):
        if cards := getattr(scenario, name):
            is_few = len(cards) <= _MOST_CARDS_NAMED
            held = setting_text(scenario, name) if is_few else f"{len(cards)} chosen cards"
            told.append(f"{held} for player {seat}")
    return told


def _play(scenario: Scenario) -> list[str]:
    rules, told = rules_of(scenario), []
    if rules.deck.can_tie:
        usual = PRESETS["drunkard" if game_name(rules) == "Drunkard" else "fair"]
        if rules.cards_down == "rank":
            told.append("wars as big as the tied card")
        elif rules.cards_down != usual.cards_down:
            told.append(f"{counted(rules.cards_down, 'card')} face down in a war")
        told += [_SHORT[rules.short]] * (rules.short != usual.short)
        told += ["everyone in every war"] * (rules.war_players == "all")
    if rules.pickups[0] != rules.pickups[1]:
        told.append("player A picking up differently")
    elif rules.pickups != _STANDARD.pickups:
        told.append(f"winnings picked up {PICKED_UP[rules.pickups[0]]}")
    if changes(scenario).keys() & {"max_rounds", "at_limit"}:
        told.append(f"a limit of {counted(rules.max_rounds, 'round')}")
    return told

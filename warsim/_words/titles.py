"""A game in a few words: its name, and what sets it apart from standard War."""

from warsim._engine.game.deal import hand_size
from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import PRESETS, Scenario, changes, rules_of, setting_text
from warsim._errors import join_words
from warsim._words.names import four_top_cards, is_drunkard, spoken, top_cards
from warsim._words.numbers import counted
from warsim._words.sentences import PICKED_UP

MOST_DIFFERENCES = 3  # a title counts any further ones
_MOST_CARDS_NAMED = 4
_STANDARD = rules_of(PRESETS["fair"])
_SHORT = {
    "forfeit": "too few cards for a war as a loss",
    "last-up": "a last card that can win a war",
    "match": "wars that shrink to the shortest hand",
    "reuse": "a last card that is used again in a war",
    "draw": "too few cards for a war as a draw",
}


def game_title(*scenarios: Scenario, origin: Scenario | None = None) -> str:
    """A title for what the games have in common: `Standard War`, `War with 2 jokers`.

    `origin` is the game that they were made from, which lends them its name.
    """
    if set(map(rules_of, scenarios)) == {_STANDARD}:
        return "Standard War"
    name = join_words(game_names(*scenarios, origin=origin), "and")
    return f"{name} {what_is_special(*scenarios, origin=origin)}".strip()


def game_names(*scenarios: Scenario, origin: Scenario | None = None) -> list[str]:
    """War, Drunkard, or both. Drunkard keeps its name when only its deck is varied."""
    games = list(map(rules_of, scenarios))
    has_drunkard = any(map(is_drunkard, games))
    is_from_drunkard = origin is not None and is_drunkard(rules_of(origin))
    if (has_drunkard or is_from_drunkard) and all(rules.upset for rules in games):
        return ["Drunkard"]
    return ["War", "Drunkard"] if has_drunkard else ["War"]


def what_is_special(*scenarios: Scenario, origin: Scenario | None = None) -> str:
    """How all the games differ from standard War, as in `with 4 players and 2 jokers`, or ""."""
    usual = PRESETS["drunkard" if game_names(*scenarios, origin=origin) == ["Drunkard"] else "fair"]
    first, *others = ([*_cards(scenario), *_play(scenario, usual)] for scenario in scenarios)
    shared = [phrase for phrase in first if all(phrase in other for other in others)]
    upset = _upset([*map(rules_of, scenarios)])
    room = MOST_DIFFERENCES - len(upset)
    if len(shared) > room:
        return _with([*shared[: room - 1], *upset, f"{len(shared) - room + 1} more changes"])
    return _with([*shared, *upset])


def _with(phrases: list[str]) -> str:
    return f"with {join_words(phrases, 'and')}" if phrases else ""


def _upset(games: list[Rules]) -> list[str]:
    """A phrase on the lowest card beating the highest, if it does so in every game."""
    if not all(rules.upset for rules in games):
        return []
    pairs = {tuple(spoken(rules.deck, card) for card in rules.upset or ()) for rules in games}
    low, high = pairs.pop() if len(pairs) == 1 else ("lowest card", "highest")
    return [f"the {low} beating the {high}"]


def _cards(scenario: Scenario) -> list[str]:
    """Phrases on the players, the deal and the deck, where they are not standard."""
    rules = rules_of(scenario)
    players = [f"{rules.players} players"] if rules.players > 2 else []
    if rules.deal.exact:
        return [*players, f"a fixed deal of {rules.deal.size} cards"]
    return [*players, *_deal(scenario), *_deck(rules)]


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
    phrases = []
    if deal.a_size != hand_size("half", deal.size, rules.players):
        phrases.append(f"{counted(deal.a_size, 'card')} for player A")
    if scenario.a_aces != "any":
        phrases.append(f"{scenario.a_aces or 'none'} of the {top_cards(deck)} for player A")
    for seat, name in (("A", "a_holds"), ("B", "b_holds")):
        if cards := getattr(scenario, name):
            is_few = len(cards) <= _MOST_CARDS_NAMED
            held = setting_text(scenario, name) if is_few else f"{len(cards)} chosen cards"
            phrases.append(f"{held} for player {seat}")
    return phrases


def _play(scenario: Scenario, usual: Scenario) -> list[str]:
    """Phrases on the rules of play that differ from those of the `usual` game."""
    rules, phrases = rules_of(scenario), []
    if rules.deck.can_tie:
        if rules.cards_down == "rank":
            phrases.append("wars as big as the tied card")
        elif rules.cards_down != usual.cards_down:
            phrases.append(f"{counted(rules.cards_down, 'card')} face down in a war")
        if rules.short != usual.short:
            phrases.append(_SHORT[rules.short])
        if rules.war_players == "all":
            phrases.append("everyone in every war")
    if rules.pickups[0] != rules.pickups[1]:
        phrases.append("player A picking up differently")
    elif rules.pickups != _STANDARD.pickups:
        phrases.append(f"winnings picked up {PICKED_UP[rules.pickups[0]]}")
    if changes(scenario).keys() & {"max_rounds", "at_limit"}:
        phrases.append(f"a limit of {counted(rules.max_rounds, 'round')}")
    return phrases

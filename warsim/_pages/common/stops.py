"""The slider under a page's picture. The page carries a first screen for each of its stops."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from warsim._engine.game.deal import hand_size
from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.game.settings import DEAL, REGULAR_DECK
from warsim._errors import SettingError, join_words
from warsim._figures.parity import PARITIES
from warsim._input.links import Link
from warsim._input.notices import explain
from warsim._input.repair import changed
from warsim._pages.common import blocks as ui
from warsim._pages.common.chessboard import example_war, wars_change_colour
from warsim._pages.common.layout import with_value
from warsim._pages.common.named_scenarios import evenly_spaced, has_typed_cards
from warsim._pages.common.page import Results, view_of
from warsim._words.names import top_cards
from warsim._words.numbers import counted

Value = int | str
# Gives a page's "answer" and "picture" sections.
FirstScreen = Callable[[Link, Results], ui.Sections]

_LABELS = {
    "cards_down": "Cards down (laid face down after a tie)",
    "jokers": "Jokers in the deck",
    "a_cards": "Cards that player A starts with",
    "a_aces": "How many {aces} player A starts with",
    "ranks": "Ranks (different values of card)",
    "suits": "Suits (copies of each card)",
    "players": "Players",
}
_USUAL_STOPS: dict[str, Sequence[Value]] = {
    "cards_down": range(5),
    "jokers": range(5),
    "ranks": (4, 6, 9, 13, 16),
    "suits": (1, 2, 3, 4, 6),
    "players": range(2, 7),
}


def stop_scenarios(link: Link) -> list[Scenario]:
    """Return the scenarios that must be played for the link's slider, if it has one."""
    return [game for game in _games_by_value(link).values() if isinstance(game, Scenario)]


def slider_blocks(link: Link, results: Results, first_screen: FirstScreen) -> list[ui.Block]:
    """Return the link's slider if it has one, or a note if typed cards leave it no stops."""
    setting, games = view_of(link)["slider"], _games_by_value(link)
    if setting == "none":
        return []
    label = _LABELS[setting].format(aces=top_cards(rules_of(link.scenario).deck))
    if not games:
        return [ui.Note(f"There is no slider for “{label}”: these cards were typed in.")]

    def stop(value: Value, game: Scenario | SettingError) -> ui.Stop:
        name = _stop_label(link.scenario, value)
        if isinstance(game, SettingError):
            headline = ui.Headline("These cards cannot be dealt.")
            refusal: list[ui.Block] = [headline, ui.Prose(explain(game))]
            return ui.Stop(value, name, link, {"answer": refusal, "picture": []}, meaning="")
        there = _link_to(game, link)
        return ui.Stop(value, name, there, first_screen(there, results), _meaning(setting, game))

    stops = [stop(value, game) for value, game in games.items()]
    own = list(games).index(getattr(link.scenario, setting))
    return [ui.StopSlider(setting, label, stops, own)]


def _games_by_value(link: Link) -> dict[Value, Scenario | SettingError]:
    """Return each stop's scenario, or the error that keeps it from being dealt.

    There are no stops if typed cards have replaced the slider's setting.
    """
    setting, scenario = view_of(link)["slider"], link.scenario
    if (
        setting == "none"
        or (has_typed_cards(scenario) and setting in REGULAR_DECK)
        or (rules_of(scenario).deal.exact and setting in (*DEAL, "players"))
    ):
        return {}
    return {value: _game_at(scenario, setting, value) for value in _values(setting, scenario)}


def _game_at(scenario: Scenario, setting: str, value: Value) -> Scenario | SettingError:
    try:
        return changed(scenario, {setting: value})
    except SettingError as error:
        return error


def _values(setting: str, scenario: Scenario) -> list[Value]:
    """Return a few sensible values of the setting, in order, including the scenario's own."""
    own, deck = getattr(scenario, setting), rules_of(scenario).deck
    match setting:
        case "a_cards":
            half = _even_share(scenario)
            sizes = {half // 2, half - 1, half, half + 1, half + half // 2} - {0}
            if own == "half":
                return [own if size == half else size for size in sorted(sizes)]
            return with_value(sorted(sizes), own)
        case "a_aces":
            return with_value(["any", *evenly_spaced(0, deck.counts[deck.highest], 5)], own)
        case "cards_down" if own == "rank":
            return [*_USUAL_STOPS[setting], own]
    return with_value(_USUAL_STOPS[setting], own)


def _even_share(scenario: Scenario) -> int:
    """Return how many cards A gets when the deck is dealt evenly."""
    return hand_size("half", rules_of(scenario).deal.size, scenario.players)


def _stop_label(scenario: Scenario, value: Value) -> str:
    words = {"half": str(_even_share(scenario)), "rank": "by rank", "any": "any"}
    return words[value] if isinstance(value, str) else str(value)


def _link_to(scenario: Scenario, link: Link) -> Link:
    """Return the link with another scenario, less the view settings that fit only its own."""
    if scenario == link.scenario:
        return link
    view = {k: v for k, v in link.view.items() if k not in ("from", "to", "holding")}
    return replace(link, scenario=scenario, view=view)


def _meaning(setting: str, scenario: Scenario) -> str:
    """Return the line that says what this stop's value does to the game."""
    match setting:
        case "cards_down":
            return _war_size(rules_of(scenario))
        case "a_aces":
            return _top_cards_held(scenario)
    return _hand_sizes(rules_of(scenario))


def _war_size(rules: Rules) -> str:
    if not rules.deck.can_tie:
        return "No two cards are equal, so there is never a tie, and this changes nothing."
    war, hand = example_war(rules), rules.deal.a_size
    moves = "can move" if rules.cards_down == "rank" else "moves"
    if rules.players > 2:
        return f"A tie starts a war, which {moves} **{war} cards** from each player who loses it."
    if wars_change_colour(rules):
        return (
            f"A round moves 1 card to its winner, but a war (a tie) {moves} **{war}, an even "
            f"number.** So a hand of {hand} can run out in an odd or an even round."
        )
    return (
        f"A round moves 1 card to its winner, and a war (a tie) {moves} **{war}, an odd number.** "
        f"So a hand of {hand} runs out in an {PARITIES[hand % 2]} round, unless a war is cut short."
    )


def _top_cards_held(scenario: Scenario) -> str:
    deck = rules_of(scenario).deck
    tops, count = top_cards(deck), deck.counts[deck.highest]
    if scenario.a_aces == "any":
        return f"The {tops} are **shuffled in** with the other cards."
    return f"Player A gets **{scenario.a_aces or 'none'} of the {tops}**. The deck has {count}."


def _hand_sizes(rules: Rules) -> str:
    sizes = rules.deal.sizes
    if rules.players > 2:
        if len(set(sizes)) == 1:
            return f"The {rules.players} players start with **{counted(sizes[0], 'card')} each.**"
        return f"The players start with **{join_words(map(str, sizes), 'and')} cards.**"
    a, b = (f"{counted(size, 'card')}, an {PARITIES[size % 2]} number" for size in sizes)
    if sizes[0] == sizes[1]:
        return f"Each player starts with **{a}.**"
    return f"Player A starts with **{a}**, and player B with **{b}.**"

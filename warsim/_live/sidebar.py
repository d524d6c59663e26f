"""The sidebar's content: the presets, the main sliders, and folded groups of other settings."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from warsim._engine.game import settings
from warsim._engine.game.deal import Deal, hand_size
from warsim._engine.game.scenario import PRESETS, changes, rules_of
from warsim._engine.game.seats import SEATS
from warsim._html.buttons import go_button, move_button, new_pin_form
from warsim._html.markup import joined, tag
from warsim._input.links import PRESET_OPTIONS, Link
from warsim._input.pins import is_pinned
from warsim._live.controls import OWN_CARDS, menu, slider, switch, text_box
from warsim._live.deck_editor import deck_editor
from warsim._live.visit import Visit
from warsim._pages.common.blocks import Go
from warsim._pages.common.layout import Slider, with_value
from warsim._pages.common.named_scenarios import has_typed_cards
from warsim._words.names import options_among, spoken, top_cards
from warsim._words.numbers import counted

# The values that people want get most of each slider's length. A link may hold any other.
STOPS = {
    "players": tuple(range(2, len(SEATS) + 1)),
    "ranks": (*range(2, 17), 20, 26, 36, 50, 100),
    "suits": (*range(1, 9), 12, 16),
    "jokers": (*range(5), 6, 8),
    "cards_down": (*range(6), 10, "rank"),
    "games": (1, 10, 100, *(step * 10**n for n in range(3, 7) for step in (1, 2, 5)), 10**7),
    "seed": tuple(range(100)),
}
_TYPED = (*settings.HANDS, "hands")


def main_sliders(visit: Visit) -> list[Slider]:
    """Describe the main sliders, for the host to draw with its own widgets."""
    return [
        Slider(name, with_value(STOPS[name], value), value, _label(visit, name), stop_text)
        for name, value in slider_values(visit).items()
    ]


def slider_values(visit: Visit) -> dict[str, Any]:
    """Return each main slider's value, or `OWN_CARDS` where typed cards replace that setting."""
    is_own = has_typed_cards(visit.link.scenario)
    return {
        name: OWN_CARDS if is_own and name in settings.REGULAR_DECK else visit[name]
        for name in STOPS
    }


def stop_text(stop: int | str) -> str:
    """Return a slider's value as it is shown."""
    return f"{stop:,}" if isinstance(stop, int) else "by rank" if stop == "rank" else stop


def presets(link: Link) -> Markup:
    """Return a button for each preset, marking the one with the link's rules."""
    rules = rules_of(link.scenario)
    games = [
        Go(option.label, scenario=PRESETS[name], chosen=rules_of(PRESETS[name]) == rules)
        for name, option in PRESET_OPTIONS.items()
    ]
    return tag("div", *(go_button(game, link) for game in games), class_="row presets")


def drawers(visit: Visit) -> Markup:
    """Return the folded groups of settings that stand below the main sliders."""
    rules = [setting for name, setting in settings.RULES.items() if name not in STOPS]
    if visit["players"] > 2:
        rules.insert(0, settings.SEATING["war_players"])

    def drawer(label: str, names: Iterable[str], *inside: str) -> Markup:
        changed = len(changes(visit.link.scenario).keys() & set(names))
        summary = tag("summary", label, tag("small", f"{changed} changed" if changed else ""))
        return tag("details", summary, tag("div", *inside))

    return joined(
        tag("button", "Re-roll", data_reroll=True),
        drawer("Type a seed", [], text_box(visit, "seed"), _note(visit.setting("seed").help)),
        drawer("Choose the cards", ["deck", *settings.DEAL, *_TYPED], *_cards(visit)),
        drawer("Other rules", (rule.name for rule in rules), *(_rule(visit, r) for r in rules)),
        drawer("Pin this game", [], *_pin(visit.link)),
    )


def _label(visit: Visit, name: str) -> str:
    """Return a main slider's label, with a few words that explain it."""
    deck = rules_of(visit.link.scenario).deck
    match name:
        case "ranks" if deck.ranks:
            return f"Ranks ({spoken(deck, deck.lowest)} to {spoken(deck, deck.highest)})"
        case "cards_down" if visit[name] == "rank":
            return "Cards down (tied 7s lay 7 in all)"
        case "cards_down":
            return "Cards down (laid after a tie)"
        case "games":
            return "Games to play"
        case "seed":
            return "Seed (picks the shuffles)"
    return visit.setting(name).label


def _cards(visit: Visit) -> list[str]:
    """Return the controls for choosing cards. With exact hands, only their boxes are left."""
    deal = rules_of(visit.link.scenario).deal
    # In a box of their own, so that the boxes for hands keep the cursor when these go.
    dealing = tag("div", *([] if deal.exact else _deck_and_deal(visit, deal)), class_="stack")
    return [dealing, *_typed_hands(visit)]


def _deck_and_deal(visit: Visit, deal: Deal) -> list[str]:
    """Return the deck editor, and the controls for who is dealt what."""
    half = hand_size("half", deal.size, visit["players"])
    most = deal.size - visit["players"] + 1  # everyone needs a card
    aces = ["any", *range(deal.deck.counts[deal.deck.highest] + 1)]
    sliders = [
        ("a_cards", [*range(1, half), "half", *range(half, most + 1)], ""),
        ("a_aces", aces, f"A's {top_cards(deal.deck)} (exactly)"),
    ]
    return [
        tag("h4", "The deck"),
        deck_editor(deal.deck),
        text_box(visit, "deck", "Or type it", "2-10x4 Ax6 joker"),
        tag("h4", "The deal"),
        *(slider(visit, Slider(name, stops, visit[name], label)) for name, stops, label in sliders),
        *(text_box(visit, name, example="A A K") for name in ("a_holds", "b_holds")),
        _note("The other cards are dealt at random."),
    ]


def _typed_hands(visit: Visit) -> list[str]:
    """Return the boxes for typing exact hands."""
    clear = move_button("Clear the typed hands", {"set": dict.fromkeys(_TYPED, "none")})
    if visit["players"] > 2:
        boxes = [text_box(visit, "hands", example="A K 3 / Q 7 / 9 9 2")]
    else:
        boxes = [text_box(visit, name, example="A K 10 7") for name in settings.HANDS]
    return [
        tag("h4", "Exact hands"),
        _note("Type every hand, top card first. They take the place of the deck and the deal."),
        *boxes,
        clear if rules_of(visit.link.scenario).deal.exact else "",
    ]


def _rule(visit: Visit, setting: settings.Setting) -> Markup:
    """Return a control that suits the setting's kind, and a line that explains it."""
    match setting.kind:
        case settings.Choice(options):
            options = options_among(visit.link.scenario.players, options)
            labels = {word: option.label for word, option in options.items()}
            chosen = options[visit[setting.name]]
            return joined(menu(visit, setting.name, labels), _note(chosen.help))
        case settings.Switch():
            return joined(switch(visit, setting.name), _note(setting.help))
    return joined(text_box(visit, setting.name), _note(setting.help))


def _pin(link: Link) -> list[str]:
    """Return the form that pins this game, and a link to compare the pinned ones."""
    compare = Go(
        f"Compare {counted(len(link.pins), 'pinned game')}", "compare", view={"vary": "pinned"}
    )
    return [
        _note("Keep these rules, to compare them with others."),
        new_pin_form("Rename" if is_pinned(link) else "Pin"),
        tag("p", "This game is pinned." if is_pinned(link) else "", role="status"),
        go_button(compare, link) if link.pins else "",
    ]


def _note(text: str) -> Markup:
    return tag("p", text, class_="note")

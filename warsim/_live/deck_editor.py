"""The deck editor: a stack for each rank, with buttons to add and remove cards."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from warsim._cards.card import ACE, JOKER, Card
from warsim._cards.deck import Deck
from warsim._engine.game.scenario import PRESETS, Scenario, rules_of
from warsim._engine.game.settings import DECK, REGULAR_DECK, Count, defaults
from warsim._html.buttons import move_button
from warsim._html.markup import tag
from warsim._live.visit import Visit
from warsim._words.names import spoken

CardCounts = Mapping[Card, int]

PICTURE_CARDS = (11, 12, 13)
_STANDARD = rules_of(PRESETS["fair"]).deck


class Shortcut(NamedTuple):
    """A button that changes the whole deck, and the function that gives the new card counts."""

    label: str
    make: Callable[[CardCounts], CardCounts]


SHORTCUTS = {
    "standard": Shortcut("One pack", lambda _: _STANDARD.counts),
    "two-packs": Shortcut("Two packs", lambda _: {card: 2 * n for card, n in _STANDARD.stacks}),
    "no-pictures": Shortcut(
        "No picture cards", lambda counts: {**counts, **dict.fromkeys(PICTURE_CARDS, 0)}
    ),
}


@lru_cache(maxsize=64)
def deck_editor(deck: Deck) -> Markup:
    """Return the editor's HTML for this deck."""
    # A card keeps its place when others go, so a second click hits the same button.
    ranks = range(min(deck.lowest, 1), max(deck.highest, ACE) + 1)
    tallest = max(deck.counts.values())
    cards: list[Card] = [*range(2, ACE + 1), JOKER] if deck.lettered else [JOKER, *ranks]
    stacks = tag("div", *(_stack(deck, card, tallest) for card in cards), class_="stacks-of-cards")
    changes = [
        move_button(change.label, {"deck": {"change": name}})
        for name, change in SHORTCUTS.items()
        if deck.lettered or name != "no-pictures"
    ]
    return tag("div", tag("div", *changes, class_="row"), stacks, class_="deck-editor")


def edit_deck(visit: Visit, edit: Mapping[str, Any]) -> None:
    """Apply one click in the editor to the visit's deck.

    An edit says what to add and not what results, so that quick clicks all count.
    """
    before = rules_of(visit.link.scenario).deck
    if "change" in edit:
        deck = Deck.of(SHORTCUTS[edit["change"]].make(before.counts))
    else:
        count = before.counts.get(edit["card"], 0) + edit["add"]
        deck = Deck.of({**before.counts, edit["card"]: count})
    had_own = visit.link.scenario.deck is not None
    settings = _as_sliders(deck) or {"deck": deck.text}
    Scenario(**settings)  # refuses a deck that is too small or too large
    visit.change(defaults(DECK) | settings)
    if had_own and edit.get("change") in ("standard", "two-packs"):
        visit.notices.append(f"Your own deck, {before.text}, was put away.")


def _as_sliders(deck: Deck) -> dict[str, Any]:
    """Return the `ranks`, `suits` and `jokers` that give this deck, or {} if none do."""
    sliders = {
        "ranks": len(deck.ranks),
        "suits": deck.counts.get(deck.lowest, 0),
        "jokers": deck.jokers,
    }
    kinds = {name: setting.kind for name, setting in REGULAR_DECK.items()}
    fits = all(isinstance(kind, Count) and sliders[name] in kind for name, kind in kinds.items())
    return sliders if fits and Deck.regular(**sliders) == deck else {}


def _stack(deck: Deck, card: Card, tallest: int) -> Markup:
    """Return one card's count, between its + and − buttons."""
    count, name = deck.counts.get(card, 0), spoken(deck, card)
    face = "★" if card == JOKER else deck.name(card)
    return tag(
        "div",
        move_button("+", {"deck": {"card": card, "add": 1}}, aria_label=f"One more {name}"),
        tag(
            "span",
            tag("b", face, translate="no"),
            f"×{count}",
            style=f"--full: {count / tallest:.0%}",
        ),
        move_button("−", {"deck": {"card": card, "add": -1}}, aria_label=f"One {name} fewer"),
    )

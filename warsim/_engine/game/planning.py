"""From settings to a deck and a deal, or to an error that names the settings at odds."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from warsim._cards.card import JOKER, MAX_DECK, Card
from warsim._cards.deck import Deck
from warsim._engine.game.deal import Deal, hand_size
from warsim._engine.game.settings import DEAL, DECK, HANDS, off_default
from warsim._errors import SettingError, clash
from warsim._reading.decks import read_deck

# Every setting of a scenario, each already checked by itself, with cards as tuples.
Values = Mapping[str, Any]
_DEALT_BY = (*DECK, *DEAL, *HANDS)


def plan_deck(values: Values) -> Deck:
    if exact := (values["a_hand"] or ()) + (values["b_hand"] or ()):
        return Deck.of(exact)
    if values["deck"]:
        return read_deck(values["deck"])
    return Deck.regular(values["ranks"], values["suits"], values["jokers"])


def plan_deal(values: Values) -> Deal:
    return _plan_deal(tuple((name, values[name]) for name in _DEALT_BY))


@lru_cache(maxsize=512)  # a page builds dozens of scenarios that differ only in their rules
def _plan_deal(settings: tuple[tuple[str, Any], ...]) -> Deal:
    values = dict(settings)
    deck, a_hand, b_hand = plan_deck(values), values["a_hand"], values["b_hand"]
    if (size := deck.size) > MAX_DECK:
        names = ["a_hand", "b_hand"] if a_hand else ["ranks", "suits", *_given(values, "jokers")]
        raise at_odds(values, names, f"that is {size} cards, and a deck has at most {MAX_DECK}.")
    if a_hand:
        return Deal(deck, (), a_hand, b_hand, len(a_hand), len(b_hand), exact=True)

    a_size = hand_size(values["a_cards"], size)
    if a_size >= size:
        raise at_odds(values, ["a_cards"], f"a deck of {size} cards allows 1 to {size - 1}.")
    a_fixed, b_fixed = _fixed_cards(values, deck)
    for player, fixed, room in (("a", a_fixed, a_size), ("b", b_fixed, size - a_size)):
        if fixed.total() > room:
            raise at_odds(
                values,
                [*_given(values, f"{player}_holds", "a_aces"), "a_cards"],
                f"{player.upper()} must hold {fixed.total()} cards but is dealt only {room}.",
            )
    free = Counter(dict(deck.counts))
    free.subtract(a_fixed + b_fixed)
    # Lowest first, so that the order in which cards were typed cannot change a result.
    pool, a_cards, b_cards = (Deck.of(cards).cards for cards in (free, a_fixed, b_fixed))
    return Deal(deck, pool, a_cards, b_cards, a_size, size - a_size)


def value_text(values: Values, name: str) -> str:
    """A setting's value as a person would type it."""
    value = values[name]
    if isinstance(value, tuple):
        return plan_deck(values).names(value)
    return value if isinstance(value, str) else str(value).lower()


def at_odds(values: Values, names: Iterable[str], reason: str) -> SettingError:
    """The error that quotes these settings."""
    return clash({name: value_text(values, name) for name in names}, reason)


def _fixed_cards(values: Values, deck: Deck) -> tuple[Counter[Card], Counter[Card]]:
    """The cards that A and B are sure to hold, their share of the aces included."""
    holds = {name: Counter[Card](values[name]) for name in ("a_holds", "b_holds")}
    a_fixed, b_fixed = holds.values()
    counts = deck.counts
    for card, wanted in (a_fixed + b_fixed).items():
        if wanted > (there := counts.get(card, 0)):
            regular_limit = "jokers" if card == JOKER else "suits" if there else "ranks"
            limit = "deck" if values["deck"] else regular_limit
            reason = f"the deck has only {there} of {deck.name(card)}, not {wanted}."
            if not there and values["deck"]:
                reason = f"{deck.name(card)} is not in the deck."
            elif not there:
                ranks = f"{deck.name(deck.lowest)} to {deck.name(deck.highest)}"
                reason = f"{deck.name(card)} is not in the deck, which runs from {ranks}."
            raise at_odds(values, [*(name for name in holds if holds[name][card]), limit], reason)

    if (a_aces := values["a_aces"]) != "any":
        top = deck.highest
        if a_aces > counts[top] and values["deck"]:
            reason = f"A can hold 0 to {counts[top]} of the deck's top rank, {deck.name(top)}."
            raise at_odds(values, ["a_aces", "deck"], reason)
        if a_aces > counts[top]:
            cards = "aces" if deck.lettered else "of the top rank"
            reason = f"A can hold 0 to {counts[top]} {cards}, one for each suit."
            raise at_odds(values, ["a_aces", "suits"], reason)
        for name, aces in zip(holds, (a_aces, counts[top] - a_aces), strict=True):
            if holds[name][top] > aces:
                player, sure = name[0].upper(), deck.names([top] * holds[name][top])
                reason = f"{player} is sure to hold {sure}, so cannot get exactly {aces} of them."
                raise at_odds(values, [name, "a_aces"], reason)
            holds[name][top] = aces
    return a_fixed, b_fixed


def _given(values: Values, *names: str) -> list[str]:
    return [name for name in names if name in off_default(values)]

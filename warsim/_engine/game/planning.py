"""Works out the deck and the deal from the settings, or raises an error that names a conflict."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any

from warsim._cards.card import JOKER, MAX_DECK, Card, Cards
from warsim._cards.deck import Deck
from warsim._engine.game.deal import Deal, hand_size, hand_sizes
from warsim._engine.game.settings import DEAL, DECK, HANDS, off_default
from warsim._errors import SettingError, clash
from warsim._reading.decks import read_deck

# Every setting of a scenario, each already checked by itself, with cards as tuples.
Values = Mapping[str, Any]
_DEALT_BY = (*DECK, *DEAL, *HANDS, "players", "hands")


def plan_deck(values: Values) -> Deck:
    """Return the deck that the settings give: the exact hands, `deck`, or a regular one."""
    if hands := _exact_hands(values):
        return Deck.of(chain(*hands))
    if values["deck"]:
        return read_deck(values["deck"])
    return Deck.regular(values["ranks"], values["suits"], values["jokers"])


def plan_deal(values: Values) -> Deal:
    """Return the `Deal` that the settings give, or raise `SettingError` if it is impossible."""
    return _plan_deal(tuple((name, values[name]) for name in _DEALT_BY))


@lru_cache(maxsize=512)  # a page builds dozens of scenarios that differ only in their rules
def _plan_deal(settings: tuple[tuple[str, Any], ...]) -> Deal:
    values = dict(settings)
    deck, hands = plan_deck(values), _exact_hands(values)
    if (size := deck.size) > MAX_DECK:
        names = _given(values, *HANDS, "hands") or ["ranks", "suits", *_given(values, "jokers")]
        raise conflict_error(
            values, names, f"that is {size} cards, and a deck has at most {MAX_DECK}."
        )
    if hands:
        return Deal(deck, (), hands, tuple(map(len, hands)), exact=True)

    sizes = _hand_sizes(values, size)
    a_fixed, b_fixed, not_for_a = _fixed_cards(values, deck)
    for who, holds, sure, room in (
        ("A", "a_holds", a_fixed, sizes[0]),
        ("B", "b_holds", b_fixed, sizes[1]),
        ("the others", "b_holds", b_fixed + not_for_a, size - sizes[0]),
    ):
        if sure.total() > room:
            dealt = "are dealt" if who == "the others" else "is dealt"
            raise conflict_error(
                values,
                [*_given(values, holds, "a_aces"), "a_cards", *_given(values, "players")],
                f"{who} must hold {sure.total()} cards but {dealt} only {room}.",
            )
    free = Counter(dict(deck.counts))
    free.subtract(a_fixed + b_fixed + not_for_a)
    # Lowest first, so that the order in which cards were typed cannot change a result.
    pool, aces, *fixed = (Deck.of(cards).cards for cards in (free, not_for_a, a_fixed, b_fixed))
    return Deal(deck, pool, (*fixed, *[()] * (len(sizes) - 2)), sizes, not_for_a=aces)


def value_text(values: Values, name: str) -> str:
    """Format a setting's value as a person would type it."""
    value = values[name]
    if name == "hands" and value:
        return " / ".join(map(Deck.of(chain(*value)).names, value))
    if isinstance(value, tuple):
        return plan_deck(values).names(value)
    return value if isinstance(value, str) else str(value).lower()


def conflict_error(values: Values, names: Iterable[str], reason: str) -> SettingError:
    """Return a `SettingError` that quotes the named settings with their values."""
    return clash({name: value_text(values, name) for name in names}, reason)


def _exact_hands(values: Values) -> tuple[Cards, ...]:
    return tuple(values[name] for name in HANDS if values[name]) or values["hands"] or ()


def _hand_sizes(values: Values, size: int) -> tuple[int, ...]:
    players = values["players"]
    if players > size:
        deck = _given(values, *DECK)
        reason = f"everyone needs a card, and the deck has only {size}."
        raise conflict_error(values, ["players", *deck], reason)
    a_size, most = hand_size(values["a_cards"], size, players), size - (players - 1)
    if a_size > most:
        among = f" among {players} players" if players > 2 else ""
        reason = f"a deck of {size} cards{among} allows 1 to {most}."
        raise conflict_error(values, ["a_cards", *_given(values, "players")], reason)
    return hand_sizes(a_size, size, players)


def _fixed_cards(values: Values, deck: Deck) -> tuple[Counter[Card], Counter[Card], Counter[Card]]:
    """Return the cards that A must hold, those that B must hold, and those that A must not."""
    holds = {name: Counter[Card](values[name]) for name in ("a_holds", "b_holds")}
    a_fixed, b_fixed = holds.values()
    counts, not_for_a = deck.counts, Counter[Card]()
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
            raise conflict_error(
                values, [*(name for name in holds if holds[name][card]), limit], reason
            )

    if (a_aces := values["a_aces"]) != "any":
        top = deck.highest
        if a_aces > counts[top] and values["deck"]:
            reason = f"A can hold 0 to {counts[top]} of the deck's top rank, {deck.name(top)}."
            raise conflict_error(values, ["a_aces", "deck"], reason)
        if a_aces > counts[top]:
            cards = "aces" if deck.lettered else "of the top rank"
            reason = f"A can hold 0 to {counts[top]} {cards}, one for each suit."
            raise conflict_error(values, ["a_aces", "suits"], reason)
        for name, aces in zip(holds, (a_aces, counts[top] - a_aces), strict=True):
            if holds[name][top] > aces:
                player, sure = name[0].upper(), deck.names([top] * holds[name][top])
                reason = f"{player} is sure to hold {sure}, so cannot get exactly {aces} of them."
                raise conflict_error(values, [name, "a_aces"], reason)
        a_fixed[top] = a_aces
        others = b_fixed if values["players"] == 2 else not_for_a
        others[top] += counts[top] - a_aces - b_fixed[top]
    return a_fixed, b_fixed, not_for_a


def _given(values: Values, *names: str) -> list[str]:
    """Return those of the named settings that differ from their defaults."""
    return [name for name in names if name in off_default(values)]

"""The deck, and which of its cards each player is sure to get."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from warsim._engine.cards import JOKER, MAX_DECK, Card, Cards, ranks_among, strength
from warsim._engine.errors import SettingError, either

if TYPE_CHECKING:
    from warsim._engine.scenario import Scenario


class Deal(NamedTuple):
    """Each player gets their fixed cards and a random part of the pool."""

    pool: Cards
    a_fixed: Cards
    b_fixed: Cards
    a_size: int
    b_size: int
    exact: bool = False  # the fixed cards are whole hands, and stay in order

    @property
    def deck(self) -> Cards:
        return self.pool + self.a_fixed + self.b_fixed

    @property
    def size(self) -> int:
        return self.a_size + self.b_size


def plan_deal(scenario: Scenario) -> Deal:
    """The scenario's deal, or an error that names the settings at odds."""
    if scenario.a_hand:
        return _exact_deal(scenario, scenario._cards("a_hand"), scenario._cards("b_hand"))

    deck = _build_deck(scenario)
    size = deck.total()
    a_size = hand_size(scenario.a_cards, size)
    if a_size >= size:
        raise _clash(scenario, ["a_cards"], f"a deck of {size} cards allows 1 to {size - 1}.")

    a_fixed, b_fixed = _fixed_cards(scenario, deck)
    for player, fixed, room in (("a", a_fixed, a_size), ("b", b_fixed, size - a_size)):
        if fixed.total() > room:
            raise _clash(
                scenario,
                [*_given(scenario, f"{player}_holds", "a_aces"), "a_cards"],
                f"{player.upper()} must hold {fixed.total()} cards but is dealt only {room}.",
            )
    pool = deck - a_fixed - b_fixed
    return Deal(_in_order(pool), _in_order(a_fixed), _in_order(b_fixed), a_size, size - a_size)


def hand_size(cards: int | str, deck: int) -> int:
    """A number of cards, or `half` of the deck, rounded up."""
    return (deck + 1) // 2 if cards == "half" else int(cards)


def _exact_deal(scenario: Scenario, a_hand: Cards, b_hand: Cards) -> Deal:
    if (size := len(a_hand + b_hand)) > MAX_DECK:
        raise _too_many_cards(scenario, ["a_hand", "b_hand"], size)
    return Deal((), a_hand, b_hand, len(a_hand), len(b_hand), exact=True)


def _build_deck(scenario: Scenario) -> Counter[Card]:
    top = scenario._highest
    deck: Counter[Card] = Counter(
        dict.fromkeys(range(top, top - scenario.ranks, -1), scenario.suits)
    )
    deck[JOKER] = scenario.jokers
    if deck.total() > MAX_DECK:
        names = ["ranks", "suits", *_given(scenario, "jokers")]
        raise _too_many_cards(scenario, names, deck.total())
    return deck


def _fixed_cards(scenario: Scenario, deck: Counter[Card]) -> tuple[Counter[Card], Counter[Card]]:
    """The cards that A and B are sure to hold, their share of the aces included."""
    holds = {name: Counter(scenario._cards(name)) for name in ("a_holds", "b_holds")}
    a_fixed, b_fixed = holds.values()
    lowest, *_, top = ranks_among(deck)
    for card, wanted in (a_fixed + b_fixed).items():
        if wanted > deck[card]:
            limit = "jokers" if card == JOKER else "suits" if deck[card] else "ranks"
            reason = f"the deck has only {deck[card]} of {scenario._name(card)}, not {wanted}."
            if not deck[card]:
                ranks = f"{scenario._name(lowest)} to {scenario._name(top)}"
                reason = f"{scenario._name(card)} is not in the deck, which runs from {ranks}."
            raise _clash(scenario, [*(name for name in holds if holds[name][card]), limit], reason)

    if scenario.a_aces != "any":
        a_aces = int(scenario.a_aces)
        if a_aces > scenario.suits:
            reason = f"A can hold 0 to {scenario.suits} aces, one for each suit."
            raise _clash(scenario, ["a_aces", "suits"], reason)
        for name, aces in zip(holds, (a_aces, scenario.suits - a_aces), strict=True):
            if holds[name][top] > aces:
                reason = f"{name[0].upper()} gets exactly {aces} of the top rank, so no more."
                raise _clash(scenario, [name, "a_aces"], reason)
            holds[name][top] = aces
    return a_fixed, b_fixed


def _in_order(cards: Counter[Card]) -> Cards:
    """Lowest first, so that the order in which cards were typed cannot change a result."""
    return tuple(sorted(cards.elements(), key=strength))


def _given(scenario: Scenario, *names: str) -> list[str]:
    return [name for name in names if name in scenario._changes()]


def _too_many_cards(scenario: Scenario, names: Iterable[str], size: int) -> SettingError:
    return _clash(scenario, names, f"that is {size} cards, and a deck has at most {MAX_DECK}.")


def _clash(scenario: Scenario, names: Iterable[str], reason: str) -> SettingError:
    return SettingError(f"{either(map(scenario._quote, names), 'and')}: {reason}")

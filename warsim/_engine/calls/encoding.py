"""Rules in the kernel's terms. The kernel checks no bounds, so its limits are asserted here."""

from enum import IntEnum
from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from warsim._cards.card import JOKER, strength
from warsim._engine.game.rules import Rules
from warsim._engine.kernel.codes import Pickup, Short
from warsim._engine.kernel.table import (
    BY_RANK,
    DECK,
    JOKER_STRENGTH,
    MOST_CARDS,
    MOST_LAID,
    NO_CARD,
    TABLE_SIZE,
    Pickups,
    Setup,
)

Number = TypeVar("Number", bound=np.integer)


def lay_out(rules: Rules) -> tuple[NDArray[np.uint8], Setup]:
    """A fresh table with the deck on it, and the rules as the kernel takes them."""
    cards, setup = _translate(rules)
    table = blank(np.uint8, TABLE_SIZE)
    table[DECK : DECK + len(cards)] = np.frombuffer(cards, np.uint8)
    return table, setup


def blank(kind: type[Number], *shape: int) -> NDArray[Number]:
    """Zeros for the kernel to write to. All come from here, so that a test can put guards round."""
    return np.zeros(shape, kind)


def word_of(code: IntEnum) -> str:
    return code.name.lower().replace("_", "-")


@lru_cache(maxsize=256)
def _translate(rules: Rules) -> tuple[bytes, Setup]:
    _assert_limits(rules)
    deal = rules.deal
    a_pickup, b_pickup = (_code_of(Pickup, word) for word in rules.pickups)
    has_pile = Pickup.WON_PILE in (a_pickup, b_pickup)
    low, high = rules.upset or (NO_CARD, NO_CARD)
    return bytes(map(strength, deal.pool + deal.a_fixed + deal.b_fixed)), Setup(
        pool=len(deal.pool),
        a_fixed=len(deal.a_fixed),
        b_fixed=len(deal.b_fixed),
        a_size=deal.a_size,
        b_size=deal.b_size,
        exact=deal.exact,
        war_cards=BY_RANK if rules.cards_down == "rank" else rules.cards_down + 1,
        short=_code_of(Short, rules.short),
        low=low,
        high=high,
        max_rounds=rules.max_rounds,
        most_cards_wins=rules.at_limit == "most-cards",
        pickups=Pickups(a_pickup, b_pickup, has_pile, rules.can_cycle),
    )


def _code_of(codes: type[IntEnum], word: str) -> int:
    return codes[word.upper().replace("-", "_")].value


def _assert_limits(rules: Rules) -> None:
    """A `Scenario` keeps within these. They catch a setting widened without the kernel."""
    deal = rules.deal
    cards = deal.pool + deal.a_fixed + deal.b_fixed
    assert len(cards) == deal.size <= MOST_CARDS, "the deck must fit the table"
    assert max(len(deal.a_fixed), 1) <= deal.a_size, "A's hand must hold its cards"
    assert max(len(deal.b_fixed), 1) <= deal.b_size, "B's hand must hold its cards"
    assert strength(JOKER) == JOKER_STRENGTH < NO_CARD, "strengths must fit a signed byte"
    for card in set(cards):
        assert card == JOKER or 0 <= card < JOKER_STRENGTH, "a rank must be below the joker"
        assert 1 <= rules.war_cards(card) <= MOST_LAID, "a war must fit the table"
    assert 1 <= rules.max_rounds < 2**31, "a length must fit its column in the log"

"""Encodes rules as the kernel's arrays. The kernel checks no bounds, so its limits are asserted."""

from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from warsim._cards.card import JOKER, Cards, strength
from warsim._engine.calls.game_limit import CURRENT_LIMIT, GameTooLongError
from warsim._engine.game.deal import Deal, order_at
from warsim._engine.game.rules import Rules
from warsim._engine.kernel.codes import Pickup, Short
from warsim._engine.kernel.seats import DEALT, LIVE, SEAT, SEATS_SIZE
from warsim._engine.kernel.table import (
    BY_RANK,
    DECK,
    JOKER_STRENGTH,
    MOST_CARDS,
    MOST_LAID,
    MOST_PLAYERS,
    MOST_WAR_CARDS,
    NO_CARD,
    TABLE_SIZE,
    WAR_CARDS,
    Pickups,
    Setup,
)

T = TypeVar("T")
Number = TypeVar("Number", bound=np.integer)


class Encoded(NamedTuple):
    """The first arguments of every call into the kernel."""

    table: NDArray[np.uint8]
    setup: Setup
    seating: NDArray[np.int64]
    crowd: int | None


def encode(rules: Rules) -> Encoded:
    """Encode the rules, and allocate the kernel's memory with the deck in it."""
    assert not rules.variant, "the kernel would play the standard game under its name"
    cards, setup = _translate(rules)
    table, seating = blank(np.uint8, TABLE_SIZE), blank(np.int64, SEATS_SIZE)
    table[DECK : DECK + len(cards)] = np.frombuffer(cards, np.uint8)
    seating[LIVE], seating[SEAT + 1] = 2, 1  # a crowd is seated afresh for each game
    seating[DEALT : DEALT + rules.players] = rules.deal.sizes
    return Encoded(table, setup, seating, rules.players if rules.players > 2 else None)


def encode_in_order(rules: Rules, order: int) -> Encoded:
    """Like `encode`, for a census that starts at permutation number `order` of the deck."""
    assert rules.deal.is_random, "the pool must be the whole deck"
    encoded, cards = encode(rules), order_at(rules.deck, order)
    encoded.table[DECK : DECK + len(cards)] = list(map(strength, cards))
    return encoded._replace(setup=encoded.setup._replace(exact=True, every_deal=True))


def blank(kind: type[Number], *shape: int) -> NDArray[Number]:
    """Allocate an array of zeros for the kernel to write to.

    Every such array comes from here, so that a test can put guard bytes around them all.
    """
    return np.zeros(shape, kind)


def call_within_limit(
    call: Callable[[], T], wars: NDArray[np.int64], game: Callable[[T], int]
) -> T:
    """Call the kernel under the current `GameLimit`, and return its result.

    Raises `GameTooLongError` if it gave a game up. `game` gets that game's number from the result.
    """
    with CURRENT_LIMIT.get().passed_through(wars[MOST_WAR_CARDS:]):
        answer = call()
    if wars[WAR_CARDS] > wars[MOST_WAR_CARDS]:
        raise GameTooLongError(game(answer), was_cancelled=wars[MOST_WAR_CARDS] < 0)
    return answer


def word_of(code: IntEnum) -> str:
    """Return the setting's value that an enum member stands for: `last-up` for `LAST_UP`."""
    return code.name.lower().replace("_", "-")


@lru_cache(maxsize=256)
def _translate(rules: Rules) -> tuple[bytes, Setup]:
    """Return the deck as bytes, and the rules as a `Setup`."""
    _assert_limits(rules)
    deal = rules.deal
    a_pickup, b_pickup = (_code_of(Pickup, word) for word in rules.pickups)
    has_pile = Pickup.WON_PILE in (a_pickup, b_pickup)
    low, high = rules.upset or (NO_CARD, NO_CARD)
    # To the kernel, exact hands are a pool that is not shuffled.
    return bytes(map(strength, _cards_of(deal))), Setup(
        cards=deal.size,
        pool=deal.size if deal.exact else len(deal.pool),
        a_fixed=0 if deal.exact else len(deal.a_fixed),
        b_fixed=0 if deal.exact else len(deal.b_fixed),
        not_for_a=len(deal.not_for_a),
        a_size=deal.a_size,
        b_size=deal.b_size,
        exact=deal.exact,
        every_deal=False,
        war_cards=BY_RANK if rules.cards_down == "rank" else rules.cards_down + 1,
        short=_code_of(Short, rules.short),
        all_fight=rules.war_players == "all",
        low=low,
        high=high,
        max_rounds=rules.max_rounds,
        most_cards_wins=rules.at_limit == "most-cards",
        pickups=Pickups(a_pickup, b_pickup, has_pile, rules.can_cycle),
    )


def _cards_of(deal: Deal) -> Cards:
    return *deal.pool, *chain(*deal.fixed), *deal.not_for_a


def _code_of(codes: type[IntEnum], word: str) -> int:
    return codes[word.upper().replace("-", "_")].value


def _assert_limits(rules: Rules) -> None:
    """Assert that the rules fit the kernel's memory.

    Every valid `Scenario` does. This catches a setting whose range was widened without the kernel.
    """
    deal = rules.deal
    cards = _cards_of(deal)
    assert len(cards) == deal.size <= MOST_CARDS, "the deck must fit the table"
    assert 2 <= rules.players <= MOST_PLAYERS, "the players must fit the table"
    for fixed, size in zip(deal.fixed, deal.sizes, strict=True):
        assert max(len(fixed), 1) <= size, "each hand must hold its cards"
    assert deal.exact or not any(deal.fixed[2:]), "only A and B can be sure of cards"
    assert deal.a_size - len(deal.a_fixed) <= len(deal.pool), "the pool must fill A's hand"
    assert rules.players > 2 or not deal.not_for_a, "with two players, those cards are B's"
    assert strength(JOKER) == JOKER_STRENGTH < NO_CARD, "strengths must fit a signed byte"
    for card in set(cards):
        assert card == JOKER or 0 <= card < JOKER_STRENGTH, "a rank must be below the joker"
        assert 1 <= rules.war_cards(card) <= MOST_LAID, "a war must fit the table"
    assert 1 <= rules.max_rounds < 2**31, "a length must fit its column in the log"

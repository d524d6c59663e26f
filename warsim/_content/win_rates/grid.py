"""Which games the table of “Who wins?” holds."""

from collections.abc import Sequence

from warsim._content.variants import (
    Variant,
    cards_down,
    deals,
    evenly_spaced,
    playable,
    redealt,
    vary,
)
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.game.settings import PICKUPS
from warsim._words.card_names import spoken, top_cards
from warsim._words.numbers import counted

# Each row's name and line of explanation, and its cells.
Grid = Sequence[tuple[Variant, Sequence[Variant]]]

NO_WARS = "No wars"


def is_by_seat(base: Scenario, show: str) -> bool:
    """Among more than two players, wins get a column for each seat, all from one run."""
    return base.players > 2 and show == "wins"


def grid_of(base: Scenario, rows: str, show: str) -> Grid:
    if rows == "pickups":
        return [(Variant(o.label, None), _duels(base, name)) for name, o in PICKUPS.items()]
    family = {"deals": _deals, "aces": _top_cards_held, "hand": _hand_sizes}[rows](base)
    if is_by_seat(base, show):
        return [(_with_hand_sizes(row), [row._replace(label="")]) for row in family]
    if not any(rules_of(scenario).deck.can_tie for scenario in playable(family)):
        return [(row, [row._replace(label=NO_WARS)]) for row in family]
    return [(row, cards_down(row, base.cards_down)) for row in family]


def top_cards_deal(base: Scenario) -> Variant | None:
    """The table's deal that says most about the top cards: the four aces alone, if it can."""
    return next((row for row in _telling_deals(base)[1:3] if row.scenario), None)


def _with_hand_sizes(row: Variant) -> Variant:
    if row.scenario is None:
        return row
    return row._replace(help=f"Dealt {', '.join(map(str, rules_of(row.scenario).deal.sizes))}")


def _duels(base: Scenario, own: str) -> list[Variant]:
    return [vary(base, o.label, pickup=own, b_pickup=name) for name, o in PICKUPS.items()]


def _deals(base: Scenario) -> list[Variant]:
    """Some telling deals, as far as this deck has the cards for them, and the visitor's own."""
    family = _telling_deals(base)
    is_listed = any(row.plays_as(base) for row in family)
    return [row for row in family if row.scenario] + ([] if is_listed else deals(base)[2:])


def _telling_deals(base: Scenario) -> list[Variant]:
    deck = rules_of(_dealt(base)).deck
    count = deck.counts[deck.highest]
    every, none = f"all {top_cards(deck)}", f"no {top_cards(deck)}"
    if count == 1:
        every, none = (f"{word} the {spoken(deck, deck.highest)}" for word in ("with", "without"))
    share = "Half the deck" if base.players == 2 else "An equal share"
    return [
        *deals(base)[:2],
        redealt(base, f"{share}, {every}", a_aces=count),
        redealt(base, f"{share}, {none}", a_aces=0),
    ]


def _top_cards_held(base: Scenario) -> list[Variant]:
    base = _dealt(base)
    deck = rules_of(base).deck
    count = deck.counts[deck.highest]
    labels = {n: f"{n} of the {count} {top_cards(deck)}" for n in evenly_spaced(0, count, most=9)}
    if count == 1:
        labels = {0: f"No {spoken(deck, deck.highest)}", 1: f"The {spoken(deck, deck.highest)}"}
    return [vary(base, label, a_aces=held) for held, label in labels.items()]


def _hand_sizes(base: Scenario) -> list[Variant]:
    base = _dealt(base)
    deal = rules_of(base).deal
    sizes = sorted({*evenly_spaced(1, deal.size - (base.players - 1), most=7), deal.a_size})
    return [vary(base, counted(size, "card"), a_cards=size) for size in sizes]


def _dealt(base: Scenario) -> Scenario:
    """Exact hands leave nothing to vary, so the standard deck stands in for them."""
    return (redealt(base, "").scenario or base) if rules_of(base).deal.exact else base

"""House rules as changes to the usual game: which there are, and the scenario of each recipe."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from warsim._cards.deck import Deck
from warsim._engine.game.deal import hand_size
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.game.settings import RANDOM_PICKUPS, REGULAR_DECK, Count, defaults

FEWEST_RANKS = 2
MOST_DECKS = 20
CARDS_DOWN = (1, 2, 3, 5)


class Change(Enum):
    FEWER_CARDS = auto()
    CARDS_DOWN = auto()
    TOP_CARDS = auto()
    EXTRA_CARDS = auto()
    TIME_LIMIT = auto()


class Recipe(NamedTuple):
    """With nothing given, the usual game. A handicap above 0 helps A, and below 0 the rest."""

    ranks_out: int = 0  # from the lowest up
    cards_down: int | None = None
    top_cards: int = 0  # the strongest cards, handed over before the rest are dealt
    extra_cards: int = 0  # beyond an equal share
    time_limit: int | None = None  # the rounds after which most cards wins

    @property
    def changes(self) -> frozenset[Change]:
        made = {
            Change.FEWER_CARDS: self.ranks_out,
            Change.CARDS_DOWN: self.cards_down is not None,
            Change.TOP_CARDS: self.top_cards,
            Change.EXTRA_CARDS: self.extra_cards,
            Change.TIME_LIMIT: self.time_limit,
        }
        return frozenset(change for change, is_made in made.items() if is_made)

    @property
    def shortcuts(self) -> frozenset[Change]:
        """The changes that are there to save time."""
        return self.changes - {Change.TOP_CARDS, Change.EXTRA_CARDS}


def usual_game(scenario: Scenario) -> Scenario | None:
    """The same cards and rules, dealt evenly and played to the end. None if no deck is left."""
    rules = rules_of(scenario)
    if len(rules.deck.ranks) < FEWEST_RANKS:
        return None
    kept = ["cards_down", "short", "low_beats_high", "players", "war_players"]
    # A fixed pickup order can make a game go on for ever.
    if all(pickup in RANDOM_PICKUPS for pickup in rules.pickups):
        kept += ["pickup", "b_pickup"]
    return Scenario(**_deck_settings(rules.deck), **{k: getattr(scenario, k) for k in kept})


def deck_without(deck: Deck, ranks_out: int) -> Deck:
    return Deck(deck.stacks[ranks_out:])


def ranks_to_take_out(deck: Deck, players: int) -> list[int]:
    """From none to all but two. With many ranks, each deck is a like share of the one before."""
    ranks = len(deck.ranks)
    counts = list(range(ranks - FEWEST_RANKS + 1))
    if len(counts) > MOST_DECKS:
        shrink = (FEWEST_RANKS / ranks) ** (1 / (MOST_DECKS - 1))
        counts = sorted({ranks - round(ranks * shrink**step) for step in range(MOST_DECKS)})
    return [count for count in counts if deck_without(deck, count).size >= players]


def other_cards_down(deck: Deck, usual: int | str, players: int) -> list[int]:
    """Those that leave a starting hand enough cards for two wars."""
    others = [down for down in CARDS_DOWN if down != usual]
    return [down for down in others if deck.can_tie and 2 * (down + 2) <= deck.size // players]


def handicaps(
    recipe: Recipe, deck: Deck, sign: int, players: int
) -> tuple[list[Recipe], list[Recipe]]:
    """The recipe with ever more top cards, and ever more extra cards, for A (1) or against (-1)."""
    a_size = hand_size("half", deck.size, players)
    if sign > 0:
        tops, extras = a_size, deck.size - a_size - (players - 1)
    else:  # high cards for B would be unfair to a third player
        tops, extras = deck.size - a_size if players == 2 else 0, a_size - 1
    return (
        [recipe._replace(top_cards=sign * cards) for cards in range(1, tops + 1)],
        [recipe._replace(extra_cards=sign * cards) for cards in range(1, extras + 1)],
    )


def scenario_of(usual: Scenario, recipe: Recipe) -> Scenario:
    deck = deck_without(rules_of(usual).deck, recipe.ranks_out)
    settings = _deck_settings(deck)
    if recipe.cards_down is not None:
        settings["cards_down"] = recipe.cards_down
    if recipe.top_cards:
        strongest = deck.cards[::-1][: abs(recipe.top_cards)]
        settings["a_holds" if recipe.top_cards > 0 else "b_holds"] = strongest
    if recipe.extra_cards:
        settings["a_cards"] = hand_size("half", deck.size, usual.players) + recipe.extra_cards
    if recipe.time_limit:
        settings |= {"max_rounds": recipe.time_limit, "at_limit": "most-cards"}
    return replace(usual, **settings)


def _deck_settings(deck: Deck) -> dict[str, Any]:
    """Ranks, suits and jokers where they can spell the deck, so that the sliders show it."""
    regular = {"ranks": len(deck.ranks), "suits": deck.counts[deck.lowest], "jokers": deck.jokers}
    allowed = all(
        isinstance(setting.kind, Count) and regular[name] in setting.kind
        for name, setting in REGULAR_DECK.items()
    )
    if allowed and Deck.regular(**regular) == deck:
        return {**regular, "deck": None}
    return defaults(REGULAR_DECK) | {"deck": deck.text}

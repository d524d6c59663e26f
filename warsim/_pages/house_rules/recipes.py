"""Recipes, which are changes to the usual game: each one's scenario, and its steps in words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from warsim._cards.card import Cards
from warsim._cards.deck import Deck
from warsim._engine.game.deal import Deal, hand_size
from warsim._engine.game.rules import JOKER_WAR_CARDS, Rules
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.game.seats import SEATS
from warsim._engine.game.settings import RANDOM_PICKUPS, REGULAR_DECK, Count, defaults
from warsim._errors import join_words
from warsim._pages.common.how_played import laying, picking_up, when_short
from warsim._words.names import plural, spoken
from warsim._words.numbers import counted

FEWEST_RANKS = 2
MOST_DECKS = 20
CARDS_DOWN = (1, 2, 3, 5)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_RANKS_LISTED = 3


class Change(Enum):
    FEWER_CARDS = auto()
    CARDS_DOWN = auto()
    TOP_CARDS = auto()
    EXTRA_CARDS = auto()
    TIME_LIMIT = auto()


class Recipe(NamedTuple):
    """Changes to the usual game. A handicap above 0 helps A, and one below 0 the others."""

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
    """The game that recipes start from: the same cards and rules, dealt evenly, with no limit.

    None if the cards have fewer than two ranks.
    """
    rules = rules_of(scenario)
    if len(rules.deck.ranks) < FEWEST_RANKS:
        return None
    kept = ["cards_down", "short", "low_beats_high", "players", "war_players"]
    # A fixed pickup order can make a game go on for ever.
    if all(pickup in RANDOM_PICKUPS for pickup in rules.pickups):
        kept += ["pickup", "b_pickup"]
    return Scenario(**_deck_settings(rules.deck), **{k: getattr(scenario, k) for k in kept})


def deck_without(deck: Deck, ranks_out: int) -> Deck:
    """The deck without this many of its lowest ranks."""
    return Deck(deck.stacks[ranks_out:])


def ranks_to_take_out(deck: Deck, players: int) -> list[int]:
    """The numbers of ranks to try taking out: none to all but two, or a geometric sample."""
    ranks = len(deck.ranks)
    counts = list(range(ranks - FEWEST_RANKS + 1))
    if len(counts) > MOST_DECKS:
        shrink = (FEWEST_RANKS / ranks) ** (1 / (MOST_DECKS - 1))
        counts = sorted({ranks - round(ranks * shrink**step) for step in range(MOST_DECKS)})
    return [count for count in counts if deck_without(deck, count).size >= players]


def other_cards_down(deck: Deck, usual: int | str, players: int) -> list[int]:
    """The other numbers of cards down to try. Each leaves a starting hand enough for two wars."""
    others = [down for down in CARDS_DOWN if down != usual]
    return [down for down in others if deck.can_tie and 2 * (down + 2) <= deck.size // players]


def handicaps(
    recipe: Recipe, deck: Deck, sign: int, players: int
) -> tuple[list[Recipe], list[Recipe]]:
    """Two series of ever larger handicaps on the recipe: by top cards, and by extra cards.

    They help A if `sign` is 1, and A's opponents if it is -1.
    """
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
    """The usual game with the recipe's changes made."""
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
    """The settings for this deck: ranks, suits and jokers if possible, for the sliders."""
    regular = {"ranks": len(deck.ranks), "suits": deck.counts[deck.lowest], "jokers": deck.jokers}
    allowed = all(
        isinstance(setting.kind, Count) and regular[name] in setting.kind
        for name, setting in REGULAR_DECK.items()
    )
    if allowed and Deck.regular(**regular) == deck:
        return {**regular, "deck": None}
    return defaults(REGULAR_DECK) | {"deck": deck.text}


def recipe_name(recipe: Recipe, players: int) -> str:
    """The recipe's changes, for use in a sentence: `a smaller deck and a time limit`."""
    names = [in_sentence for in_sentence, _ in _change_names(recipe, players)]
    return join_words(names, "and") if names else "the usual rules"


def recipe_title(recipe: Recipe, players: int) -> str:
    """The recipe's changes as a heading: `Smaller deck and a time limit`.

    It has no article, since a capital “A” would look like the player.
    """
    if not (names := _change_names(recipe, players)):
        return "The usual rules"
    (_, first), *others = names
    return join_words([first, *(in_sentence for in_sentence, _ in others)], "and")


def _change_names(recipe: Recipe, players: int) -> list[tuple[str, str]]:
    """The name of each of the recipe's changes, within a sentence and at the start of a heading."""
    helped = "A" if recipe.top_cards > 0 or recipe.extra_cards > 0 else "B"
    down = f"{counted(recipe.cards_down or 0, 'card')} face down"
    names = {
        Change.FEWER_CARDS: ("a smaller deck", "Smaller deck"),
        Change.CARDS_DOWN: (down, down),
        Change.TOP_CARDS: (f"high cards for {helped}", f"High cards for {helped}"),
        Change.EXTRA_CARDS: (f"a bigger hand for {helped}", f"Bigger hand for {helped}"),
        Change.TIME_LIMIT: ("a time limit", "Time limit"),
    }
    if abs(recipe.top_cards) == 1:
        names[Change.TOP_CARDS] = f"a high card for {helped}", f"High card for {helped}"
    if helped == "B" and players > 2:
        names[Change.EXTRA_CARDS] = "a smaller hand for A", "Smaller hand for A"
    return [name for change, name in names.items() if change in recipe.changes]


def recipe_steps(usual: Rules, rules: Rules, timer: str | None) -> Iterator[str]:
    """The steps to play `rules` with real cards. What differs from the usual game is in bold.

    Cards keep the names that they have in the usual deck. `timer` is the time that the round limit
    stands for, if it does.
    """
    owned = usual.deck
    if taken_out := [rank for rank in owned.ranks if rank not in rules.deck.counts]:
        yield f"**Take out {_ranks(owned, taken_out)}**, which leaves {rules.deck.size} cards."
    yield from _dealing(owned, rules.deal)
    yield " ".join(_playing(usual, rules))
    if rules.at_limit == "most-cards":
        limit = counted(rules.max_rounds, "round")
        stop = f"**Stop after {limit}** at the latest."
        if timer:
            stop = f"**Stop after {timer}** ({limit}) at the latest."
        counting = "Whoever has more cards wins, and equal numbers are a draw."
        if rules.players > 2:
            counting = "Whoever has the most cards wins, and a tie for the most is a draw."
        yield f"{stop} {counting}"


def shared_rules(rules: Rules) -> Iterator[str]:
    """The rules of play that no recipe changes."""
    yield picking_up(rules)
    if rules.deck.can_tie:
        yield when_short(rules)


def _ranks(owned: Deck, ranks: list[int]) -> str:
    """Neighbouring ranks in words: `the 2s and 3s`, `every card from 2 to 8`."""
    if len(ranks) > _MOST_RANKS_LISTED:
        return f"every card from {spoken(owned, ranks[0])} to {spoken(owned, ranks[-1])}"
    names = [(plural if owned.counts[rank] > 1 else spoken)(owned, rank) for rank in ranks]
    return f"the {join_words(names, 'and')}"


def _dealing(owned: Deck, deal: Deal) -> Iterator[str]:
    """The steps that deal the cards."""
    is_even = len(set(deal.sizes)) == 1
    a_cards = counted(deal.a_size, "card")
    others = list(zip(map(str.upper, SEATS[1:]), deal.sizes[1:], strict=False))
    if deal.is_random:
        dealt = join_words(
            [f"{a_cards} to A", *(f"{size} to {seat}" for seat, size in others)], "and"
        )
        hands = f"{a_cards} each" if is_even else f"**{dealt}**"
        yield f"Shuffle, and deal {hands}."
        return
    player, given = ("A", deal.a_fixed) if deal.a_fixed else ("B", deal.b_fixed)
    hand = deal.a_size if deal.a_fixed else deal.b_size
    yield f"**Give {player} {_top_cards(owned, given)}.**"
    held = join_words([f"A has {a_cards}", *(f"{seat} has {size}" for seat, size in others)], "and")
    hands = f"each has {a_cards}" if is_even else f"**{held}**"
    sentences = [f"Shuffle all the rest, and deal until {hands}."]
    if (lowest := given[0]) in deal.pool and len(given) < hand:
        sentences.append(f"{player} may get more {plural(owned, lowest)} that way.")
    # Where the given cards sit in the hand changes the chances, so the last shuffle matters.
    yield " ".join([*sentences, f"Then shuffle {player}'s hand."])


def _top_cards(owned: Deck, cards: Cards) -> str:
    """The deck's strongest `cards`, given lowest first, in words: `all the aces and one king`."""
    counts = Counter(reversed(cards))
    if len(counts) > _MOST_RANKS_LISTED:
        return f"the {len(cards)} highest cards"
    names = []
    for card, count in counts.items():
        number = _NUMBERS[count] if count < len(_NUMBERS) else f"{count} of the"
        if count == owned.counts[card]:
            number = {1: "the", 2: "both"}.get(count, "all the")
        names.append(f"{number} {spoken(owned, card) if count == 1 else plural(owned, card)}")
    return join_words(names, "and")


def _playing(usual: Rules, rules: Rules) -> Iterator[str]:
    """The sentences of the step that says how to play."""
    yield "Play War." if rules.players == 2 else "Play War until only one player has cards."
    if rules.deck.jokers:
        yield "A joker beats every other card."
    if rules.upset:
        upset = "The {} beats the {}.".format(*(spoken(usual.deck, card) for card in rules.upset))
        yield upset if rules.upset == usual.upset else f"**{upset}**"
    if rules.deck.can_tie:
        lays = _laying(usual, rules)
        if rules.players == 2:
            yield f"A tie starts a war: each {lays}."
        elif rules.war_players == "all":
            yield f"A tie for the highest card starts a war: everyone {lays}."
        else:
            yield f"A tie for the highest card starts a war: each player who tied {lays}."


def _laying(usual: Rules, rules: Rules) -> str:
    """What each player lays in a war, with the cards' values for a war that goes by rank."""
    names = {rank: spoken(usual.deck, rank) for rank in rules.deck.ranks}
    values = [f"{name} {rank}" for rank, name in names.items() if name != str(rank)]
    values += [f"joker {JOKER_WAR_CARDS}"] if rules.deck.jokers else []
    values += ["one for a 0"] if rules.deck.lowest == 0 else []
    return laying(rules, ", ".join(values), in_bold=rules.cards_down != usual.cards_down)

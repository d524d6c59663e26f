"""A recipe in words that can be followed at the table."""

from collections import Counter
from collections.abc import Iterator

from warsim._cards.card import Cards
from warsim._cards.deck import Deck
from warsim._engine.game.deal import Deal
from warsim._engine.game.rules import JOKER_WAR_CARDS, Rules
from warsim._engine.game.seats import SEATS
from warsim._errors import either
from warsim._pages.common.how_played import picking_up, when_short
from warsim._pages.house_rules.recipes import Change, Recipe
from warsim._words.names import plural, spoken
from warsim._words.numbers import counted

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_RANKS_LISTED = 3


def recipe_name(recipe: Recipe, players: int) -> str:
    """Its changes, to follow “with”: `a smaller deck and a time limit`."""
    helped = "A" if recipe.top_cards > 0 or recipe.extra_cards > 0 else "B"
    high_cards = "a high card" if abs(recipe.top_cards) == 1 else "high cards"
    hand = (
        f"a bigger hand for {helped}" if helped == "A" or players == 2 else "a smaller hand for A"
    )
    names = {
        Change.FEWER_CARDS: "a smaller deck",
        Change.CARDS_DOWN: f"{counted(recipe.cards_down or 0, 'card')} face down",
        Change.TOP_CARDS: f"{high_cards} for {helped}",
        Change.EXTRA_CARDS: hand,
        Change.TIME_LIMIT: "a time limit",
    }
    made = [name for change, name in names.items() if change in recipe.changes]
    return either(made, "and") if made else "the usual rules"


def recipe_steps(usual: Rules, rules: Rules, timer: str | None) -> Iterator[str]:
    """Read off the rules themselves, with what differs from the usual game in bold.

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
        stop = f"**Stop after {timer}** ({limit})" if timer else f"**Stop after {limit}**"
        counting = "Whoever has more cards wins, and equal numbers are a draw."
        if rules.players > 2:
            counting = "Whoever has the most cards wins, and a tie for the most is a draw."
        yield f"{stop} at the latest. {counting}"


def shared_rules(rules: Rules) -> Iterator[str]:
    """The rules of play that no recipe changes."""
    yield picking_up(rules)
    if rules.deck.can_tie:
        yield when_short(rules)


def _ranks(owned: Deck, ranks: list[int]) -> str:
    if len(ranks) > _MOST_RANKS_LISTED:
        return f"every card from {spoken(owned, ranks[0])} to {spoken(owned, ranks[-1])}"
    names = [(plural if owned.counts[rank] > 1 else spoken)(owned, rank) for rank in ranks]
    return f"the {either(names, 'and')}"


def _dealing(owned: Deck, deal: Deal) -> Iterator[str]:
    is_even = len(set(deal.sizes)) == 1
    a_cards = counted(deal.a_size, "card")
    others = list(zip(map(str.upper, SEATS[1:]), deal.sizes[1:], strict=False))
    if deal.is_random:
        dealt = either([f"{a_cards} to A", *(f"{size} to {seat}" for seat, size in others)], "and")
        hands = f"{a_cards} each" if is_even else f"**{dealt}**"
        yield f"Shuffle, and deal {hands}."
        return
    player, given = ("A", deal.a_fixed) if deal.a_fixed else ("B", deal.b_fixed)
    hand = deal.a_size if deal.a_fixed else deal.b_size
    yield f"**Give {player} {_top_cards(owned, given)}.**"
    held = either([f"A has {a_cards}", *(f"{seat} has {size}" for seat, size in others)], "and")
    hands = f"each has {a_cards}" if is_even else f"**{held}**"
    # Where the given cards sit in the hand changes the chances, so the last shuffle matters.
    more = ""
    if (lowest := given[0]) in deal.pool and len(given) < hand:
        more = f" {player} may get more {plural(owned, lowest)} that way."
    yield f"Shuffle all the rest, and deal until {hands}.{more} Then shuffle {player}'s hand."


def _top_cards(owned: Deck, cards: Cards) -> str:
    """The deck's strongest cards, which come lowest first: `all the aces and one king`."""
    counts = Counter(reversed(cards))
    if len(counts) > _MOST_RANKS_LISTED:
        return f"the {len(cards)} highest cards"
    names = []
    for card, count in counts.items():
        number = _NUMBERS[count] if count < len(_NUMBERS) else f"{count} of the"
        if count == owned.counts[card]:
            number = {1: "the", 2: "both"}.get(count, "all the")
        names.append(f"{number} {spoken(owned, card) if count == 1 else plural(owned, card)}")
    return either(names, "and")


def _playing(usual: Rules, rules: Rules) -> Iterator[str]:
    yield "Play War." if rules.players == 2 else "Play War until only one player has cards."
    if rules.deck.jokers:
        yield "A joker beats every other card."
    if rules.upset:
        upset = "The {} beats the {}.".format(*(spoken(usual.deck, card) for card in rules.upset))
        yield upset if rules.upset == usual.upset else f"**{upset}**"
    if rules.deck.can_tie:
        start = "A tie starts a war: each"
        if rules.players > 2:
            fighters = "everyone" if rules.war_players == "all" else "each player who tied"
            start = f"A tie for the highest card starts a war: {fighters}"
        yield f"{start} {_laying(usual, rules)}."


def _laying(usual: Rules, rules: Rules) -> str:
    if rules.cards_down == "rank":
        names = {rank: spoken(usual.deck, rank) for rank in rules.deck.ranks}
        values = [f"{name} {rank}" for rank, name in names.items() if name != str(rank)]
        values += [f"joker {JOKER_WAR_CARDS}"] if rules.deck.jokers else []
        values += ["one for a 0"] if rules.deck.lowest == 0 else []
        worth = f"worth ({', '.join(values)})" if values else "worth"
        return f"lays as many cards as the tied card is {worth}, the last one face up"
    if not rules.cards_down:
        return "turns over one more card"
    down = f"{counted(rules.cards_down, 'card')} face down"
    if rules.cards_down != usual.cards_down:
        down = f"**{down}**"
    return f"lays {down} and turns over one more"

"""A scenario's rules as one sentence, with a clause for each topic."""

from collections import ChainMap
from collections.abc import Mapping, Sequence

from warsim._cards.deck import Deck
from warsim._engine.game.deal import Deal
from warsim._engine.game.scenario import Scenario, changes, rules_of, setting_text
from warsim._errors import join_words
from warsim._words.names import spoken, top_cards
from warsim._words.numbers import counted

_SHORT = {
    "forfeit": "a player with too few cards for it loses",
    "last-up": "a short player turns up their last card",
    "match": "wars shrink to the shortest hand",
    "reuse": "a player out of cards reuses their last",
    "draw": "a player short of cards draws the game",
}
PICKED_UP = {
    "shuffled": "in random order",
    "won-pile": "into a pile that is shuffled later",
    "winner-first": "winner's cards first",
    "loser-first": "loser's cards first",
    "a-first": "A's cards first",
    "high-first": "highest first",
    "newest-first": "newest first",
    "low-first": "lowest first",
}
_FIGHTERS = {"tied": "only those who tie go to war", "all": "everyone joins in a war"}
_WAR_TOPICS = ("cards_down", "short", "war_players")
_MOST_SPELT_OUT = 16  # an exact deal of more cards is given by its size
_MOST_SUITS = 16  # more copies of a rank are not called suits


def describe(scenario: Scenario, but: str = "") -> str:
    """What is being played, in one sentence. `but` names a topic to leave out."""
    clauses = {topic: clause for topic, clause in _clauses(scenario).items() if topic != but}
    if (deal := rules_of(scenario).deal).exact:  # any other starts with its number of cards
        clauses["deal"] = f"An exact deal of {_exact_hands(deal)}"
    return f"{_joined(clauses)}."


def describe_shared(scenarios: Sequence[Scenario]) -> str:
    """A sentence on the rules that all the scenarios share, or "" if they share none."""
    if len(scenarios) == 1:
        return describe(scenarios[0])
    shared = _shared(scenarios)
    if "deck" in shared:  # then it starts with the number of cards
        return f"{_joined(shared)}."
    return f"The same in each: {_joined(shared)}." if shared else ""


def shared_clauses(scenarios: Sequence[Scenario], deck: str = "") -> str:
    """The rules that all the scenarios share, worded to follow a colon, or "" if there are none.

    `deck` is a clause to use if the decks differ.
    """
    return _joined({"deck": deck} | _shared(scenarios))


def own_clauses(scenario: Scenario, family: Sequence[Scenario]) -> str:
    """The scenario's rules that the whole family does not share, worded to follow a colon."""
    shared = _shared(family)
    return _joined({k: clause for k, clause in _clauses(scenario).items() if k not in shared})


def _shared(scenarios: Sequence[Scenario]) -> dict[str, str]:
    """The clauses that hold for every scenario. A deck with no ties fits any rule for wars."""
    every = list(map(_clauses, scenarios))
    upsets = {clauses.get("upset") for clauses in every}
    if len(upsets) > 1 and None not in upsets:  # the same rule, in decks that differ
        every = [clauses | {"upset": "the lowest card beats the highest"} for clauses in every]
    return {
        topic: clause
        for topic, clause in ChainMap(*every).items()
        if all(
            other.get(topic, clause if topic in _WAR_TOPICS else None) == clause for other in every
        )
    }


def _joined(clauses: Mapping[str, str]) -> str:
    """Join clauses, keyed by topic, in their usual order."""
    dealing = [clauses.get("deck"), clauses.get("deal")]
    if sure := [clauses[name] for name in ("a_aces", "a_holds", "b_holds") if name in clauses]:
        conditions = join_words(sure, "and")
        dealing.append(f"where {conditions}" if any(dealing) else conditions)
    groups = [
        ", ".join(filter(None, dealing)),
        clauses.get("upset"),
        _war(clauses.get("cards_down"), clauses.get("short")),
        clauses.get("war_players"),
        clauses.get("pickup"),
        clauses.get("limit"),
    ]
    return "; ".join(filter(None, groups))


def describe_deal(scenario: Scenario) -> str:
    """The cards and who gets them, as a clause."""
    return ", ".join(_deck_and_deal(scenario).values())


def _clauses(scenario: Scenario) -> dict[str, str]:
    """The rules in words, by topic."""
    rules, clauses = rules_of(scenario), _deck_and_deal(scenario)
    if rules.upset:
        clauses["upset"] = " beats ".join(spoken(rules.deck, card) for card in rules.upset)
    if rules.deck.can_tie:
        clauses["short"] = _SHORT[rules.short]
        clauses["cards_down"] = "a war takes as many cards as the tied card is worth"
        if rules.cards_down != "rank":
            clauses["cards_down"] = f"{counted(rules.cards_down, 'card')} face down in a war"
        if rules.players > 2:
            clauses["war_players"] = _FIGHTERS[rules.war_players]
    a_pickup, b_pickup = (PICKED_UP[pickup] for pickup in rules.pickups)
    others = "B" if rules.players == 2 else "the others"
    clauses["pickup"] = f"A picks up {a_pickup}, {others} {b_pickup}"
    if a_pickup == b_pickup:
        clauses["pickup"] = f"winnings are picked up {a_pickup}"
    limit = counted(rules.max_rounds, "round")
    if rules.at_limit == "most-cards":
        clauses["limit"] = f"after {limit}, whoever holds the most cards wins"
    elif "max_rounds" in changes(scenario):
        clauses["limit"] = f"play stops after {limit}"
    return clauses


def _war(size: str | None, short: str | None) -> str | None:
    """Join the clauses on a war's size and on a player who is short of cards."""
    return f"{size or 'a tie starts a war'}, and {short}" if short else size


def _deck_and_deal(scenario: Scenario) -> dict[str, str]:
    deal = rules_of(scenario).deal
    if deal.exact:
        return {"deal": f"an exact deal of {_exact_hands(deal)}"}

    sure = {
        name: f"{player} gets at least {setting_text(scenario, name)}"
        for player, name in (("A", "a_holds"), ("B", "b_holds"))
        if getattr(scenario, name)
    }
    if scenario.a_aces != "any":
        sure["a_aces"] = f"A gets exactly {scenario.a_aces} of the {top_cards(deal.deck)}"
    deck = f"{deal.size} cards ({_contents(deal.deck)})"
    return {"deck": deck, "deal": f"dealt {_split(deal.sizes)}", **sure}


def _exact_hands(deal: Deal) -> str:
    """An exact deal's hands, as in `K 7 against Q 2`, or their sizes if they are long."""
    if max(deal.sizes) * len(deal.sizes) > _MOST_SPELT_OUT:
        return f"{deal.size} cards, {_split(deal.sizes)}"
    return " against ".join(map(deal.deck.names, deal.fixed))


def _split(sizes: Sequence[int]) -> str:
    """The hands' sizes: `26 each`, `4 to A and 48 to B`, `to 3 players as 18, 17 and 17`."""
    is_even = len(set(sizes)) == 1
    if len(sizes) == 2:
        return f"{sizes[0]} each" if is_even else "{} to A and {} to B".format(*sizes)
    players = f"to {len(sizes)} players"
    return (
        f"{sizes[0]} each {players}"
        if is_even
        else f"{players} as {join_words(map(str, sizes), 'and')}"
    )


def _contents(deck: Deck) -> str:
    """What a deck holds: `2 to ace, 4 suits`, or if it is uneven, `4 each of 2 to 10, 6 × ace`."""
    stretches: list[list[int]] = []
    for rank in deck.ranks:
        if deck.counts.get(rank - 1) == deck.counts[rank]:
            stretches[-1].append(rank)
        else:
            stretches.append([rank])
    parts = [_stretch(deck, stretch[0], stretch[-1]) for stretch in stretches]
    if len(stretches) == 1 and (suits := deck.counts[deck.lowest]) <= _MOST_SUITS:
        ranks = f"{spoken(deck, deck.lowest)} to {spoken(deck, deck.highest)}"
        parts = [ranks, counted(suits, "suit")]
    return ", ".join([*parts, counted(deck.jokers, "joker")] if deck.jokers else parts)


def _stretch(deck: Deck, low: int, high: int) -> str:
    count = deck.counts[low]
    if low < high:
        return f"{count} each of {spoken(deck, low)} to {spoken(deck, high)}"
    return f"{count} × {spoken(deck, low)}"

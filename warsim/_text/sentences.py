"""Scenarios and games in words."""

from collections.abc import Iterable

from warsim._engine.cards import ACE, ranks_among
from warsim._engine.errors import either
from warsim._engine.game import Laid, Round
from warsim._engine.replay import Replay
from warsim._engine.scenario import Scenario
from warsim._text.figures import counted

_SHORT = {
    "forfeit": "a player short of cards forfeits",
    "last-up": "a short player turns up their last card",
    "match": "wars shrink to the shorter hand",
    "reuse": "a player out of cards reuses their last",
    "draw": "a player short of cards draws the game",
}
_PICKUP = {
    "shuffled": "in random order",
    "won-pile": "into a pile that is shuffled later",
    "winner-first": "winner's cards first",
    "loser-first": "loser's cards first",
    "a-first": "A's cards first",
    "high-first": "highest first",
    "newest-first": "newest first",
}
_WARS = {1: "single", 2: "double", 3: "triple"}
_LONGEST_HAND_SPELT_OUT = 8


def describe(scenario: Scenario) -> str:
    """What is being played, in one sentence."""
    clauses = [_deal(scenario)]
    if upset := scenario._upset:
        clauses.append(" beats ".join(_spelt(scenario, card) for card in upset))
    if scenario._can_tie:
        down = counted(scenario.cards_down, "card")
        clauses.append(f"{down} down in a war, and {_SHORT[scenario.short]}")
    a_pickup, b_pickup = (_PICKUP[pickup] for pickup in scenario._pickups)
    if a_pickup == b_pickup:
        clauses.append(f"winnings are picked up {a_pickup}")
    else:
        clauses.append(f"A picks up {a_pickup}, B {b_pickup}")
    if "max_rounds" in scenario._changes():
        clauses.append(f"play stops after {counted(scenario.max_rounds, 'round')}")
    return f"{'; '.join(clauses)}."


def _deal(scenario: Scenario) -> str:
    deal = scenario._deal
    split = f"{deal.a_size} to A and {deal.b_size} to B"
    if deal.exact:
        if max(deal.a_size, deal.b_size) > _LONGEST_HAND_SPELT_OUT:
            return f"An exact deal of {deal.size} cards, {split}"
        hands = scenario._text("a_hand"), scenario._text("b_hand")
        return "An exact deal of {} against {}".format(*hands)

    lowest, *_, highest = ranks_among(deal.deck)
    deck = [
        f"{_spelt(scenario, lowest)} to {_spelt(scenario, highest)}",
        counted(scenario.suits, "suit"),
    ]
    deck += [counted(scenario.jokers, "joker")] * bool(scenario.jokers)
    sure = [
        f"{player} is sure of {scenario._text(name)}"
        for player, name in (("A", "a_holds"), ("B", "b_holds"))
        if getattr(scenario, name)
    ]
    if scenario.a_aces != "any":
        top = "ace" if highest == ACE else "top card"
        sure.insert(0, f"A gets {counted(int(scenario.a_aces), top)}")
    dealt = f"{deal.a_size} each" if deal.a_size == deal.b_size else split
    where = f", where {either(sure, 'and')}" if sure else ""
    return f"{deal.size} cards ({', '.join(deck)}), dealt {dealt}{where}"


def _spelt(scenario: Scenario, rank: int) -> str:
    """In a sentence, A is a player."""
    name = scenario._name(rank)
    return {"A": "ace", "K": "king", "Q": "queen", "J": "jack"}.get(name, name)


def war_name(depth: int) -> str:
    return f"{_WARS.get(depth, f'{depth}-fold')} war"


def deal_text(game: Replay) -> str:
    """A line for each starting hand, top card first."""
    a_hand, b_hand = map(game.scenario._names, game.hands)
    return f"A: {a_hand}\nB: {b_hand}"


def laid_text(scenario: Scenario, cards: Iterable[Laid]) -> str:
    """Face-down cards are in brackets: `K [4] 9`."""
    return " ".join(scenario._name(c) if up else f"[{scenario._name(c)}]" for c, up in cards)


def tell_round(turn: Round) -> str:
    if turn.winner is None:
        return f"A {war_name(turn.wars)} cannot be finished."
    taken = len(turn.a_laid) + len(turn.b_laid)
    if not turn.wars:
        return f"{turn.winner.upper()} takes both cards."
    if turn.a_laid[-1].card == turn.b_laid[-1].card:
        return f"{_loser(turn)} has too few cards to go on after the tie."
    return f"{turn.winner.upper()} wins a {war_name(turn.wars)} and takes {taken} cards."


def tell_ending(game: Replay) -> str:
    """How the game ended."""
    if game.cycle_start is not None and game.cycle_period is not None:
        start = f"after round {game.cycle_start:,}" if game.cycle_start else "at the deal"
        period = counted(game.cycle_period, "round")
        return f"It never ends: the position {start} comes back every {period}."
    rounds = counted(game.length, "round")
    if game.outcome == "unfinished":
        return f"It is still going after {rounds}, the limit, with no cycle proved."
    (last,) = game._rounds(game.length, game.length)
    if last.winner is None:
        return f"It is a draw after {rounds}: a war could not be finished."
    laid = len(last.b_laid if last.winner == "a" else last.a_laid)
    if not last.wars:
        how = "loses their last card"
    elif laid == 1 + last.wars * (game.scenario.cards_down + 1):
        how = "loses their last cards in a war"
    else:
        how = "has too few cards for a full war"
    return f"{last.winner.upper()} wins after {rounds}: {_loser(last)} {how}."


def _loser(turn: Round) -> str:
    return "B" if turn.winner == "a" else "A"

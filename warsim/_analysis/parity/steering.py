"""Where each kind of round leaves a player, found by having the engine play that round."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from warsim._cards.card import JOKER, Card
from warsim._engine.game.plain import play
from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario, rules_of

# Below and above any rank that ties here.
LOW: Card = 0
HIGH: Card = JOKER


class RoundKind(Enum):
    WIN = (False, True)
    LOSE = (False, False)
    WIN_A_WAR = (True, True)
    LOSE_A_WAR = (True, False)

    def __init__(self, is_war: bool, wins: bool) -> None:
        self.is_war, self.wins = is_war, wins


class Barred(Enum):
    """Why a move cannot be made."""

    TOO_FEW_CARDS = auto()
    OFF_THE_BOARD = auto()


class Landing(NamedTuple):
    cards: int
    drawn: bool
    short: bool  # the player had too few cards for the war


class Practice(NamedTuple):
    """A small hand against an opponent who never runs short."""

    start: int
    war_size: int  # the cards that a full war moves
    landings: dict[int, dict[RoundKind, Landing | Barred]]  # by cards held


def practice(rules: Rules) -> Practice:
    """The hand starts with the parity of A's, so that it walks on the same colour."""
    wars = [1 + rules.war_cards(card) for card, count in rules.deck.stacks if count > 1]
    # Where a war's size depends on the rank, the smallest that moves an even number shows most.
    war_size = min(wars, key=lambda size: (size % 2, size), default=3)
    return _practice(6 + rules.deal.a_size % 2, war_size, rules.short, rules.deck.can_tie)


@lru_cache(maxsize=64)
def _practice(start: int, war_size: int, short: str, can_tie: bool) -> Practice:
    most = min(start + 2 * war_size, 40)
    moves = [move for move in RoundKind if can_tie or not move.is_war]
    landings = {
        held: {move: _land(held, move, war_size, short, most) for move in moves}
        for held in range(1, most + 1)
    }
    return Practice(start, war_size, landings)


def _land(held: int, move: RoundKind, war_size: int, short: str, most: int) -> Landing | Barred:
    own, other = (HIGH, LOW) if move.wins else (LOW, HIGH)
    # Under “cards down by rank”, a tie of this rank makes a war of the wanted size.
    tie = [war_size - 1] if move.is_war else []
    a_hand, b_hand = [*tie, *[own] * held][:held], [*tie, *[other] * (held + 2 * war_size)]
    staged = Scenario(a_hand=a_hand, b_hand=b_hand, cards_down="rank", short=short)
    turn = next(play(rules_of(staged), 0, 0))
    if move.wins and turn.winner != "a":
        return Barred.TOO_FEW_CARDS
    if turn.a_cards > most:
        return Barred.OFF_THE_BOARD
    return Landing(turn.a_cards, turn.winner is None, short=move.is_war and held < war_size)

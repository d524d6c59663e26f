"""Any moment of one game, reached at the kernel's speed."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._engine.cards import JOKER, MAX_DECK, Card, strength
from warsim._engine.game import Player
from warsim._engine.kernel.compiling import entry_point
from warsim._engine.kernel.lanes import pointer
from warsim._engine.kernel.play import NOTHING_SAVED, play_until, start_game
from warsim._engine.kernel.table import A, B, Position, Setup, lay_out
from warsim._engine.rules import Rules
from warsim._engine.streams import Streams
from warsim._engine.tally import Counts


class Survey(NamedTuple):
    """A game at some stops: the cards that each player holds, and the wars so far."""

    a_cards: Counts
    b_cards: Counts
    wars: Counts


def seek(rules: Rules, seed: int, game: int, rounds: int) -> tuple[Player, Player, Streams]:
    """The players and streams after `rounds` rounds. The game must outlast them."""
    table, _, at = _visit(rules, seed, game, [rounds])
    top, a_end, b_end, a_pile, b_pile, stream = at.hands

    def player(hand: int, pile: int, end: int) -> Player:
        strengths = table[hand + top : hand + end].tolist()
        cards: list[Card] = [JOKER if card == strength(JOKER) else card for card in strengths]
        return Player(deque(cards[: pile - top]), cards[pile - top :])

    return player(A, a_pile, a_end), player(B, b_pile, b_end), Streams(int(stream), int(at.coins))


def survey(rules: Rules, seed: int, game: int, rounds: Sequence[int]) -> Survey:
    """The game after each of these rounds, ascending. After its last, only the wars are right."""
    return _visit(rules, seed, game, rounds)[1]


def _visit(
    rules: Rules, seed: int, game: int, rounds: Sequence[int]
) -> tuple[NDArray[np.uint8], Survey, Position]:
    table, setup = lay_out(rules)
    stops = np.array(rounds, np.int64)
    seen, wars = np.zeros((len(stops), 3), np.int64), np.zeros(MAX_DECK + 2, np.int64)
    at = _play_to_stops(table, setup, seed, game, stops, seen, wars)
    return table, Survey(*seen.T), at


@entry_point
def _play_to_stops(
    table: NDArray[np.uint8],
    setup: Setup,
    seed: int,
    game: int,
    stops: Counts,
    seen: Counts,
    wars: Counts,
) -> Position:
    at = start_game(pointer(table), setup, seed, game)
    for index in range(len(stops)):
        at = play_until(pointer(table), setup, at, stops[index], pointer(wars), NOTHING_SAVED)
        seen[index, 0] = at.hands.a_end - at.hands.top
        seen[index, 1] = at.hands.b_end - at.hands.top
        for depth in range(1, wars[0] + 1):
            seen[index, 2] += wars[depth]
    return at

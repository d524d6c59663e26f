"""Any moment of one game, reached at the kernel's speed."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._cards.card import JOKER, Card
from warsim._engine.calls.encoding import blank, lay_out
from warsim._engine.game.plain import Player
from warsim._engine.game.rules import Rules
from warsim._engine.game.streams import Streams
from warsim._engine.kernel.seek import play_to_stops
from warsim._engine.kernel.table import JOKER_STRENGTH, WAR_DEPTHS, A, B, Position
from warsim._engine.results.tally import Counts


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
        cards: list[Card] = [JOKER if card == JOKER_STRENGTH else card for card in strengths]
        return Player(deque(cards[: pile - top]), cards[pile - top :])

    return player(A, a_pile, a_end), player(B, b_pile, b_end), Streams(int(stream), int(at.coins))


def survey(rules: Rules, seed: int, game: int, rounds: Sequence[int]) -> Survey:
    """The game after each of these rounds, which ascend and do not pass its last.

    After the last round itself, only the wars are right: a forfeit moves no cards in the kernel.
    """
    return _visit(rules, seed, game, rounds)[1]


def _visit(
    rules: Rules, seed: int, game: int, rounds: Sequence[int]
) -> tuple[NDArray[np.uint8], Survey, Position]:
    table, setup = lay_out(rules)
    stops = np.array(rounds, np.int64)
    seen, wars = blank(np.int64, len(stops), 3), blank(np.int64, WAR_DEPTHS)
    at = play_to_stops(table, setup, seed, game, stops, seen, wars)
    return table, Survey(*seen.T), at

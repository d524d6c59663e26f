"""Any moment of one game, reached at the kernel's speed."""

from collections import deque
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from warsim._engine.cards import JOKER, MAX_DECK, Card, strength
from warsim._engine.game import Player
from warsim._engine.kernel.compiling import entry_point
from warsim._engine.kernel.lanes import pointer
from warsim._engine.kernel.play import NOTHING_SAVED, play_until, start_game
from warsim._engine.kernel.table import A, B, Position, Rules, lay_out
from warsim._engine.scenario import Scenario
from warsim._engine.streams import Streams
from warsim._engine.tally import Counts


def seek(scenario: Scenario, seed: int, game: int, rounds: int) -> tuple[Player, Player, Streams]:
    """The players and streams after `rounds` rounds. The game must outlast them."""
    table, _, at = _visit(scenario, seed, game, [rounds])
    top, a_end, b_end, a_pile, b_pile, stream = at.hands

    def player(hand: int, pile: int, end: int) -> Player:
        strengths = table[hand + top : hand + end].tolist()
        cards: list[Card] = [JOKER if card == strength(JOKER) else card for card in strengths]
        return Player(deque(cards[: pile - top]), cards[pile - top :])

    return player(A, a_pile, a_end), player(B, b_pile, b_end), Streams(int(stream), int(at.coins))


def a_cards_after(scenario: Scenario, seed: int, game: int, rounds: Sequence[int]) -> list[int]:
    """A's card count after each of these rounds, ascending. The game must outlast them."""
    return list(_visit(scenario, seed, game, rounds)[1].tolist())


def _visit(
    scenario: Scenario, seed: int, game: int, rounds: Sequence[int]
) -> tuple[NDArray[np.uint8], Counts, Position]:
    table, rules = lay_out(scenario)
    stops = np.array(rounds, np.int64)
    a_cards, wars = np.zeros_like(stops), np.zeros(MAX_DECK + 2, np.int64)
    return table, a_cards, _play_to_stops(table, rules, seed, game, stops, a_cards, wars)


@entry_point
def _play_to_stops(
    table: NDArray[np.uint8],
    rules: Rules,
    seed: int,
    game: int,
    stops: Counts,
    a_cards: Counts,
    wars: Counts,
) -> Position:
    at = start_game(pointer(table), rules, seed, game)
    for index in range(len(stops)):
        at = play_until(pointer(table), rules, at, stops[index], pointer(wars), NOTHING_SAVED)
        a_cards[index] = at.hands.a_end - at.hands.top
    return at

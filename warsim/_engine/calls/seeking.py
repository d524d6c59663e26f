"""Jumps to any round of one game, at the kernel's speed."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from warsim._cards.card import JOKER, Card
from warsim._engine.calls.encoding import Encoded, blank, call_within_limit, encode
from warsim._engine.game.plain import Player
from warsim._engine.game.rules import Rules
from warsim._engine.game.streams import Streams
from warsim._engine.kernel.seats import END, LIVE, PILE, SEAT, TOP
from warsim._engine.kernel.seek import play_to_stops
from warsim._engine.kernel.table import JOKER_STRENGTH, WAR_SLOTS
from warsim._engine.results.tally import Counts


class Survey(NamedTuple):
    """One game at some chosen rounds: its wars so far, and how many cards each seat holds."""

    wars: Counts
    cards: Counts  # a row for each chosen round


def seek(rules: Rules, seed: int, game: int, rounds: int) -> tuple[list[Player], Streams]:
    """Return the players and random streams after `rounds` rounds. The game must last longer."""
    (table, _, seating, _), _, streams = _visit(rules, seed, game, [rounds])
    players = [Player(seat, deque()) for seat in rules.seats]
    for place in range(seating[LIVE]):
        seat, top, pile, end = (int(seating[row + place]) for row in (SEAT, TOP, PILE, END))
        strengths = table[top:end].tolist()
        cards: list[Card] = [JOKER if card == JOKER_STRENGTH else card for card in strengths]
        players[seat].hand, players[seat].pile = deque(cards[: pile - top]), cards[pile - top :]
    return players, streams


def survey(rules: Rules, seed: int, game: int, rounds: Sequence[int]) -> Survey:
    """Return the game's state after each of these rounds, which ascend and do not pass its last.

    After the last round itself, only the wars are right: a forfeit moves no cards in the kernel.
    """
    return _visit(rules, seed, game, rounds)[1]


def _visit(
    rules: Rules, seed: int, game: int, rounds: Sequence[int]
) -> tuple[Encoded, Survey, Streams]:
    """Play one game in the kernel up to the last of `rounds`, and record it at each."""
    encoded, stops = encode(rules), np.array(rounds, np.int64)
    seen, wars = blank(np.int64, len(stops), 1 + rules.players), blank(np.int64, WAR_SLOTS)
    play = partial(play_to_stops, *encoded, seed, game, stops, seen, wars)
    streams = call_within_limit(play, wars, lambda _: game)
    return encoded, Survey(seen[:, 0], seen[:, 1:]), Streams(*map(int, streams))

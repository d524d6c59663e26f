"""Moves are made in their order, and a request that is repeated or merged ends the same."""

import json

from hypothesis import given
from hypothesis import strategies as st

from warsim._live.moves import MOVE_FAILED, make_moves
from warsim._live.tab import Tab
from warsim._live.visit import Visit
from warsim._work.cache import Cache

DRUNKARD = {"load": "preset=drunkard"}
MOVES = [
    DRUNKARD,
    {"set": {"ranks": 100}},
    {"set": {"suits": 16}},
    {"set": {"cards_down": "rank"}},
    {"observed": {"add": "12 8"}},
    {"observed": {"drop": "last"}},
    {"control": "seconds", "to": "5"},
    {"control": "a_hand", "to": "A K"},
    {"control": "b_hand", "to": "2 3"},
    {"control": "seed", "to": "lucky"},
    {"control": "log", "to": "true"},
    {"deck": {"card": 14, "add": 1}},
    {"pins": {"name": "Gran & me"}},
    {"page": "house_rules"},
    {"page": "length"},
    {"back": "http://localhost/replay?game=3"},
    {"dismiss": True},
]


def made(visit, *moves):
    numbered = [{"number": number, **move} for number, move in enumerate(moves, 1)]
    return make_moves(Tab(Cache()), visit, numbered, "http://localhost/")


def sent_and_returned(visit):
    return Visit.unpacked(json.loads(json.dumps(visit.packed())))


@given(st.lists(st.sampled_from(MOVES), max_size=8))
def test_moves_end_the_same_in_one_request_as_in_many(moves):
    together, apart = Visit(), Visit()
    made(together, *moves)
    for move in moves:
        made(apart := sent_and_returned(apart), move)
    assert together.link.url("") == apart.link.url("")
    assert (together.notices, together.refusals) == (apart.notices, apart.refusals)
    assert MOVE_FAILED not in together.notices


def test_a_move_that_fails_is_told_and_the_next_is_made():
    outcome = made(visit := Visit(), {"deck": {"change": "nonsense"}})
    assert (outcome.done, visit.notices) == (1, [MOVE_FAILED])
    made(visit, {"deck": {}}, {"set": {"games": 1000}})
    assert visit.link.url("") == "/?games=1000"

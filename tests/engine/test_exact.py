"""Simulation against exact values: the Markov chain of every position of a tiny deck."""

from collections import Counter
from itertools import permutations
from math import sqrt

import numpy as np
import pytest
from scipy.stats import chisquare

from warsim import Scenario, replay, simulate

GAMES = 200_000


def successors(a, b, down, short):
    """Each equally likely next position, or the outcome. Written apart from the engine."""
    i = j = 1
    while a[i - 1] == b[j - 1]:
        a_left, b_left = len(a) - i, len(b) - j
        fewest = min(a_left, b_left)
        if fewest <= down and short == "draw":
            return ["draw"]
        stops = {"forfeit": fewest <= down, "reuse": not a_left and not b_left}
        if stops.get(short, not fewest):
            return ["draw" if a_left == b_left else "a" if a_left > b_left else "b"]
        count = min(down + 1, fewest) if short == "match" else down + 1
        i, j = i + min(count, a_left), j + min(count, b_left)
    tables = set(permutations(a[:i] + b[:j]))
    if a[i - 1] > b[j - 1]:
        return [(a[i:] + table, b[j:]) if b[j:] else "a" for table in tables]
    return [(a[i:], b[j:] + table) if a[i:] else "b" for table in tables]


def solve(deck, a_cards, down, short):
    """The chances of A winning and of a draw, and the mean length."""
    orders = set(permutations(deck))
    positions = [(order[:cut], order[cut:]) for order in orders for cut in range(1, len(deck))]
    index = {position: n for n, position in enumerate(positions)}
    moves, rewards = np.zeros((len(index), len(index))), np.zeros((len(index), 3))
    rewards[:, 2] = 1
    for position, n in index.items():
        for following in (options := successors(*position, down, short)):
            if following in index:
                moves[n, index[following]] += 1 / len(options)
            elif following != "b":
                rewards[n, ["a", "draw"].index(following)] += 1 / len(options)
    values = np.linalg.solve(np.eye(len(index)) - moves, rewards)
    return values[[n for (a, _), n in index.items() if len(a) == a_cards]].mean(axis=0)


def test_the_solver_on_a_deck_small_enough_to_count():
    # Of the six deals of 1 1 2 2, one is a win for each player, and four end in a drawn war.
    assert solve((1, 1, 2, 2), 2, 1, "forfeit") == pytest.approx([1 / 6, 2 / 3, 8 / 3])


@pytest.mark.parametrize("short", ["forfeit", "last-up", "match", "reuse", "draw"])
@pytest.mark.parametrize("down", [0, 1, 2])
def test_six_cards(short, down):
    a_wins, draws, mean = solve((1, 1, 2, 2, 3, 3), 2, down, short)
    scenario = Scenario(ranks=3, suits=2, a_cards=2, cards_down=down, short=short)
    result = simulate(scenario, games=GAMES)
    for count, chance in ((result.a_wins, a_wins), (result.draws, draws)):
        assert abs(count / GAMES - chance) <= 4 * sqrt(abs(chance) * (1 - chance) / GAMES) + 1e-9
    assert abs(result.mean - mean) < 4 * sqrt(result.variance / GAMES)


@pytest.mark.parametrize(
    ("deal", "possible"),
    [({"ranks": 5}, 120), ({"ranks": 5, "a_aces": 1, "b_holds": "10"}, 36)],
)
def test_every_possible_deal_is_equally_likely(deal, possible):
    scenario = Scenario(suits=1, **deal)
    deals = Counter(replay(scenario, game=n).hands for n in range(50 * possible))
    assert len(deals) == possible
    assert chisquare(list(deals.values())).pvalue > 0.001


def test_every_card_is_equally_likely_in_every_place():
    scenario = Scenario(ranks=20, suits=1)
    decks = (sum(replay(scenario, game=n).hands, ()) for n in range(5000))
    places = Counter(pair for deck in decks for pair in enumerate(deck))
    assert len(places) == 400
    assert chisquare(list(places.values()), ddof=19).pvalue > 0.001

"""The kernel checks no bounds, so these tests watch every byte round what it may write to."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from numba import njit

from tests.engine.guards import Guards
from tests.strategies import ANY_PLAYERS, scenarios, seeds
from warsim import Scenario
from warsim._engine.calls import batches, encoding, seeking
from warsim._engine.game.scenario import rules_of
from warsim._engine.game.settings import PICKUPS
from warsim._engine.kernel import table as places
from warsim._engine.kernel.lanes import pointer
from warsim._engine.kernel.ordinary import AT_ONCE
from warsim._engine.kernel.table import NO_PILE, SLIDE_AT, WAR_SLOTS, Hands
from warsim._engine.kernel.war import play_war


def assert_in_bounds(scenario, seed, games, budget=10**9):
    rules, guards = rules_of(scenario), Guards()
    with pytest.MonkeyPatch.context() as patch:
        for module in (encoding, batches, seeking):
            patch.setattr(module, "blank", guards.blank)
        guarded = batches.play_batch(rules, seed, 0, games, budget)
        length = int(batches.log_batch(rules, seed, 0, games, budget).length[0])
        seeking.survey(rules, seed, 0, [0, length // 2, length])
    assert guards.are_intact()
    # A read beyond the cards would find marks here and zeros there.
    assert guarded == batches.play_batch(rules, seed, 0, games, budget)


@settings(max_examples=300)
@given(scenarios(max_rounds=20_000, players=ANY_PLAYERS), seeds)
def test_random_scenarios_stay_in_bounds(scenario, seed):
    assert_in_bounds(scenario, seed, games=20)


@pytest.mark.parametrize("pickup", PICKUPS)
@pytest.mark.parametrize(
    "heavy",
    [
        {"ranks": 32, "suits": 16, "cards_down": 10, "a_cards": 500},
        {"deck": "69-100x16", "cards_down": "rank"},
        {"deck": "99x12 100x500", "cards_down": "rank", "a_cards": 9},
        {"deck": "0x510 1 joker", "cards_down": "rank", "at_limit": "most-cards"},
    ],
)
@pytest.mark.parametrize("players", [2, 3, 8])
def test_the_largest_decks_and_wars_stay_in_bounds(heavy, pickup, players):
    scenario = Scenario(**heavy, pickup=pickup, short="reuse", max_rounds=20_000, players=players)
    assert_in_bounds(scenario, seed=0, games=60)


@pytest.mark.parametrize("budget", [1, 4097, 4099, 20_000])
def test_the_list_of_long_games_has_room_for_all_that_a_budget_allows(budget):
    endless = {"a_hand": "5 3", "b_hand": "2 4", "pickup": "a-first"}
    scenario = Scenario(**endless, max_rounds=batches.DENSE, at_limit="most-cards")
    assert_in_bounds(scenario, seed=0, games=100, budget=budget)


@pytest.mark.parametrize("players", [2, 8])
def test_a_census_stays_in_bounds_up_to_its_last_deal(monkeypatch, players):
    rules, guards = (
        rules_of(Scenario(deck="2x511 3", pickup="low-first", players=players)),
        Guards(),
    )
    for module in (encoding, batches):
        monkeypatch.setattr(module, "blank", guards.blank)
    assert batches.census_batch(rules, 400, 512, 10**9).games == 112
    assert guards.are_intact()


@njit
def fight(table, setup, hands, wars):
    return play_war(pointer(table), setup, hands, pointer(wars))[0]


@pytest.mark.parametrize("pickup", PICKUPS)
@pytest.mark.parametrize("swapped", [False, True])
def test_the_longest_war_from_the_furthest_place_stays_in_bounds(monkeypatch, pickup, swapped):
    # The short hand's 100 ties again and again, last with one card left, and then takes all 512.
    short, long = [8, 100], [8, *([1] * 7), *([100, *([1] * 99)] * 5), 100, 1]
    a, b = (long, short) if swapped else (short, long)
    scenario = Scenario(a_hand=a, b_hand=b, cards_down="rank", short="reuse", pickup=pickup)
    guards = Guards()
    monkeypatch.setattr(encoding, "blank", guards.blank)
    table, setup, *_ = encoding.encode(rules_of(scenario))
    top = SLIDE_AT + AT_ONCE - 1
    for start, hand in ((places.A + top, a), (places.B + top, b)):
        table[start : start + len(hand)] = hand
    before = Hands(top, top + len(a), top + len(b), NO_PILE, NO_PILE, np.uint64(0))

    after = fight(table, setup, before, guards.blank(np.int64, WAR_SLOTS))
    assert (after.top, max(after.a_end, after.b_end)) == (top + 609, top + 609 + 512)
    assert guards.are_intact()


@pytest.mark.parametrize(
    ("deal", "rule", "limit"),
    [
        ({"pool": (2, 3) * 257, "sizes": (257, 257)}, {}, "deck must fit"),
        ({"sizes": (0, 52)}, {}, "each hand"),
        ({"sizes": (44, *[1] * 8), "fixed": ((),) * 9}, {}, "players must fit"),
        ({"pool": (2, 101) * 26}, {}, "below the joker"),
        ({}, {"cards_down": 100}, "war must fit"),
        ({}, {"max_rounds": 2**31}, "length must fit"),
    ],
)
def test_rules_beyond_the_kernels_limits_never_reach_it(deal, rule, limit):
    rules = rules_of(Scenario())
    with pytest.raises(AssertionError, match=limit):
        encoding.encode(replace(rules, deal=replace(rules.deal, **deal), **rule))

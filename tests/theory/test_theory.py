"""The parity law and the gambler's ruin."""

import numpy as np
import pytest
from hypothesis import given, settings
from scipy.stats import chisquare

from tests.strategies import scenarios, seeds
from warsim import PRESETS, Estimate, Scenario, replay, simulate
from warsim._api.results import run_of
from warsim._engine.game.scenario import rules_of
from warsim._engine.running.playback import Playback
from warsim._figures.parity import exceptions_by_ending, leading_ratio
from warsim._pages.length.chart import ruin_law


@settings(max_examples=200)
@given(scenarios().filter(lambda scenario: rules_of(scenario).parity.holds), seeds)
def test_the_parity_law_game_by_game(scenario, seed):
    for number in range(3):
        game = replay(scenario, seed=seed, game=number)
        if Playback(rules_of(scenario), seed, number).ending in (None, "limit"):
            continue
        loser = game.outcome == "a"
        held = [len(game.hands[loser]), *((t.a_cards, t.b_cards)[loser] for t in game)]
        assert {(n + cards) % 2 for n, cards in enumerate(held[:-1])} == {held[0] % 2}
        assert (game.length % 2 != held[0] % 2) == (held[-2] % 2 == 0)
    exceptions = exceptions_by_ending(run_of(simulate(scenario, games=200, seed=seed)))
    assert exceptions["card"] == exceptions["war"] == 0


@pytest.mark.parametrize("settings", [{"cards_down": 2}, {"cards_down": 3, "short": "match"}])
def test_where_the_law_is_said_not_to_apply_it_fails(settings):
    result = simulate(Scenario(**settings), games=2000)
    assert not rules_of(result.scenario).parity.holds
    assert exceptions_by_ending(run_of(result))["card"] > 0
    assert result.first_exception is None


def test_the_effect_vanishes_reverses_and_is_total():
    assert simulate(Scenario(cards_down=2)).odd_share == pytest.approx(0.5, abs=0.007)
    assert simulate(Scenario(jokers=2)).odd_share > 0.75
    assert simulate(PRESETS["continuous"]).odd_share == 0


def test_the_ratio_is_of_the_commoner_parity():
    assert leading_ratio(Estimate(0.2, 0.1, 0.25)) == pytest.approx((4, 3, 9))
    assert leading_ratio(Estimate(0.8, 0.75, 0.9)) == pytest.approx((4, 3, 9))


def test_the_ruin_law_has_the_known_chance_and_mean():
    law = ruin_law(3, 7, 2000)
    assert law.sum(axis=0) == pytest.approx([0.3, 0.7])
    assert law.sum(axis=1) @ np.arange(1, 2001) == pytest.approx(3 * 7)


@pytest.mark.parametrize(
    "settings",
    [{}, {"pickup": "won-pile"}, {"b_pickup": "won-pile", "low_beats_high": True, "jokers": 1}],
)
def test_without_ties_the_lengths_follow_the_ruin_law(settings):
    scenario = Scenario(ranks=12, suits=1, a_cards=5, **settings)
    by_winner = simulate(scenario, games=200_000).lengths_by_winner
    expected = 200_000 * ruin_law(5, rules_of(scenario).deal.b_size, 120)
    seen = np.array([[by_winner[side].get(n, 0) for side in "ab"] for n in range(1, 121)])
    possible = expected > 0
    assert rules_of(scenario).is_random_walk
    assert not seen[~possible].any()
    cells = [[*counts[possible], 200_000 - counts.sum()] for counts in (seen, expected)]
    assert chisquare(*cells).pvalue > 0.001


@pytest.mark.parametrize(
    "settings", [{"suits": 2}, {"jokers": 2}, {"a_aces": 1}, {"b_pickup": "a-first"}]
)
def test_the_ruin_law_is_not_claimed_elsewhere(settings):
    assert not rules_of(Scenario(**{"suits": 1} | settings)).is_random_walk

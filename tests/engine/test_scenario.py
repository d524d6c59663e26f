import pickle
from dataclasses import fields, replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import scenarios
from warsim import PRESETS, Scenario, SettingError, replay, simulate
from warsim._engine.game.scenario import rules_of, setting_text
from warsim._engine.game.settings import SETTINGS


def test_the_fields_are_the_settings_table():
    assert {f.name: f.default for f in fields(Scenario)} == {
        k: s.default for k, s in SETTINGS.items()
    }


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"a_aces": 5}, ["a_aces=5", "suits=4", "0 to 4"]),
        ({"ranks": 2.5}, ["ranks=2.5", "2 to 100"]),
        ({"ranks": "13"}, ["ranks=13", "text"]),
        ({"suits": True}, ["suits=True", "1 to 16"]),
        ({"ranks": 10**5000}, ["ranks=", "2 to 100"]),
        ({"ranks": 100, "suits": 6}, ["ranks=100", "suits=6", "600", "512"]),
        ({"a_cards": 52}, ["a_cards=52", "1 to 51"]),
        ({"a_cards": 0}, ["a_cards=0"]),
        ({"a_cards": 2, "a_aces": 3}, ["a_aces=3", "a_cards=2"]),
        ({"a_cards": 51, "a_aces": 1}, ["a_aces=1", "a_cards=51", "B must hold 3"]),
        ({"a_holds": "A A", "a_aces": 1}, ["a_holds=A A", "a_aces=1"]),
        ({"b_holds": "A", "a_aces": 4}, ["b_holds=A", "a_aces=4"]),
        ({"a_holds": "K K K", "b_holds": "K K"}, ["a_holds=K K K", "b_holds=K K", "suits=4"]),
        ({"a_holds": "5", "ranks": 9}, ["a_holds=5", "ranks=9", "6 to A"]),
        ({"a_holds": "joker"}, ["a_holds=joker", "jokers=0"]),
        ({"a_holds": "A", "ranks": 15}, ["a_holds=A", "ranks=15"]),
        ({"a_hand": "A", "b_hand": "20"}, ["a_hand=A", "20"]),
        ({"a_hand": [], "b_hand": [2]}, ["a_hand=[]", "at least one"]),
        ({"b_hand": "2"}, ["b_hand=2", "a_hand"]),
        ({"a_hand": [101], "b_hand": [2]}, ["a_hand=[101]", "0 to 100"]),
        ({"a_hand": {2, 3}, "b_hand": [2]}, ["a_hand=", "list"]),
        ({"a_hand": [2] * 300, "b_hand": [2] * 300}, ["a_hand=", "600", "512"]),
        ({"a_hand": "2", "b_hand": "3", "ranks": 9}, ["ranks=9", "a_hand"]),
        ({"pickup": "shufled"}, ["pickup=shufled", "Did you mean shuffled?"]),
        ({"low_beats_high": 1}, ["low_beats_high=1", "true or false"]),
        ({"max_rounds": 0}, ["max_rounds=0", "1 to 10,000,000"]),
    ],
)
def test_an_impossible_scenario_names_its_cause(settings, named):
    with pytest.raises(SettingError) as caught:
        Scenario(**settings)
    assert isinstance(caught.value, ValueError)
    assert [part for part in named if part not in str(caught.value)] == []


junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 120)
    | st.floats()
    | st.text(max_size=6)
    | st.binary(),
    lambda inner: st.lists(inner, max_size=4),
)


@given(st.dictionaries(st.sampled_from(list(SETTINGS)), junk, max_size=3))
def test_any_values_give_a_playable_scenario_or_the_one_error(settings):
    try:
        scenario = Scenario(**settings)
    except SettingError:
        return
    assert simulate(scenario, games=1).games == 1


@given(scenarios())
def test_a_scenario_is_rebuilt_from_its_settings_its_repr_and_a_pickle(scenario):
    assert Scenario(**simulate(scenario, games=1).to_dict()["settings"]) == scenario
    assert eval(repr(scenario)) == scenario
    assert hash(pickle.loads(pickle.dumps(scenario))) == hash(scenario)


def test_numpy_values_become_plain_ones():
    scenario = Scenario(ranks=np.int64(9), a_holds=np.array([6, 7]), low_beats_high=np.True_)
    assert repr(scenario) == "Scenario(ranks=9, a_holds=(6, 7), low_beats_high=True)"


def test_exact_hands_drop_a_presets_deck_but_keep_its_rules():
    hands = {"a_hand": "6 9", "b_hand": "A 7"}
    assert replace(PRESETS["drunkard"], **hands) == Scenario(
        **hands, low_beats_high=True, short="reuse"
    )
    with pytest.raises(SettingError, match="ranks=10"):
        replace(PRESETS["drunkard"], ranks=10, **hands)


def test_a_deal_meets_its_conditions():
    scenario = Scenario(ranks=9, jokers=1, a_aces=3, a_holds="A K K", b_holds="joker 6")
    for number in range(50):
        a, b = replay(scenario, game=number).hands
        assert (len(a), len(b), a.count(14), b.count(14)) == (19, 18, 3, 1)
        assert a.count(13) >= 2
        assert {"joker", 6} <= set(b)


@pytest.mark.parametrize(
    ("ranks", "cards"), [(9, range(6, 15)), (14, range(1, 15)), (20, range(1, 21))]
)
def test_ranks_count_down_from_the_ace_or_up_from_one(ranks, cards):
    assert list(rules_of(Scenario(ranks=ranks, suits=1)).deck.cards) == list(cards)


def test_an_error_carries_its_settings_and_reason_through_a_pickle():
    with pytest.raises(SettingError) as caught:
        Scenario(a_holds="A A", a_aces=1)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.settings == {"a_holds": "A A", "a_aces": "1"}
    assert str(error) == f"a_holds=A A and a_aces=1: {error.reason}"
    assert (SettingError("text").settings, SettingError("text").reason) == ({}, "text")


def test_two_spellings_of_one_game_have_the_same_rules():
    plain = rules_of(Scenario(a_aces=4))
    assert {plain} == {rules_of(Scenario(a_cards=26, a_holds="A A A A", b_pickup="shuffled"))}
    assert plain != rules_of(Scenario(a_aces=3))
    assert {plain} == {pickle.loads(pickle.dumps(plain))}


def test_letters_name_cards_in_a_deck_that_is_shown_in_numbers():
    assert setting_text(Scenario(ranks=14, a_holds="A K"), "a_holds") == "14 13"

"""Settings that clash give way as little as they can, and never in silence."""

import pickle
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warsim import PRESETS, Scenario, SettingError
from warsim._engine.game.settings import DEAL, SETTINGS
from warsim._input.links import build_scenario
from warsim._input.notices import explain
from warsim._input.repair import open_url, repair, settings_to_edit

DECK = {"deck": "2-6x2"}
HANDS = {"a_hand": "A", "b_hand": "K"}
THREE = {"hands": "A / K / Q"}


@pytest.mark.parametrize(
    ("values", "moved", "kept", "said"),
    [
        (
            {"a_cards": 10, "a_aces": 5},
            [],
            {"a_cards": 10},
            "A's aces went back to any: A can hold 0 to 4 aces, one for each suit.",
        ),
        ({"preset": "aces", "suits": 2}, ["suits"], {"suits": 2, "a_cards": 4}, "A's aces went"),
        ({"preset": "aces", "a_holds": "K"}, [], {"a_cards": 4, "a_holds": "K"}, "A's aces went"),
        ({"a_cards": 2, "a_aces": 4}, ["a_cards"], {"a_cards": 2}, "A's aces went"),
        ({"a_cards": 2, "a_aces": 4}, ["a_aces"], {"a_aces": 4}, "A's cards went back to half"),
        ({"ranks": 100, "suits": 16}, [], {"ranks": 100, "suits": 5}, "Suits went down to 5"),
        ({"ranks": 100, "suits": 16}, ["suits"], {"ranks": 32, "suits": 16}, "Ranks went down"),
        ({"a_hand": "A", "jokers": 1}, [], {"jokers": 1}, "needs B's exact hand too"),
        (HANDS | {"ranks": 9}, [], HANDS, "Ranks went back to 13"),
        (HANDS | {"ranks": 9}, ["ranks"], {"ranks": 9}, "and B's exact hand were cleared: exact"),
        (DECK | {"ranks": 9, "suits": 2}, [], DECK, "Ranks and Suits went back to their defaults:"),
        (DECK | {"ranks": 9}, [], DECK, "Ranks went back to 13: a deck of your own takes"),
        (DECK | {"ranks": 9}, ["deck"], DECK, "Ranks went back to 13"),
        (DECK | {"ranks": 9}, ["ranks"], {"ranks": 9}, "“Any deck” was cleared"),
        (DECK | {"a_cards": 3, "a_holds": "A"}, [], DECK | {"a_cards": 3}, "not in the deck"),
        (THREE | {"players": 2}, [], THREE, "Players is now 3: that is 3 hands for 2 players."),
        (THREE | {"players": 2}, ["players"], {}, "“Everyone's exact hands” was cleared"),
        (HANDS | {"players": 4}, ["players"], {"players": 4}, "that is 2 hands for 4 players"),
        (HANDS | {"players": 4}, ["b_hand"], HANDS, "Players is now 2"),
        (THREE | {"players": 3, "ranks": 9}, ["ranks"], {"players": 3, "ranks": 9}, "cleared"),
        (THREE | HANDS, ["hands"], THREE, "only one exact deal"),
        (THREE | HANDS, ["a_hand"], HANDS, "only one exact deal"),
        ({"hands": "2/" * 9, "players": 5}, [], {"players": 5}, "at most 8 can play"),
        ({"deck": "2-4", "players": 8}, [], {"deck": "2-4", "players": 3}, "Players is now 3"),
        ({"a_cards": 50, "players": 4}, [], {"players": 4}, "among 4 players allows 1 to 49"),
    ],
)
def test_what_gives_way(values, moved, kept, said):
    scenario, (notice,) = repair(values, moved)
    assert scenario == Scenario(**kept)
    assert said in notice.for_controls


def test_a_link_is_told_in_its_own_words():
    _, (notice,) = repair({"a_cards": 10, "a_aces": 5})
    assert notice.for_link.startswith("a_aces=5 and suits=4: ")
    assert notice.for_link.endswith("So a_aces went back to any.")


def test_a_held_ace_does_not_become_a_fourteen():
    scenario, notices = repair(settings_to_edit(Scenario(a_holds="A")) | {"ranks": 20}, ["ranks"])
    assert (scenario, len(notices)) == (Scenario(ranks=20), 1)


def test_a_refusal_for_a_text_box_uses_labels():
    with pytest.raises(SettingError) as caught:
        Scenario(a_holds="A", ranks=20)
    assert explain(caught.value).startswith("A is sure to hold: beside Ranks set to 20 an ace")
    with pytest.raises(SettingError) as caught:
        Scenario(at_limit="x")
    assert explain(caught.value).endswith("must be “Left unfinished” or “Most cards wins”.")


def test_only_the_settings_that_a_reason_means_become_labels():
    with pytest.raises(SettingError) as caught:
        open_url("hello")
    assert explain(caught.value).endswith("such as http://localhost:8501/?cards_down=3.")
    with pytest.raises(SettingError) as caught:
        Scenario(a_holds="K max_rounds")
    assert "max_rounds is not a card" in explain(caught.value)


def test_an_error_from_another_process_can_still_be_labelled():
    with pytest.raises(SettingError) as caught:
        Scenario(a_hand="A")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert str(copy) == "a_hand=A: an exact deal needs b_hand too."
    assert explain(copy) == "A's exact hand: an exact deal needs B's exact hand too."


def test_other_hands_change_the_number_of_players_without_a_notice():
    scenario = Scenario(players=3, **THREE)
    assert repair(settings_to_edit(scenario) | {"hands": "2/3/4/5"}) == (
        Scenario(hands="2/3/4/5"),
        [],
    )


cards = st.sampled_from(["A", "A A A", "2 2", "joker", "K Q J 10 9", "20"])
DEALT = {
    "preset": st.sampled_from(list(PRESETS)),
    "ranks": st.sampled_from([2, 9, 13, 20, 100]),
    "suits": st.integers(1, 16),
    "jokers": st.integers(0, 2),
    "a_cards": st.integers(1, 60),
    "a_aces": st.integers(0, 6),
    "a_holds": cards,
    "b_holds": cards,
}
CLASHING = DEALT | {
    "a_hand": cards,
    "b_hand": cards,
    "hands": st.sampled_from(["A / K", "2 / 3 / 4", "2/" * 9]),
    "deck": st.sampled_from(["2-6x2", "1-20", "2-3"]),
    "players": st.integers(2, 8),
}


@settings(max_examples=400)
@given(st.fixed_dictionaries({}, optional=CLASHING), st.sets(st.sampled_from(list(CLASHING))))
def test_whatever_gives_way_is_named(values, moved):
    scenario, notices = repair(values, moved)
    for name in values.keys() - {"preset"}:
        value = getattr(scenario, name)
        is_kept = value == values[name] or isinstance(value, tuple)
        if not is_kept and not (values[name] == "A / K" and scenario.a_hand == (14,)):
            assert any(name in notice.for_link for notice in notices)
            assert any(SETTINGS[name].label in notice.for_controls for notice in notices)
    assert not any({"=", "_"} & set(notice.for_controls) for notice in notices)


@settings(max_examples=200)
@given(st.fixed_dictionaries({}, optional=DEALT | {"ranks": st.integers(2, 20)}))
def test_no_fewer_deal_settings_would_have_done(values):
    _, notices = repair(values)
    if not notices or "512" in notices[0].for_link:
        return
    for names in combinations(DEAL, len(notices) - 1):
        with pytest.raises(SettingError):
            build_scenario(values | {name: DEAL[name].default for name in names})

"""Settings that clash give way as little as they can, and never in silence."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warsim import PRESETS, Scenario, SettingError
from warsim._engine.game.settings import DEAL, SETTINGS
from warsim._input.links import build_scenario
from warsim._input.notices import explain
from warsim._input.repair import as_typed, repair

DECK = {"deck": "2-6x2"}
HANDS = {"a_hand": "A", "b_hand": "K"}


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
        (HANDS | {"ranks": 9}, ["ranks"], {"ranks": 9}, "B's exact hand was cleared"),
        (DECK | {"ranks": 9}, [], DECK, "Ranks went back to 13: a deck of your own takes"),
        (DECK | {"ranks": 9}, ["deck"], DECK, "Ranks went back to 13"),
        (DECK | {"ranks": 9}, ["ranks"], {"ranks": 9}, "“Any deck” was cleared"),
        (DECK | {"a_cards": 3, "a_holds": "A"}, [], DECK | {"a_cards": 3}, "not in the deck"),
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
    scenario, notices = repair(as_typed(Scenario(a_holds="A")) | {"ranks": 20}, ["ranks"])
    assert (scenario, len(notices)) == (Scenario(ranks=20), 1)


def test_a_refusal_for_a_text_box_uses_labels():
    with pytest.raises(SettingError) as caught:
        Scenario(a_holds="A", ranks=20)
    assert explain(caught.value).startswith("A is sure to hold: beside Ranks set to 20 an ace")
    with pytest.raises(SettingError) as caught:
        Scenario(at_limit="x")
    assert explain(caught.value).endswith("must be “Left unfinished” or “Most cards wins”.")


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
CLASHING = DEALT | {"a_hand": cards, "b_hand": cards, "deck": st.sampled_from(["2-6x2", "1-20"])}


@settings(max_examples=400)
@given(st.fixed_dictionaries({}, optional=CLASHING), st.sets(st.sampled_from(list(CLASHING))))
def test_whatever_gives_way_is_named(values, moved):
    scenario, notices = repair(values, moved)
    for name in values.keys() - {"preset"}:
        value = getattr(scenario, name)
        if value != values[name] and not isinstance(value, tuple):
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

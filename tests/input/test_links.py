from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import scenarios, seeds
from warsim import PRESETS, Scenario, SettingError
from warsim._input.links import RUN_SETTINGS, Link, build_scenario, read_strictly, split_link
from warsim._input.pages import PAGES
from warsim._input.repair import as_typed, open_link, repair


def opened(query):
    return open_link(*split_link(f"http://localhost/?{query}"))


@settings(max_examples=300)
@given(scenarios(10**7), st.integers(1, 10**7), seeds, st.sampled_from(list(PAGES)))
def test_any_scenario_survives_the_trip_to_a_link_and_back(scenario, games, seed, page):
    link = Link(scenario, games, seed, page)
    assert open_link(*split_link(link.url("https://example.org/war/"))) == (link, [])


def test_the_largest_hands_fit_a_link():
    link = Link(Scenario(a_hand=["joker"] * 511, b_hand=[100]))
    assert open_link(*split_link(link.url("http://localhost"))) == (link, [])


def test_a_view_travels_too():
    link = Link(Scenario(), view={"log": True, "seconds": 2.125, "bin": 4})
    assert open_link(*split_link(link.url("http://localhost"))) == (link, [])


texts = (
    st.text()
    | st.text("0123456789.,_ e+-kmAKQJT♠", max_size=8)
    | st.integers(0, 110).map(str)
    | st.sampled_from(["aces", "drunkard", "half", "none", "A A", "joker", "on"])
)
params = st.lists(
    st.tuples(st.sampled_from(list(RUN_SETTINGS)) | st.text(max_size=4), texts), max_size=5
)


@settings(max_examples=1000)
@given(params)
def test_any_text_gives_a_scenario_or_the_one_error_and_always_opens_the_dashboard(params):
    link, notices = open_link("length", params)
    try:
        scenario = build_scenario(read_strictly(params, RUN_SETTINGS))
    except SettingError:
        assert notices
    else:
        assert link.scenario == scenario


@given(st.text() | st.text(max_size=9).map("http://{}".format))
def test_any_text_is_a_link_or_the_one_error(text):
    try:
        page, _ = split_link(text)
    except SettingError:
        return
    assert page in PAGES


def test_a_preset_takes_overrides_in_any_order():
    link, notices = opened("cards_down=2&preset=drunkard&low_beats_high=no")
    assert link.scenario == replace(PRESETS["drunkard"], cards_down=2, low_beats_high=False)
    assert notices == []


def test_the_good_parameters_apply_beside_the_bad_and_trackers_pass_quietly():
    link, notices = opened("jokers=2&suits=99&colour=red&games=20M&vary=short&utm_source=x&gclid=1")
    assert (link.scenario, link.games) == (Scenario(jokers=2), 100_000)
    named = ["suits=99: must be a whole number from 1 to 16", "colour=red", "10,000,000", "Compare"]
    assert all(part in notice for part, notice in zip(named, notices, strict=True))


@pytest.mark.parametrize(
    ("query", "scenario", "remedy"),
    [
        ("preset=aces&suits=2", Scenario(suits=2), "deal was reset"),
        ("ranks=100&suits=16", Scenario(ranks=100, suits=5), "suits is now 5"),
        ("a_hand=A&jokers=1", Scenario(jokers=1), "set aside"),
        ("a_hand=A&b_hand=K&ranks=9", Scenario(a_hand="A", b_hand="K"), "hands are played"),
    ],
)
def test_a_clash_is_repaired_and_told(query, scenario, remedy):
    link, (notice,) = opened(query)
    assert link.scenario == scenario
    assert remedy in notice


def test_the_setting_just_moved_is_the_last_to_give_way():
    assert repair({"ranks": 100, "suits": 16}, ["suits"])[0] == Scenario(ranks=32, suits=16)
    assert repair({"a_cards": 2, "a_aces": 4}, ["a_cards"])[0] == Scenario(a_cards=2)


def test_a_held_ace_does_not_become_a_fourteen():
    scenario, notices = repair(as_typed(Scenario(a_holds="A")) | {"ranks": 20}, ["ranks"])
    assert (scenario, len(notices)) == (Scenario(ranks=20), 1)

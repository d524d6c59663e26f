from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import ANY_PLAYERS, scenarios, seeds
from warsim import PRESETS, Scenario, SettingError
from warsim._input.addresses import find_page, read_address
from warsim._input.links import (
    RUN_SETTINGS,
    Link,
    build_scenario,
    is_unrelated_link,
    read_strictly,
)
from warsim._input.pages import PAGES
from warsim._input.repair import open_link, open_url


def opened(query):
    return open_url(f"http://localhost/?{query}")


@settings(max_examples=300)
@given(scenarios(10**7, ANY_PLAYERS), st.integers(1, 10**7), seeds, st.sampled_from(list(PAGES)))
def test_any_scenario_survives_the_trip_to_a_link_and_back(scenario, games, seed, page):
    link = Link(scenario, games, seed, page)
    assert open_url(link.url("https://example.org/war/")) == (link, [])


def test_hands_in_a_link_say_how_many_play():
    link, notices = opened("hands=k+7|q|9&players=3&hands=K+7/Q/9")
    assert (link.params(), notices) == ({"hands": "K 7 / Q / 9"}, [])


def test_the_largest_hands_fit_a_link():
    link = Link(Scenario(a_hand=["joker"] * 511, b_hand=[100]))
    assert open_url(link.url("http://localhost")) == (link, [])


def test_a_view_travels_too():
    link = Link(Scenario(), view={"log": True, "seconds": 2.125, "bin": 4})
    assert open_url(link.url("http://localhost")) == (link, [])


texts = (
    st.text()
    | st.text("0123456789.,_ e+-kmAKQJT♠", max_size=8)
    | st.integers(0, 110).map(str)
    | st.sampled_from(["aces", "drunkard", "half", "none", "A A", "joker", "on", "2/3/4"])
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
        page = read_address(text).page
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
    assert all(part in notice.for_link for part, notice in zip(named, notices, strict=True))


def test_a_link_that_went_through_html():
    wanted = Link(Scenario(ranks=9), seed=3), []
    assert open_link("length", [("ranks", "9"), ("amp;amp;seed", "3")]) == wanted
    assert opened("ranks=9&amp;seed=3") == opened("ranks=9&#038;seed=3") == wanted


@pytest.mark.parametrize(
    ("query", "ending"),
    [
        ("ranks=9;seed=3", "ranks=9;seed=3: an & is missing before seed=3."),
        ("ranks=9?Cards-Down=3?log=1", "an & is missing before Cards-Down=3."),
        ("a_hand=K+7,b_hand=9", "an & is missing before b_hand=9."),
        ("card_down=2", "no such parameter here. Did you mean cards_down?"),
        ("vary=short", "It belongs to Compare."),
        ("holding=52", "holding=52: a deck of 52 cards allows 1 to 51."),
        ("b_hand=K", "an exact deal needs a_hand too. So b_hand was cleared."),
    ],
)
def test_a_notice_names_the_cause_and_no_more(query, ending):
    link, (notice,) = opened(query)
    assert link == Link(Scenario())
    assert notice.for_link.endswith(ending)


@pytest.mark.parametrize(
    ("url", "foreign"),
    [
        ("https://news.example/2026/cards?id=7&from=rss&utm_source=x", True),
        ("https://example.org/", True),
        ("https://example.org/war/Parity", False),
        ("https://example.org/war?ranks=oops", False),
        ("https://example.org/?log=true", False),
    ],
)
def test_an_address_with_nothing_of_ours(url, foreign):
    assert is_unrelated_link(url) == foreign


def test_streamlits_own_parameters_pass_quietly():
    assert opened("embed=true&embed_options=dark_theme") == (Link(Scenario()), [])


@pytest.mark.parametrize(
    ("url", "base", "page"),
    [
        ("http://localhost:8501/win-rates?seed=1", "http://localhost:8501", "win_rates"),
        ("https://example.org/war/PARITY/?seed=1#top", "https://example.org/war", "parity"),
        ("<https://example.org/Length?seed=1>", "https://example.org", "length"),
        ("https://example.org/war?seed=1", "https://example.org/war", "length"),
        ("https://me:secret@example.org/play/?seed=1", "https://example.org/play", "length"),
        ("'192.168.1.20:8501/compare?seed=1'", "http://192.168.1.20:8501", "compare"),
        ("/replay?seed=1", None, "replay"),
        ("javascript://x/replay?seed=1", None, "replay"),
        ("seed=1&amp;games=100k", None, "length"),
    ],
)
def test_a_link_from_any_server(url, base, page):
    assert open_url(url) == (Link(Scenario(), seed=1, page=page), [])
    assert read_address(url).base == base


@pytest.mark.parametrize(
    ("path", "page", "said"),
    [
        ("parit", "length", "There is no page called parit. Did you mean parity?"),
        ("xyz", "length", "The pages are length, parity, real_cards"),
        ("cards_down=3", "length", "settings follow a question mark, as in /?cards_down=3."),
        ("parity&seed=1", "parity", "as in /parity?seed=1."),
    ],
)
def test_a_broken_path_is_named(path, page, said):
    found, notice = find_page(path)
    assert found == page
    assert said in notice.for_link


def test_a_pasted_link_to_a_misspelt_page_keeps_its_settings():
    link, (notice,) = open_url("https://example.org/parit?cards_down=3")
    assert link == Link(Scenario(cards_down=3))
    assert "parity" in notice.for_link


@pytest.mark.parametrize("text", ["hello", "", "http://localhost/cards_down=3"])
def test_what_is_no_link_is_refused(text):
    with pytest.raises(SettingError, match=r"^link="):
        open_url(text)

"""What leaves a page, as a picture or a file, says what the page says."""

import json
import re
from html import unescape

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, captions, sheet, views
from tests.strategies import ANY_PLAYERS, scenarios
from warsim._html.saved import page_file
from warsim._input.links import Link
from warsim._pages.common.blocks import Chart, Go


@settings(max_examples=100)
@given(scenarios(600, ANY_PLAYERS), views("length"), st.sampled_from([1, 7, 300]))
def test_a_caption_accounts_for_every_game_that_is_not_drawn(scenario, view, games):
    page = Sheet(Link(scenario, games, view=view))
    if not page.all(Chart):
        return
    caption, run = captions(page)[0], page.run
    traces = [trace for trace in page.all(Chart)[0].plot["data"] if "customdata" in trace]
    cut_short = run.games - run.played_out.games
    outside = [int(n.replace(",", "")) for n in re.findall(r"chart: ([\d,]+) game", caption)]
    assert page.all(Chart)[0].caveat.replace("**", "") in caption
    assert bool(re.search("never end|still going|by counting cards", caption)) == (cut_short > 0)
    if view["view"] == "exactly":
        drawn = sum(np.nansum(trace["y"]) for trace in traces) * games
        assert drawn == pytest.approx(games - cut_short - sum(outside))
        assert ("leaves those games out" in caption) == (cut_short > 0)
    elif "Too short for" not in caption:
        everything, *parts = (trace["y"][0] * games for trace in traces)
        assert (everything, sum(parts)) == pytest.approx((games, games - cut_short))
        assert ("“All games” counts them" in caption) == (cut_short > 0)


def test_a_picture_keeps_the_warning_that_most_games_are_left_out():
    caption = captions(sheet("/?pickup=a-first"))[0]
    assert caption.startswith("82% of games never end. The chart leaves those games out.")


def test_the_strategy_picture_does_not_state_the_order_that_it_varies():
    (caption,) = captions(sheet("/win_rates?question=strategy&games=2000"))
    assert "dealt 26 each" in caption
    assert "picked up" not in caption


def test_odd_share_means_in_a_csv_what_it_means_in_the_json():
    query = "max_rounds=200&at_limit=most-cards&games=5000"
    page = sheet(f"/?{query}")
    figures = {row["figure"]: row["value"] for row in page.csv("figures")}
    in_json = json.loads(page.file("result.json"))["odd_share"]
    for row in (figures, sheet(f"/compare?{query}").csv("compare")[0]):
        assert float(row["odd_share"]) == in_json == pytest.approx(0.05, abs=0.01)
        assert float(row["played_out_odd_share"]) == pytest.approx(0.18, abs=0.02)


@pytest.mark.parametrize(
    ("query", "used"),
    [
        ("seconds=4&minutes=15", ["4.0", "15.0", "100", ""]),
        ("given=cards", ["3.0", "20.0", "", "26"]),
    ],
)
def test_the_figures_file_names_what_it_used(query, used):
    for row in sheet(f"/?games=50&seed=2&{query}").csv("figures"):
        assert [row[name] for name in ("seconds", "minutes", "played", "holding")] == used
        assert (row["games"], row["seed"], row["ranks"]) == ("50", "2", "13")


def test_the_rows_of_a_big_deck_are_the_games_that_the_screen_used():
    page = sheet("/win_rates?question=cards&ranks=64&suits=8")
    games = page.results.findings.games
    assert games < 4000
    assert f"One row per game (CSV, {games:,} games)" in page.text
    assert len(page.csv("games")) == games


def test_a_saved_house_rules_page_links_to_its_recipes():
    page = sheet("/house_rules?ranks=5&chance=70&games=1000")
    saved = page_file(page.link, page.sections, 1000, "https://example.org/war")
    links = re.findall(r'href="([^"]*)">Load these rules', saved)
    assert len(links) == len(page.all(Go)) > 0
    for address, go in zip(links, page.all(Go), strict=True):
        opened = sheet(unescape(address).removeprefix("https://example.org/war"))
        assert (opened.link.page, opened.link.scenario) == ("length", go.scenario)


@pytest.mark.parametrize(
    ("preset", "game", "name"),
    [
        ("fair", "Standard War", "standard"),
        ("aces", "War with only the four aces for player A", "four-aces"),
        ("drunkard", "Drunkard with 36 cards and the 6 beating the ace", "drunkard"),
        ("continuous", "War with no ties (36 different cards)", "no-ties"),
    ],
)
def test_a_pictures_title_and_file_name_say_which_game_it_shows(preset, game, name):
    page = sheet(f"/?preset={preset}&games=500")
    assert captions(page, "title")[0] == f"{game}: How many rounds a game takes"
    assert captions(page, "file")[0] == f"warsim-lengths-{name}-games-500"


@pytest.mark.parametrize(
    ("query", "title"),
    [
        (
            "preset=drunkard&vary=ranks",
            "Drunkard with the lowest card beating the highest: "
            "How long a game takes, by the number of ranks in the deck",
        ),
        (
            "vary=pinned&pin=preset%3Ddrunkard&plot=mean",
            "War and Drunkard: The average length under different rules",
        ),
        ("vary=pinned", "Standard War: How long a game takes"),
        (
            "preset=drunkard&players=3&cards_down=2&max_rounds=999&vary=pickup&plot=wins",
            "Drunkard with 3 players, the 6 beating the ace and 3 more changes: "
            "A's chance of winning, by the order in which winnings are picked up",
        ),
    ],
)
def test_a_comparisons_title_names_its_games_and_what_is_drawn(query, title):
    assert captions(sheet(f"/compare?{query}&games=200"), "title") == [title]


def test_a_caption_keeps_drunkards_rule_when_the_deck_varies_and_names_its_source():
    (caption,) = captions(sheet("/compare?preset=drunkard&vary=ranks&games=200"))
    assert "the lowest card beats the highest" in caption
    assert caption.endswith("Source: warsim (200 games, seed 0).")


@pytest.mark.parametrize(
    ("address", "finding"),
    [
        ("/", "82% of games take an even number of rounds."),
        ("/parity", "82% of games take an even number of rounds."),
        (
            "/compare?split=parity",
            "The share of games with an even length is 82% with “Fair deal”, 82% with “Four aces”.",
        ),
    ],
)
def test_a_picture_of_the_parity_effect_states_the_even_share(address, finding):
    assert captions(sheet(address), "finding")[0] == finding


@pytest.mark.parametrize("query", ["vary=cards-down&plot=odd", "vary=preset&jokers=1&plot=mean"])
def test_a_saved_picture_does_not_speak_of_the_visitor(query):
    page = sheet(f"/compare?{query}&games=500")
    (chart,) = page.all(Chart)
    assert "your" in str(chart.plot).lower()
    assert "your" not in f"{chart.as_saved.plot} {captions(page)}".lower()


@pytest.mark.parametrize(("games", "is_seen"), [(500, True), (100_000, False)])
def test_only_an_interval_that_can_be_seen_is_described(games, is_seen):
    page = sheet(f"/compare?vary=cards-down&plot=odd&games={games}")
    assert page.traces["Figures"]["error_y"]["visible"] == is_seen
    assert ("95% interval" in captions(page)[0]) == is_seen

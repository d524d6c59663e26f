from html import escape
from urllib.parse import urlencode

import pytest

from tests.pages.reading import captions, sheet
from tests.pages.shown import assert_shows
from warsim import PRESETS, Scenario, simulate
from warsim._html.render import Renderer
from warsim._input.links import Link, Pin
from warsim._pages.common.blocks import Chart, Go, Pins, Table
from warsim._pages.compare.families import pinned_games


def test_the_shortest_is_named_though_a_few_of_its_games_never_end():
    said = sheet("/compare?pickup=newest-first&vary=suits&games=20000").headline
    assert said == (
        "“2 suits” gives the shortest games: 85 rounds on average. "
        "About 1 game in 500 never ends. Only versions whose games mostly end are ranked."
    )


def test_games_that_were_cut_off_are_not_called_endless():
    page = sheet("/compare?vary=cards-down&max_rounds=1500&games=2000")
    assert "never" not in page.headline
    assert "Some games are stopped at the round limit: “0 down”" in page.text


@pytest.mark.parametrize(
    ("query", "said"),
    [
        (
            "vary=short&a_hand=5&b_hand=5+A+3",
            "They end differently, but take equally long: 1 round",
        ),
        ("vary=cards-down&suits=1", "They all give the same results"),
        ("vary=jokers&games=3", "It takes more than 3 games"),
        ("vary=jokers&games=40", "too close to call"),
        ("vary=pickup", "“Highest first” gives the shortest games"),
    ],
)
def test_headlines(query, said):
    assert said in sheet(f"/compare?{query}" + ("" if "games" in query else "&games=2000")).headline


def test_the_table_and_its_file_hold_the_engines_figures():
    page, aces = sheet("/compare?games=5000"), simulate(PRESETS["aces"], games=5000)
    row = page.csv("compare")[1]
    for column, figure in {
        "a_win_rate": "a_wins",
        "b_win_rate": "b_wins",
        "mean": "mean",
        "odd_share": "odd_share",
    }.items():
        assert [float(row[column + end]) for end in ("", "_low", "_high")] == list(
            aces.estimate(figure)
        )
    assert int(row["median_low"]) < int(row["median"]) == aces.median < int(row["median_high"])
    shown = [cell.text for cell in page.table["Four aces"].values()]
    rates = (aces.odd_share, aces.a_wins / 5000, aces.b_wins / 5000)
    assert shown == [f"{aces.mean:.0f}", str(aces.median), *(f"{rate:.0%}" for rate in rates)]


def test_four_aces_against_the_fair_deal_with_odd_and_even_apart():
    traces = sheet("/compare?split=parity&bin=1&games=5000").all(Chart)[0].plot["data"]
    lengths = simulate(PRESETS["aces"], games=5000).lengths
    assert [(t["name"], t["line"]["dash"], t["showlegend"]) for t in traces] == [
        ("Fair deal", "solid", True),
        ("Fair deal", "dot", False),
        ("Four aces", "solid", True),
        ("Four aces", "dot", False),
    ]
    odd = traces[-1]
    assert all(
        n % 2 and share == lengths.get(n, 0) / 5000
        for n, share in zip(odd["x"], odd["y"], strict=True)
    )


def test_minutes():
    page, mean = (
        sheet("/compare?unit=minutes&seconds=6&games=5000"),
        simulate(Scenario(), games=5000).mean,
    )
    assert page.table["Fair deal (yours)"]["Average minutes"].text == f"{mean / 10:.0f}"
    assert float(page.csv("compare")[0]["mean_minutes"]) == pytest.approx(mean / 10)
    in_rounds = sheet("/compare?games=5000").traces["Fair deal"]["x"]
    assert page.traces["Fair deal"]["x"] == pytest.approx(in_rounds / 10)


def test_a_deal_that_does_not_fit_says_why():
    page = sheet("/compare?suits=2&games=100")
    assert "A can hold 0 to 2" in page.table["Four aces"]["Average rounds"].note
    assert "0 to 2" in page.csv("compare")[1]["problem"]


def test_typed_cards_are_not_swapped_for_the_standard_deck_in_silence():
    assert "typed cards are set aside" in sheet("/compare?deck=2-10x4+Ax6&vary=ranks&games=10").text
    assert "set aside" not in sheet("/compare?deck=2-10x4+Ax6&vary=short&games=10").text


def test_typed_cards_that_are_set_aside_are_not_ranked():
    page = sheet("/compare?vary=jokers&deck=9-Ax4&games=2000")
    assert page.headline.endswith("These all use the standard deck.")
    assert "Your settings" not in page.headline
    assert "Your settings" in page.traces


def test_what_is_drawn_is_not_called_left_out():
    page = sheet("/compare?vary=pickup&games=1000")
    assert "Not ranked, because too few games end: “A's card first”" in page.text
    assert "Left out" not in page.text


@pytest.mark.parametrize(
    ("view", "said"),
    [
        ("view=at-least", "The curves count those games for as long as they go on."),
        ("view=at-least&split=parity", "The chart leaves those games out."),
        ("view=exactly", "The chart leaves those games out."),
    ],
)
def test_the_note_on_games_decided_at_the_limit_follows_the_view(view, said):
    assert (
        said in captions(sheet(f"/compare?max_rounds=85&at_limit=most-cards&games=500&{view}"))[0]
    )


def test_a_caption_gives_only_the_rules_that_are_the_same_in_each():
    (deals,), (downs,) = (
        captions(sheet(f"/compare?games=99&vary={v}")) for v in ("deal", "cards-down")
    )
    assert "The same in each: 52 cards (2 to ace, 4 suits); 1 card face down" in deals
    assert "“Fair deal”: dealt 26 each. “Four aces”: dealt 4 to A and 48 to B, where" in deals
    assert "dealt 26 each" in downs
    assert "face down" not in downs


def test_the_odd_share_zigzags_with_the_cards_down():
    page = sheet("/compare?vary=cards-down&plot=odd")
    assert page.headline == (
        "The share of odd lengths zigzags: "
        "50% with 0 cards down, 18% with 1, 50% with 2, 31% with 3."
    )
    line, (yours,) = page.traces["Figures"], page.all(Chart)[0].plot["layout"]["annotations"]
    assert line["x"] == list(range(11))
    shares = [50, 18, 50, 31, 50, 37, 50, 40, 48, 42, 46]
    assert line["y"] == pytest.approx([share / 100 for share in shares], abs=0.01)
    assert (yours["x"], yours["y"]) == (1, simulate(Scenario()).odd_share)


@pytest.mark.parametrize(
    ("query", "numbers", "said"),
    [
        ("vary=ranks&plot=mean", range(2, 17), "The average length rises from"),
        ("vary=suits&plot=mean&ranks=4", range(1, 9), "The average length rises from"),
        ("vary=a-aces&plot=wins", range(5), "A's chance of winning rises from"),
        ("vary=a-cards&plot=mean", range(2, 51, 3), "The average length goes as high as"),
        ("vary=jokers&plot=odd", range(9), "The share of odd lengths"),
        ("vary=cards-down&plot=wins", range(11), "in each of these, give or take luck"),
    ],
)
def test_a_number_is_swept_over_its_useful_range(query, numbers, said):
    page = sheet(f"/compare?{query}&games=2000")
    assert page.traces["Figures"]["x"] == list(numbers)
    assert said in page.headline


def test_a_ripple_on_a_falling_line_is_no_zigzag():
    said = sheet("/compare?vary=cards-down&plot=mean&pickup=a-first&games=2000").headline
    assert "goes as high as" in said


def test_a_setting_that_is_no_number_is_a_level_line():
    level = sheet("/compare?vary=a-aces&plot=wins&games=2000").traces["Your settings"]
    assert set(level["y"]) == {simulate(Scenario(), games=2000).a_wins / 2000}


def test_words_give_bars():
    page = sheet("/compare?plot=wins&games=5000")
    assert page.traces["Figures"]["type"] == "bar"
    assert page.headline == (
        "A's chance of winning is 81% with “Four aces”, against 50% with “Fair deal”."
    )


def test_pins_stand_beside_the_present_game_and_are_labelled_by_how_they_differ():
    pins = ["preset%3Ddrunkard", "cards_down%3D3%26name%3DGrandma", "jokers%3D2%26short%3Ddraw"]
    page = sheet("/compare?vary=pinned&games=500&pin=" + "&pin=".join(pins))
    labels = ["Drunkard", "Grandma", "2 jokers, if short: the game is a draw"]
    assert list(page.table) == [*labels, "Standard War (yours)"]
    assert [row.label for row in page.all(Pins)[0].rows] == labels
    assert float(page.csv("compare")[1]["mean"]) == simulate(Scenario(cards_down=3), games=500).mean
    grandma = "“Grandma”: 52 cards (2 to ace, 4 suits), dealt 26 each; 3 cards face down in a war,"
    assert grandma in captions(page)[0]


@pytest.mark.parametrize(
    ("changes", "label"),
    [
        ({"cards_down": "rank", "max_rounds": 50}, "Cards down by rank, at most 50 rounds"),
        ({"short": "draw"}, "If short: the game is a draw"),
        ({"jokers": 2, "pickup": "a-first"}, "2 jokers, A's card first"),
        ({"pickup": "low-first", "low_beats_high": True}, "Lowest first, lowest beats highest"),
        ({"deck": "2-6x2"}, "Deck 2-6x2"),
        ({"a_hand": "A 2", "b_hand": "K 3"}, "Typed hands"),
    ],
)
def test_a_pins_label_has_a_capital_at_its_start_only(changes, label):
    link = Link(Scenario(), page="compare", pins=(Pin(Scenario(**changes)),))
    assert pinned_games(link)[0].label == label


@pytest.mark.parametrize(
    ("query", "heading"),
    [
        ("vary=jokers", "Half are over within"),
        ("max_rounds=85&at_limit=most-cards", "At least half are over within"),
    ],
)
def test_the_medians_heading_is_true_of_every_row(query, heading):
    page = sheet(f"/compare?{query}&games=2000")
    assert heading in page.all(Table)[0].header
    shares = [
        lengths.counts[lengths.values <= lengths.median].sum() / lengths.games
        for lengths in (run.lengths for run in page.results.runs.values())
    ]
    assert min(shares) >= 0.5
    assert (max(shares) <= 0.55) == (heading == "Half are over within")


def test_with_nothing_to_compare_the_page_says_what_to_do():
    assert sheet("/compare?vary=pinned&games=9").headline.startswith("Pin this game")
    assert sheet("/compare?vary=pinned&games=9&pin=ranks%3D13").headline.startswith("Now change")


@pytest.mark.parametrize("plot", ["lengths", "mean"])
def test_a_name_stays_text(plot):
    name = "=**<b>%{x}</b>**"
    pin = urlencode({"pin": urlencode({"ranks": 3, "name": name})})
    page = sheet(f"/compare?vary=pinned&games=500&plot={plot}&{pin}")
    headline = Renderer(page.link, 500, live=True).blocks(page.blocks[:1]).replace("\u2060", "")
    assert f"“{escape(name)}” gives" in headline
    assert page.csv("compare")[0]["variant"] == f"'{name}"
    assert name in captions(page)[0].replace("\u2060", "")
    drawn = str(page.all(Chart)[0].plot)
    assert "&lt;b&gt;&#37;{x}" in drawn
    assert "%{x}" not in drawn


def test_it_is_no_quicker_with_four_unless_everyone_fights():
    page = sheet("/compare?vary=players&games=20000")
    four = simulate(Scenario(players=4), games=20000)
    assert four.mean == pytest.approx(459, rel=0.01)
    assert page.headline.startswith(f"A game is no quicker with 4 players: {four.mean:.0f} rounds")
    first_out = sum(n * games for n, games in four.first_out.items()) / 20000
    assert_shows(page.table["4 players"]["First one out, on average"].text, first_out)
    assert_shows(page.table["4 players"]["Someone else wins"].text, 1 - four.a_wins / 20000)

    lengths = [row for row in page.csv("compare-lengths") if row["variant"] == "4 players"]
    assert sum(int(row["d_wins"]) for row in lengths) == four.wins["d"]

    (everyone,) = page.all(Go)
    assert everyone.scenario == Scenario(war_players="all")
    said = sheet("/compare?vary=players&games=20000&war_players=all").headline
    assert said == (
        "A game is quicker with 4 players: 408 rounds on average, against 438 rounds with 2."
    )


def test_the_visitors_own_table_is_held_against_two_players():
    assert "with 5 players" in sheet("/compare?vary=players&players=5&games=2000").headline
    typed = sheet("/compare?vary=players&hands=A+2/K+3/Q+4&plot=wins&games=2000")
    assert typed.headline.startswith("A's chance of winning falls from")
    assert typed.headline.endswith("These all use the standard deck.")

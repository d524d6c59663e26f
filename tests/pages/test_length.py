"""The Game length page, against figures worked out here from the games themselves."""

import json
from itertools import pairwise
from math import sqrt
from statistics import fmean, median_low, pvariance

import numpy as np
import pytest

from tests.pages.reading import sheet, words_in
from tests.pages.shown import assert_shows
from warsim import Scenario, game_table, simulate
from warsim._html.render import Renderer
from warsim._pages.common.blocks import Chart, Go, Headline, Table, Tiles

GAMES = 20_000
HOME = f"/?games={GAMES}"


@pytest.fixture(scope="module")
def games():
    return game_table(Scenario(), games=GAMES)


def figure(page, name):
    row = next(row for row in page.csv("figures") if row["figure"] == name)
    return [float(row[column] or "nan") for column in ("value", "value_low", "value_high")]


def texts_by_row(page, section):
    (table,) = (block for block in page.sections[section] if isinstance(block, Table))
    return {name.text: [cell.text for cell in cells] for name, *cells in table.rows}


def tiles_in_sight(page):
    rows = [block for block in page.sections["details"] if isinstance(block, Tiles)]
    return [tile.label for row in rows for tile in row.tiles]


def test_the_default_page():
    page = sheet("/")
    assert page.headline == "A game lasts 441 rounds on average, or about 22 minutes."
    assert page.all(Headline)[0].kicker == "A computer played the card game War 100,000 times."
    assert page.answer.endswith("The surprise: 82% of games take an even number of rounds.")
    marks = [mark["text"] for mark in page.all(Chart)[0].plot["layout"]["annotations"]]
    assert marks == ["Half are over by 334 (the median)", "Average: 441"]
    assert tiles_in_sight(page) == ["Half the games are over within", "8 in 10 games take"]
    assert page.tile("Half the games") == ("334 rounds", "about 17 min")
    assert page.tile("8 in 10") == ("114–914 rounds", "5.7 min to 46 min")
    assert page.tile("Take an odd") == ("18.2%", "18.0–18.5%")
    assert page.tile("A wins") == ("50.0%", "49.6–50.3%")
    assert page.tile("B wins") == ("50.0%", "49.7–50.4%")
    assert "The average's is 439–443 rounds, and the median's 332–336." in page.text
    assert page.tile("Mode") == ("176", "104–222")
    assert page.tile("Variance") == ("130,000", "128,000–132,000")
    assert "Too long for the chart: 476 games, of up to 4,430 rounds." in page.text
    assert [(go.page, go.view) for go in page.all(Go)] == [
        ("parity", {"step": 5}),
        ("house_rules", {"minutes": 10, "chance": 50}),
        ("house_rules", {"chance": 70}),
        ("compare", {"vary": "ranks", "plot": "lengths", "unit": "averages"}),
    ]


@pytest.mark.parametrize(
    ("query", "played", "surprise"),
    [
        ("preset=aces", "only the four aces for player A", "Player A wins 81% of games."),
        ("preset=drunkard", "the card game Drunkard 3,000 times", "of games take an even"),
        ("jokers=2", "War 3,000 times, with 2 jokers.", "of games take an odd"),
        ("jokers=1", "1 joker", "an even number of rounds if B loses, and an odd number if A"),
        ("preset=continuous", "no ties", "all games take an even"),
        ("cards_down=2", "2 cards face down", "odd and even lengths are about equally common"),
        ("max_rounds=300", "a limit of 300", "of games that are played to the end take an even"),
        ("max_rounds=2", "a limit of 2 rounds", "No game was played to its end"),
        ("a_hand=K&b_hand=2&pickup=a-first", "once, with a fixed deal", "just one game"),
        ("players=3", "War 3,000 times, with 3 players", "The first player is out after"),
    ],
)
def test_the_first_screen_says_what_is_true_of_these_rules(query, played, surprise):
    page = sheet(f"/?games=3000&{query}")
    assert played in page.all(Headline)[0].kicker
    assert surprise in page.answer


@pytest.mark.parametrize(
    ("query", "seats"),
    [("preset=aces", "AB"), ("ranks=4&suits=2&players=3", "ABC"), ("ranks=4&players=4", "")],
)
def test_win_rates_show_when_a_seat_is_favoured(query, seats):
    page = sheet(f"{HOME}&{query}")
    wins = [label for label in tiles_in_sight(page) if label.endswith("wins")]
    assert wins == [f"{seat} wins" for seat in seats]
    for seat in seats:
        assert_shows(page.tile(f"{seat} wins")[0], page.run.wins[seat.lower()] / GAMES)


def test_the_first_player_is_out_when_engels_formula_says():
    page = sheet(f"{HOME}&ranks=12&suits=1&players=3")
    mean, low, high = figure(page, "first_out_mean")
    assert low < 4 * 4 * 4 / (12 - 2) < high
    assert f"is out after {mean:.2f} rounds on average" in page.answer


def test_the_usual_range_holds_the_middle_four_fifths(games):
    low, high = (figure(sheet(HOME), name)[0] for name in ("usual_from", "usual_to"))
    assert (games.length < low).mean() < 0.1 <= (games.length <= low).mean()
    assert (games.length < high).mean() < 0.9 <= (games.length <= high).mean()


def test_the_variances_interval_is_that_of_the_squared_deviations(games):
    squares = ((games.length - games.length.mean()) ** 2).tolist()
    margin = 1.96 * sqrt(pvariance(squares) / GAMES)
    expected = [fmean(squares), fmean(squares) - margin, fmean(squares) + margin]
    assert figure(sheet(HOME), "variance") == pytest.approx(expected, rel=1e-4)


def test_the_modes_interval_holds_the_mode_of_far_more_games():
    _, low, high = figure(sheet(HOME), "mode")
    assert low < simulate(Scenario(), games=1_000_000, seed=1).mode < high < 500


@pytest.mark.parametrize(
    ("seconds", "minutes", "rounds"), [(3, 20, 400), (5, 7.5, 90), (0.1, 1, 600)]
)
def test_time_left(games, seconds, minutes, rounds):
    page = sheet(f"{HOME}&played=200&seconds={seconds}&minutes={minutes}")
    left = (games.length[games.length > 200] - 200).tolist()
    in_time = sum(n <= rounds for n in left) / len(left)
    assert figure(page, "finishes_in_time")[0] == pytest.approx(in_time)
    assert_shows(page.tile(f"Chance of finishing within {minutes} min")[0], in_time)
    assert figure(page, "mean_minutes_left")[0] == pytest.approx(fmean(left) * seconds / 60)
    assert figure(page, "median_minutes_left")[0] == pytest.approx(median_low(left) * seconds / 60)
    assert f"From {len(left):,} games" in page.text


@pytest.mark.parametrize(
    ("seconds", "mean", "half"), [(3, "19 min", "13 min"), (6, "37 min", "26 min")]
)
def test_time_left_is_shown_at_the_visitors_pace(seconds, mean, half):
    page = sheet(f"/?seconds={seconds}")
    assert page.tile("Time left") == (mean, "about 370 rounds")
    assert page.tile("Half are over") == (half, "about 261 rounds")


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("max_rounds=50", "The round limit stops play after 50 rounds"),
        ("played=1M", "None of these games went on past 1,000,000 rounds"),
        ("given=cards&players=4", "A starts with 13 cards, dealt at random. The others share"),
        ("given=cards&players=4&holding=50", "allows 1 to 49"),
        ("given=cards&holding=40", "in which A starts with 40 cards"),
        ("pickup=a-first", "some games never end"),
    ],
)
def test_time_left_says_what_it_rests_on(query, said):
    assert said in sheet(f"/?games=500&{query}").text


def test_how_often_there_is_a_war(games):
    page = sheet(HOME)
    rows = page.csv("wars")
    assert sum(float(row["per_game"]) for row in rows) == pytest.approx(games.wars.mean())
    assert 1 / sum(1 / float(row["one_in"]) for row in rows) == pytest.approx(
        games.length.sum() / games.wars.sum()
    )
    assert texts_by_row(sheet("/"), "wars") == {
        "One tie": ["24.5", "1 in 18.0"],
        "Two ties in a row": ["1.45", "1 in 304"],
        "Three or more": ["0.092", "1 in 4,800"],
    }


def test_the_files_are_the_public_result():
    page, result = (
        sheet("/?preset=aces&games=1000"),
        simulate(Scenario(a_cards=4, a_aces=4), games=1000),
    )
    assert page.file("lengths.csv") == result.to_frame().to_csv(index=False, lineterminator="\n")
    assert json.loads(page.file("result.json")) == result.to_dict()


@pytest.mark.parametrize("query", ["games=50", "games=1", "games=2&ranks=2&suits=1", "games=5000"])
def test_a_log_axis_spans_two_labels(query):
    axis = sheet(f"/?log=true&{query}").all(Chart)[0].plot["layout"]["yaxis"]
    low, high = axis["range"]
    assert axis["dtick"] == 1
    assert sum(low <= power <= high for power in range(-9, 1)) >= 2


def test_wide_bars_do_not_thin_out_the_at_least_curve():
    curve = sheet("/?view=at-least&bin=1000&ranks=9&games=2000").traces["All games"]
    assert len(curve["x"]) > 100
    assert "%{y" not in curve["hovertemplate"]  # a rounded share could read as “100%”


def test_bars_that_cannot_reach_the_games_give_advice():
    assert "takes wider bars" in sheet("/?ranks=100&suits=5&bin=1&games=100").text
    assert "takes wider bars" not in sheet("/?bin=1&games=100").text


def test_a_zoom_shows_its_rounds_one_by_one(games):
    traces = sheet(f"{HOME}&from=100&to=139").traces
    assert traces["Even"]["x"].tolist() == list(range(100, 140, 2))
    assert traces["Odd"]["x"].tolist() == list(range(101, 140, 2))
    assert traces["Odd"]["y"][0] == (games.length == 101).mean()


def test_a_zoom_that_starts_late_runs_to_the_longest_game_or_is_ignored(games):
    longest = games.length.max()
    late = sheet(f"{HOME}&from={longest - 20}&split=winner").traces["A wins"]["x"]
    assert (late[0], late[-1]) == (longest - 20, longest)
    page = sheet(f"{HOME}&from=9000")
    assert "zoom from round 9,000 is ignored: the longest game" in page.text
    assert np.array_equal(page.traces["Odd"]["y"], sheet(HOME).traces["Odd"]["y"])


def test_games_counted_out_at_the_limit_are_no_spike_and_no_parity_effect():
    page = sheet("/?at_limit=most-cards&max_rounds=201&games=5000")
    stopped = sheet("/?max_rounds=201&games=5000")
    assert page.tile("Take an odd number") == stopped.tile("Take an odd number")
    assert "counts only the games that are played to the end" in page.text
    assert (
        f"{page.run.at_limit / page.run.games:.0%} of games are decided by counting cards"
        in page.headline
    )
    assert np.array_equal(page.traces["Odd"]["y"], stopped.traces["Odd"]["y"])
    share = stopped.tile("Unfinished")[0]
    assert f"{share} of games are decided by counting cards after 201 rounds" in page.text


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("", "From 26 cards, that colour reaches 0 only in an even round. The exception is"),
        ("jokers=2", "From 27 cards, that colour reaches 0 only in an odd round"),
        ("jokers=1", "and from B's 26 only in an even one"),
        ("preset=continuous", "Every round moves an odd number"),
        ("cards_down=2", "a war can move an even number, which changes colour"),
    ],
)
def test_the_short_why_is_a_few_sentences_and_a_board_that_a_phone_can_show(query, said):
    page = sheet(f"{HOME}&{query}")
    _, reason, board, _ = page.sections["why"]
    assert said in words_in(reason)
    assert reason.text.count(".") <= 3
    cards = board.props["cards"]
    assert (len(cards) <= 15, cards[-1]) == (True, 0)
    assert cards[0] % 2 in {size % 2 for size in page.run.rules.deal.sizes}
    keeps_colour = all((after - before) % 2 for before, after in pairwise(cards))
    assert keeps_colour == ("stays on one colour" in reason.text)


@pytest.mark.parametrize("query", ["players=3", "ranks=2", "max_rounds=1"])
def test_no_reason_is_given_where_the_games_do_not_show_it(query):
    assert "Why?" in sheet(HOME).text
    assert "Why?" not in sheet(f"/?{query}&games=3000").text


def test_the_curves_figures_stand_beside_the_games():
    page = sheet("/")
    assert texts_by_row(page, "shape") == {
        "Half are over within": ["334", "334"],
        "Commonest length": ["147", "176"],
        "Spread of lengths (variance)": ["130,000", "130,000"],
    }
    assert "The curve fits these games. Its gap from them is 0.002." in page.text
    assert list(page.traces) == ["Even", "Odd"]


@pytest.mark.parametrize(
    ("query", "verdict", "more"),
    [
        ("ranks=9", "fits", "Odd and even lengths are this same curve at two heights."),
        ("cards_down=0", "fits", "here at about the same height."),
        ("cards_down=10", "misses", "One war can take 12 cards from a player who starts with 26"),
        ("ranks=2&suits=16", "misses", "Ties are so common"),
        ("ranks=6&suits=1", "misses", "A hand of 3 cards can be lost too fast"),
        ("pickup=high-first", "misses", "Cards are picked up in a fixed order"),
        ("a_aces=4", "misses", "The deal is not wholly random"),
    ],
)
def test_the_verdict_on_the_curve_has_one_more_sentence(query, verdict, more):
    said = words_in(sheet(f"{HOME}&{query}").sections["shape"][2])
    first, _, last = said.split(". ")
    assert first == f"The curve {verdict} these games"
    assert more in last


def test_only_a_page_that_has_the_controls_points_to_them():
    page = sheet(HOME)
    for live in (True, False):
        html = Renderer(page.link, GAMES, live=live).blocks(page.blocks)
        assert ("Draw it another way" in html) == live


@pytest.mark.parametrize("query", ["suits=1&ranks=30", "jokers=1&a_cards=14"])
def test_two_heights_are_claimed_only_where_both_parities_have_one_shape(query):
    said = words_in(sheet(f"{HOME}&{query}").sections["shape"][2])
    assert said.startswith("The curve fits")
    assert said.count(". ") == 1


def test_few_games_give_no_verdict_on_the_curve():
    assert "It takes more games to tell whether the curve fits" in sheet("/?games=50").text


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("players=3", "only for two players"),
        ("preset=aces", "whole hand is chosen"),
        ("pickup=a-first", "games that never end"),
        ("max_rounds=300", "cuts games off"),
    ],
)
def test_where_the_curve_does_not_apply_the_page_says_why(query, reason):
    page = sheet(f"/?games=500&curve=true&{query}")
    assert reason in words_in(page.sections["shape"])
    assert reason in words_in(page.sections["picture"])
    assert list(page.traces) == ["Even", "Odd"]


def test_the_curve_is_drawn_on_request_from_the_same_games():
    page = sheet("/?curve=true")
    assert list(page.traces) == ["Even", "Odd", "Theory's curve"]
    assert page.results.runs.keys() == sheet("/").results.runs.keys()


def test_a_long_game_has_no_memory():
    said = words_in(sheet("/").sections["outlook"])
    assert "past round 582, half end in every further 248 rounds, or about 12 minutes" in said
    assert "from 24,984 long games. Allowing for luck, it is 245–251 rounds" in said
    assert round(simulate(Scenario()).half_life.value) == 248
    assert "no memory" in said
    assert "no memory" not in words_in(sheet("/?games=100").sections["outlook"])


def test_where_many_games_have_the_median_length_most_are_over_by_then():
    page = sheet("/?players=3&max_rounds=85&at_limit=most-cards&games=2000&played=10&to=90")
    marks = [mark["text"] for mark in page.all(Chart)[0].plot["layout"]["annotations"]]
    assert "Most are over by 85 (the median)" in marks
    assert page.tile("Most are over within")[1] == "75 rounds"

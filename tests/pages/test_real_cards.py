"""What Real cards says of a class's games."""

import pytest

from tests.pages.reading import sheet
from warsim import PRESETS, game_table
from warsim._input.repair import open_url
from warsim._pages.catalogue import embedded
from warsim._pages.common.blocks import Chart, Go, Handout, Scene
from warsim._words.numbers import percent

CLASS = (12, 8, 31, 20, 14, 46, 10, 22, 9, 18, 16, 28, 6, 24, 35, 12, 30, 17, 40, 14)


def with_games(lengths, settings="preset=classroom"):
    return sheet(f"/real_cards?{settings}&observed={'+'.join(map(str, lengths))}")


def dots(page):
    return next(scene.props for scene in page.all(Scene) if scene.kind == "dots")


def test_a_usual_class():
    page = with_games(CLASS)
    assert page.headline == (
        "Of your 20 real games, 16 took an even number of rounds and 4 an odd number."
    )
    for words in (
        "Luck is a poor explanation",
        "16 even of 20, one way or the other, only 1.2% of the time",
        "This is usual for these rules. Odd games: 4, where 0 to 7 is usual.",
        "Average length: 20.6 rounds",
        "even lengths lead in about 999 classes of 1,000",
    ):
        assert words in page.text
    assert "Check the counting" not in page.text
    assert dots(page)["lengths"] == CLASS


def test_the_imaginary_classes_are_marked_with_the_real_one():
    coin, computer, settling = with_games(CLASS).all(Chart)
    assert [chart.plot["data"][0]["y"].argmax() for chart in (coin, computer)] == [10, 17]
    marks = [chart.plot["layout"]["shapes"][0]["x0"] for chart in (coin, computer, settling)]
    assert marks == [16, 16, 20]
    assert settling.plot["data"][1]["x"][[0, -1]].tolist() == [1, 100_000]


@pytest.mark.parametrize(
    ("lengths", "verdict"),
    [
        ([length - 1 for length in CLASS], "The odd share is unusual"),
        ([length + 20 for length in CLASS], "The average is unusual"),
        ([length + 21 for length in CLASS], "The odd share and average are unusual"),
    ],
)
def test_an_unusual_class_is_told_the_usual_causes(lengths, verdict):
    text = with_games(lengths).text
    assert verdict in text
    assert "Check the counting" in text
    assert "each step of a war as a round, and leaving out the last round" in text


@pytest.mark.parametrize(
    ("lengths", "verdict"),
    [
        (CLASS[:9], "It is too early to tell."),
        ([20] * 7 + [21] * 3, "It could be luck. A fair coin is as lopsided as 7 even of 10"),
        ([20, 21] * 5, "5 even of 10 is as level as it can be."),
        ([20] * 15, "about once in 16,000 tries"),
        ([20] * 1000, "less than once in a million tries"),
    ],
)
def test_the_coins_verdict(lengths, verdict):
    assert verdict in with_games(lengths).text


def test_no_class_is_judged_early_or_by_a_few_of_the_computers_games():
    assert "usual for these rules" not in with_games([99] * 9).text
    text = with_games(CLASS, "preset=classroom&games=500").text
    assert "too few games to judge by. It needs 1,000" in text


def test_with_nothing_entered_the_computers_first_games_are_the_example():
    page = sheet("/real_cards?preset=classroom")
    assert dots(page)["example"]
    assert dots(page)["lengths"] == tuple(game_table(PRESETS["classroom"], games=20)["length"])
    real = with_games(CLASS)
    for words in ("The class has", "Each dot is a game with real cards"):
        assert words in real.text
        assert words not in page.text


@pytest.mark.parametrize("limit", ["max_rounds=85&at_limit=most-cards", "max_rounds=200"])
def test_under_a_round_limit_the_shares_are_those_of_the_bars(limit):
    page = sheet(f"/real_cards?games=2000&{limit}")
    even, odd = (int(row.sum()) for row in dots(page)["bars"])
    share = percent(page.run.share(odd, even + odd))
    assert f"the computer's {even + odd:,} games, {share} of them odd" in page.text
    assert ("games that end take" in page.headline) == (even + odd < 2000)
    assert (f"leave out {2000 - even - odd:,} games" in page.text) == (even + odd < 2000)


def test_a_long_game_offers_the_classroom_deck():
    page = sheet("/real_cards?games=20000")
    assert "too long for a lesson. A game takes about 22 minutes" in page.text
    assert page.all(Go)[0].scenario == PRESETS["classroom"]
    assert "Not every game ends" in sheet("/real_cards?games=50&pickup=a-first").text
    assert "for a lesson" not in with_games(CLASS).text


def test_the_sheet_says_how_to_deal_and_count():
    words = " ".join(step.text for step in with_games(CLASS).all(Handout)[0].blocks)
    assert "12 cards (9 to ace, 2 suits), dealt 6 each. One pack serves two tables" in words
    assert "A war is part of its round" in words
    assert "A last round that cannot be finished counts" in words


def test_the_games_travel_in_the_link_a_frame_and_a_file():
    page = with_games(CLASS)
    assert "observed=12+8+31+20" in page.link.url("")
    assert embedded(page.sections)["picture"][0].kind == "dots"
    assert tuple(int(row["length"]) for row in page.csv("real-cards")) == CLASS


def test_a_link_keeps_its_good_lengths_and_refuses_too_many():
    link, (notice,) = open_url("http://localhost/real_cards?observed=12+8+x+31")
    assert link.view["observed"] == (12, 8, 31)
    assert "observed=x: a length is a whole number" in notice.for_link
    assert len(with_games([9999] * 1000).link.view["observed"]) == 1000
    link, (notice,) = open_url(f"http://localhost/real_cards?observed={'8+' * 1001}")
    assert "observed" not in link.view
    assert "1,000 at most" in notice.for_link

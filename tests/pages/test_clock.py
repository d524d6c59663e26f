"""Parity with more than two players, and what an analysis of two players does then."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, sheet
from tests.strategies import scenarios
from warsim import Scenario, replay, simulate
from warsim._figures.clock import Clock
from warsim._input.links import Link
from warsim._pages.common.blocks import Chart, Go, Step
from warsim._pages.common.two_players import with_two_players
from warsim._words.numbers import percent

FOUR = "/parity?players=4&cards_down=3&short=last-up"
BEAT = "But someone first goes out"  # how a headline says that the games keep the beat
CROWDS = scenarios(players=st.integers(3, 8)).filter(lambda scenario: scenario.players > 2)


def offer(page, label):
    return next((go for go in page.all(Go) if go.label.startswith(label)), None)


def test_four_players_with_three_down_keep_the_beat():
    page = sheet(FOUR)
    assert page.headline == (
        "Odd and even lengths are about equally common. "
        "But someone first goes out in round 1, 5, 9, 13 and so on in 82% of games."
    )
    assert "Luck alone would give 25%" in page.text
    assert list(page.traces) == ["On the beat", "Off the beat"]
    worked = [row["Your cards"].text for row in page.table.values()]
    assert worked[:3] == ["13 = 3 × 4 + 1", "16 = 4 × 4 + 0", "15 = 3 × 4 + 3"]
    assert offer(page, "Keep the beat") is None


def test_the_comb_is_the_games_first_exits():
    page = sheet(f"{FOUR}&games=150")
    games = (replay(page.link.scenario, game=number) for number in range(150))
    exits = Counter(next(turn.number for turn in game if turn.out) for game in games)
    for bars in page.traces.values():
        assert bars["y"] == [exits[number] for number in bars["x"]]
    assert {int(row["round"]): int(row["games"]) for row in page.csv("first-out")} == exits


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_offered_cards_down_bring_the_beat_out(players):
    page = sheet(f"/parity?players={players}&games=5000")
    assert BEAT not in page.headline
    assert "wars break the beat" in page.text
    offered = offer(page, "Keep the beat").scenario
    assert offered == Scenario(players=players, cards_down=players - 1)
    assert BEAT in Sheet(Link(offered, 5000, page="parity")).headline


def test_hands_too_small_for_such_a_war_are_offered_no_ties_instead():
    page = sheet("/parity?players=8&games=500")
    assert [go.label for go in page.all(Go) if "beat" in go.label or "ties" in go.label] == [
        "Try a deck with no ties"
    ]
    cramped = sheet("/parity?players=7&cards_down=6&games=2000")
    assert "can happen in round 1" in cramped.text
    assert BEAT not in cramped.headline


def test_unequal_hands_each_have_their_beat():
    text = sheet("/parity?players=3&games=5000").text
    assert "on a beat: in round 17, 18, 20, 21, 23, 24 and so on." in text
    assert "A starts with 18 cards. So without wars, they can be out only in round 18, 21," in text
    assert "B and C start with 17 cards. So without wars, they can be out only in round 17," in text


def test_without_ties_every_game_keeps_the_beat():
    no_ties = offer(sheet("/parity?players=3&games=5000"), "Try a deck").scenario
    headline = Sheet(Link(no_ties, 5000, page="parity")).headline
    assert headline.endswith("in round 12, 15, 18, 21 and so on in 100% of games.")


@settings(max_examples=40)
@given(CROWDS, st.sampled_from([1, 10, 300]))
def test_the_words_agree_with_the_comb(scenario, games):
    page = Sheet(Link(scenario, games, page="parity"))
    rules, hours = page.run.rules, scenario.players
    exits = Counter(simulate(scenario, games=games).first_out)
    assert not page.all(Step)
    assert offer(page, "Switch to two players").scenario.players == 2
    assert bool(page.all(Chart)) == bool(exits)
    assert not (offer(page, "Keep the beat") and rules.keeps_clock)
    if not exits:
        return

    def share(due):
        return sum(n for number, n in exits.items() if number % hours in due) / exits.total()

    due = {size % hours for size in rules.deal.sizes}
    for name, bars in page.traces.items():
        assert bars["y"] == [exits[number] for number in bars["x"]]
        assert {number % hours in due for number in bars["x"]} == {name == "On the beat"}
    clock = Clock(page.run)
    assert {hour % hours for hour in clock.beat_hours} == due
    assert clock.on_beat.value == pytest.approx(share(due))
    if "that happens in" in page.text:
        assert f"that happens in {percent(clock.on_beat)} of games" in page.text
    assert (BEAT in page.headline) == clock.has_clear_beat
    assert not clock.has_clear_beat or share(due) > len(due) / hours
    assert rules.deck.can_tie or share(due) == 1


def test_the_lesson_leads_to_real_cards_and_the_clock():
    assert offer(sheet("/parity?games=10"), "Try it with real").page == "real_cards"
    go = offer(sheet("/parity?games=10"), "With four players")
    assert (go.scenario, go.view) == (sheet(FOUR).link.scenario, {"step": 0, "route": "full"})


@pytest.mark.parametrize(
    ("many", "two"),
    [
        ({"players": 5, "war_players": "all", "ranks": 9}, {"ranks": 9}),
        ({"hands": "A K / 2 3 / 4"}, {"a_hand": "A K", "b_hand": "2 3"}),
        ({"players": 3, "deck": "2 Ax30", "a_aces": 10}, {"deck": "2 Ax30"}),
    ],
)
def test_two_players_keep_what_they_can_of_the_settings(many, two):
    assert with_two_players(Scenario(**many)) == Scenario(**two)

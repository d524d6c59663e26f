"""Numbers and sentences say no more than is known."""

import pytest

from warsim import Estimate, Scenario
from warsim._engine.game.scenario import rules_of
from warsim._engine.results.estimate import share_estimate
from warsim._engine.running.playback import Playback
from warsim._words.narration import tell_ending
from warsim._words.numbers import (
    duration,
    number,
    number_range,
    percent,
    percent_range,
    percent_rounded_down,
    points,
    precise_percent,
    rounds,
    spoken_duration,
    whole_percent,
)
from warsim._words.sentences import describe


@pytest.mark.parametrize(
    ("estimate", "value", "interval"),
    [
        (Estimate(441.27, 439.0, 443.5), "441", "439–444"),
        (Estimate(441.27, 441.05, 441.49), "441.3", "441.1–441.5"),
        (Estimate(130_123.0, 127_600.0, 132_600.0), "130,000", "128,000–133,000"),
        (Estimate(4.482, 4.41, 4.556), "4.5", "4.41–4.56"),
        (Estimate(441.27, 427.0, 455.5), "440", "430–460"),
        (Estimate(444.2, 437.0, 451.4), "444", "437–451"),
        (Estimate(2.6667), "2.67", ""),
        (Estimate(68, 50, 90), "68", "50–90"),
        (Estimate(40_242, 39_700, 40_800), "40,200", "39,700–40,800"),
        (Estimate(1.9173e9, 1.85e9, 1.99e9), "1.92 billion", "1.85–1.99 billion"),
        (None, "–", ""),
    ],
)
def test_digits_follow_the_error(estimate, value, interval):
    assert (number(estimate), number_range(estimate)) == (value, interval)


@pytest.mark.parametrize(
    ("count", "total", "value", "interval"),
    [
        (50, 100, "50%", "40–60%"),
        (18_412, 100_000, "18.4%", "18.2–18.7%"),
        (0, 100_000, "0%", "0–0.004%"),
        (1, 250_000, "0.0004%", "0.000–0.002%"),
        (249_999, 250_000, "99.9996%", "99.998–100.000%"),
    ],
)
def test_only_none_and_all_look_like_0_and_100(count, total, value, interval):
    share = share_estimate(count, total)
    assert (precise_percent(share), percent_range(share)) == (value, interval)


@pytest.mark.parametrize(
    ("count", "total", "said"),
    [
        (81_190, 100_000, "81%"),
        (809_400, 1_000_000, "80.9%"),
        (1_480, 100_000, "1.5%"),
        (1, 500, "under 1%"),
        (499, 500, "over 99%"),
        (1, 250_000, "under 0.01%"),
        (249_999, 250_000, "over 99.99%"),
        (0, 500, "0%"),
        (500, 500, "100%"),
    ],
)
def test_a_share_in_a_sentence_has_no_decimal_that_is_only_luck(count, total, said):
    assert percent(share_estimate(count, total)) == said


def test_a_whole_percentage_is_0_or_100_only_if_it_is_exact():
    shares = (0, 0.004, 0.906, 0.996, 1)
    assert [*map(whole_percent, shares)] == ["0%", "under 1%", "91%", "over 99%", "100%"]
    assert [*map(percent_rounded_down, shares)] == ["0%", "under 1%", "90%", "99%", "100%"]


def test_one_is_singular():
    lengths = Estimate(1), Estimate(1.04, 1.03, 1.05), Estimate(1.2, 0.5, 1.9)
    assert [*map(rounds, lengths)] == ["1 round", "1.04 rounds", "1 round"]
    assert [*map(spoken_duration, (0.2, 1.4, 2))] == ["1 second", "1 second", "2 seconds"]
    changes = (Estimate(size, size - 0.003, size + 0.003) for size in (0.004, -0.012, 0.197))
    assert [*map(points, changes)] == ["less than 1 point", "1 point", "20 points"]


def test_durations():
    assert [duration(s) for s in (45, 100, 1320, 9000)] == ["45 s", "1.7 min", "22 min", "2.5 h"]


@pytest.mark.parametrize(
    ("a", "b", "said"),
    [
        ("K", "2", "A wins after 1 round: B loses their last card."),
        ("5 2 3", "5 2 9", "B wins after 1 round: A loses their last cards in a war."),
        ("5 2", "5 2 9", "B wins after 1 round: A has too few cards for a full war."),
        ("5", "5", "It is a draw after 1 round: a war could not be finished."),
    ],
)
def test_endings_in_words(a, b, said):
    assert tell_ending(Playback(rules_of(Scenario(a_hand=a, b_hand=b)), 0, 0)) == said


def test_the_description_tells_every_setting():
    scenario = Scenario(
        ranks=9, jokers=1, a_aces=2, b_holds="K", low_beats_high=True, max_rounds=50
    )
    parts = [
        "37 cards",
        "6 to ace",
        "1 joker",
        "19 to A",
        "A gets exactly 2 of the aces",
        "B gets at least K",
        "6 beats ace",
        "50 rounds",
    ]
    assert [part for part in parts if part not in describe(scenario)] == []


def test_the_description_tells_the_house_rules():
    scenario = Scenario(
        deck="2-10x4 Ax6",
        cards_down="rank",
        pickup="low-first",
        at_limit="most-cards",
        max_rounds=9,
    )
    parts = [
        "42 cards (4 each of 2 to 10, 6 × ace)",
        "tied card is worth",
        "lowest first",
        "after 9 rounds, whoever holds",
    ]
    assert [part for part in parts if part not in describe(scenario)] == []


@pytest.mark.parametrize(
    ("a", "said"),
    [
        ("K Q 2", "A wins after 2 rounds, the limit, by 5 cards to 1."),
        ("K 2 2", "It is a draw after 2 rounds, the limit: each holds 3 cards."),
    ],
)
def test_endings_at_the_limit_in_words(a, said):
    scenario = Scenario(a_hand=a, b_hand="3 4 5", max_rounds=2, at_limit="most-cards")
    assert tell_ending(Playback(rules_of(scenario), 0, 0)) == said


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"players": 3}, "dealt to 3 players as 18, 17 and 17; "),
        ({"players": 4}, "dealt 13 each to 4 players; "),
        ({"players": 4}, "; only those who tie go to war; "),
        ({"players": 4, "war_players": "all"}, "; everyone joins in a war; "),
        ({"players": 3, "b_pickup": "low-first"}, "in random order, the others lowest first."),
        ({"hands": "A K / 2 / 3"}, "An exact deal of A K against 2 against 3; "),
    ],
)
def test_a_game_of_many_is_described_as_one(settings, words):
    assert words in describe(Scenario(**settings))

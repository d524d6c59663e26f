"""Sentences and figures at the edges, where they were once false."""

import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pages.reading import sheet
from tests.pages.test_clock import BEAT
from warsim import PRESETS, Estimate, Scenario, replay, simulate
from warsim._api.results import run_of
from warsim._engine.results.estimate import share_estimate
from warsim._figures.table import VARIANCE
from warsim._pages.common.blocks import Scene, Step, Table, find
from warsim._words.narration import tell_round
from warsim._words.numbers import number, percent


@pytest.mark.parametrize("preset", ["fair", "aces", "classroom"])
def test_the_variances_interval_covers_from_the_number_of_games_at_which_it_is_shown(preset):
    whole, dice = run_of(simulate(PRESETS[preset], games=200_000)), np.random.default_rng(0)
    tally, games = whole.tally, VARIANCE.fewest_for_range
    shares = tally.counts.ravel() / tally.counts.sum()

    def covers():
        counts = dice.multinomial(games, shares).reshape(tally.counts.shape)
        _, low, high = VARIANCE.shown(
            replace(whole, tally=replace(tally, games=games, counts=counts))
        )
        return low <= whole.lengths.variance <= high

    assert 0.92 <= np.mean([covers() for _ in range(600)]) <= 0.98


def test_with_fewer_games_only_the_file_has_the_variances_interval():
    page = sheet("/?games=30")
    assert page.tile("Variance")[1] == ""
    assert "95%" not in re.search("Variance.*", repr(simulate(Scenario(), games=30)))[0]
    assert next(row for row in page.csv("figures") if row["figure"] == "variance")["value_low"]


def test_real_cards_does_not_call_its_own_example_unusual():
    texts = [sheet(f"/real_cards?preset=classroom&games=2000&seed={n}").text for n in range(40)]
    assert not any("unusual for these rules" in text for text in texts)
    assert any("luck has put it outside" in text for text in texts)


@pytest.mark.parametrize("short", ["forfeit", "last-up", "reuse"])
def test_a_round_is_told_with_all_its_ties_and_no_war_is_won_against_nobody(short):
    scenario, times = Scenario(players=4, ranks=3, short=short), {"twice": 2, "": 1}
    wars = [turn for game in range(40) for turn in replay(scenario, game=game) if turn.wars]
    for turn in (turn for turn in wars if sum(map(bool, turn.laid)) > 2):
        told, last = tell_round(turn), turn.ties[-1]
        counts = re.findall(r"\btie\b ?(twice|\d+|)", told)
        assert sum(times.get(count) or int(count) for count in counts) == turn.wars
        assert len(re.findall(r"\btie (next|\w+ more)", told)) == len(counts) - 1
        assert "wins a" not in told or len(last.fighters) - len(last.gave_up) > 1


@pytest.mark.parametrize("query", ["ranks=2", "ranks=2&suits=1", "ranks=3&suits=1", "ranks=5"])
def test_the_lesson_never_hands_out_more_cards_than_there_are(query):
    page = sheet(f"/parity?{query}&games=50")
    steer = next(scene for scene in page.all(Scene) if scene.kind == "steer").props
    assert steer["start"] <= max(steer["moves"]) < page.run.rules.deck.size


def test_under_short_draw_the_lesson_counts_draws_as_short_wars():
    page = sheet("/parity?short=draw&games=500")
    rows = {row[0].text: row[1:] for row in next(find(Table, [page.all(Step)[6]])).rows}
    (short,) = (cells for name, cells in rows.items() if "Too few cards" in name)
    assert sum(int(cell.text) for cell in short) == page.run.draws > 0


@given(st.sampled_from([200, 2000, 20_000, 100_000]), st.floats(0.01, 0.99))
def test_two_shares_of_a_whole_add_up(games, share):
    part = round(share * games)
    shown = (percent(share_estimate(count, games)) for count in (part, games - part))
    assert sum(float(text[:-1]) for text in shown) == pytest.approx(100)


def test_the_clock_names_no_round_before_a_hand_can_run_out():
    assert "in round 13, 17, 21, 25 and so on" in sheet("/parity?players=4&games=500").text
    no_ties = sheet("/parity?players=4&ranks=52&suits=1&games=500")
    assert "out in round 13, 17, 21, 25 and so on in 100%" in no_ties.headline


def test_the_clock_draws_no_verdict_from_a_few_games():
    text = sheet("/parity?players=4&ranks=52&suits=1&games=3").text
    verdicts = ("Luck alone", BEAT)
    assert "It takes more games" in text
    assert not any(words in text for words in verdicts)
    with_enough = sheet("/parity?players=4&ranks=52&suits=1&games=500").text
    assert all(words in with_enough for words in verdicts)


def test_an_exact_figure_has_no_idle_zeros():
    assert [number(Estimate(x)) for x in (0.05, 2.5, 1 / 3, 0)] == ["0.05", "2.5", "0.333", "0"]

"""A class's chances against independent calculations, and its verdicts against drawn classes."""

from itertools import product

import numpy as np
import pytest
from scipy import stats

from warsim import PRESETS, game_table
from warsim._engine.game.scenario import rules_of
from warsim._engine.results.lengths import Lengths
from warsim._engine.running.simulation import play_run
from warsim._pages.common.page import findings_of
from warsim._pages.real_cards.running_share import RunningShareStudy
from warsim._pages.real_cards.verdict import (
    RARE,
    Verdict,
    binomial,
    two_sided_p_value,
    usual_average,
    usual_count,
)

CLASSROOM = PRESETS["classroom"]


@pytest.fixture(scope="module")
def computer():
    return play_run(rules_of(CLASSROOM), 100_000, 0).lengths


@pytest.fixture(scope="module")
def played():
    """Other games than the computer's own."""
    return game_table(CLASSROOM, games=400_000, seed=1)["length"].to_numpy()


def called_unusual(classes, computer):
    """The usual ranges depend on a class's size alone, so one verdict's serve for all."""
    first = Verdict(tuple(classes[0].tolist()), computer)
    unusual = [
        not (first.usual_odd.contains(odd) and first.usual_average.contains(total / first.games))
        for odd, total in zip((classes % 2).sum(axis=1), classes.sum(axis=1), strict=True)
    ]
    assert unusual[:40] == [not Verdict(tuple(c), computer).is_usual for c in classes[:40].tolist()]
    return np.mean(unusual)


@pytest.mark.parametrize("games", [1, 7, 20, 1000])
@pytest.mark.parametrize("chance", [0, 0.167, 0.5, 1])
def test_the_binomial_is_scipys(games, chance):
    assert binomial(games, chance) == pytest.approx(
        stats.binom.pmf(range(games + 1), games, chance)
    )


@pytest.mark.parametrize(("games", "even"), [(20, 16), (20, 4), (20, 10), (11, 11), (1000, 560)])
def test_lopsidedness_is_the_two_sided_binomial_test(games, even):
    assert two_sided_p_value(games, even) == pytest.approx(stats.binomtest(even, games).pvalue)


def test_the_usual_counts_are_the_binomials_middle():
    assert usual_count(binomial(200, 0.3), 0.05)[:2] == stats.binom.interval(0.95, 200, 0.3)


def test_the_usual_average_agrees_with_listing_every_class():
    values, counts = [3, 4, 9, 30], [2, 3, 1, 1]
    lengths = Lengths(np.array(values), np.array([[count, 0, 0] for count in counts]))
    averages = np.mean(list(product(np.repeat(values, counts), repeat=5)), axis=1)
    low, high, outside = usual_average(lengths, 5, 0.1)
    assert [low, high] == pytest.approx(np.quantile(averages, [0.05, 0.95], method="inverted_cdf"))
    assert outside == pytest.approx(np.mean((averages < low) | (averages > high)))


def test_a_large_class_of_long_games_nears_the_bell_curve():
    lengths = play_run(rules_of(PRESETS["fair"]), 2000, 0).lengths
    bell = stats.norm.interval(0.95, lengths.mean, (lengths.variance / 1000) ** 0.5)
    assert usual_average(lengths, 1000, 0.05)[:2] == pytest.approx(bell, abs=1)


@pytest.mark.parametrize("size", [10, 20, 50, 200])
def test_about_one_true_class_in_twenty_is_called_unusual(size, computer, played):
    classes = played.reshape(-1, size)
    luck = 3 * (RARE * (1 - RARE) / len(classes)) ** 0.5
    assert 0.04 - luck < called_unusual(classes, computer) < RARE + luck


def test_leaving_out_the_last_round_is_noticed(computer, played):
    assert called_unusual(played[:40_000].reshape(-1, 20) - 1, computer) > 0.99


@pytest.mark.parametrize("size", [10, 20, 100])
def test_at_most_one_fair_coin_in_twenty_is_said_to_be_no_luck(size):
    evens = np.random.default_rng(0).binomial(size, 0.5, 20_000)
    is_rare = np.array([two_sided_p_value(size, even) < RARE for even in range(size + 1)])
    assert 0.015 < is_rare[evens].mean() <= RARE


def test_the_odd_share_settles_on_the_runs_own(computer):
    example, points = findings_of(RunningShareStudy(rules_of(CLASSROOM), 100_000, 0, 10**8))
    lengths = game_table(CLASSROOM)["length"]
    assert example == tuple(lengths[:20])
    assert [point.odd for point in points] == [(lengths[: p.games] % 2).sum() for p in points]
    assert (points[0].games, *points[-1][:2]) == (1, 100_000, computer.odd)
    for games, _, low, high in points:
        exact = stats.binom.interval(0.95, games, computer.odd_share)
        assert [low * games, high * games] == pytest.approx(exact, abs=1)

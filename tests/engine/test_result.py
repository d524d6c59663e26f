import json
import statistics

import pytest
from scipy.stats import binomtest

from warsim import Scenario, SettingError, replay, simulate

SMALL = Scenario(ranks=4, max_rounds=40)


@pytest.fixture(scope="module")
def result():
    return simulate(SMALL, games=500)


@pytest.fixture(scope="module")
def lengths():
    games = [replay(SMALL, game=n) for n in range(500)]
    return sorted(game.length for game in games if game.outcome != "unfinished")


def test_figures_are_over_the_games_that_ended(result, lengths):
    assert 0 < result.unfinished == 500 - len(lengths)
    assert result.mean == pytest.approx(statistics.mean(lengths))
    assert result.variance == pytest.approx(statistics.pvariance(lengths))
    assert result.median == statistics.median_low(lengths)
    assert result.mode == min(statistics.multimode(lengths))
    assert result.odd_share == sum(n % 2 for n in lengths) / len(lengths)
    assert (result.quantile(0), result.quantile(1)) == (lengths[0], lengths[-1])


def test_a_quantile_is_not_thrown_by_binary_fractions():
    result = simulate(Scenario(), games=100)
    assert result.quantile(0.07) == sorted(replay(Scenario(), game=n).length for n in range(100))[6]


def test_rates_have_wilson_intervals_over_all_games(result):
    wilson = binomtest(result.a_wins, 500).proportion_ci(method="wilson")
    assert result.estimate("a_wins") == pytest.approx((result.a_wins / 500, *wilson))


def test_the_interval_for_the_mean_covers_the_truth_95_times_in_100():
    walk = Scenario(ranks=10, suits=1)
    means = [simulate(walk, games=1000, seed=seed).estimate("mean") for seed in range(400)]
    assert 365 <= sum(mean.low <= 5 * 5 <= mean.high for mean in means) <= 393


def test_no_ended_game_gives_nulls():
    data = simulate(Scenario(max_rounds=1), games=5).to_dict()
    figures = ["mean", "variance", "median", "mode", "odd_share", "wars_per_game"]
    assert [data[name] for name in figures] == [None] * 6
    assert (data["unfinished"], data["lengths"]) == (5, {})


def test_the_dict_is_plain_json(result):
    data = result.to_dict()
    assert json.loads(json.dumps(data, allow_nan=False)) == data
    assert sum(data[k] for k in ("a_wins", "b_wins", "draws", "cycles", "unfinished")) == 500


def test_notebook_views(result):
    assert dict(result.to_frame()[["length", "games"]].values) == result.lengths
    assert "500 games, seed 0" in repr(result)
    assert "<th>Unfinished</th>" in result._repr_html_()


def test_bad_questions_are_refused(result):
    with pytest.raises(SettingError, match="share=50"):
        result.quantile(50)
    with pytest.raises(SettingError, match="figure=wins"):
        result.estimate("wins")

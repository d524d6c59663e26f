"""The theory's curve of lengths, its gap from a run, and the half-life of long games."""

from math import cos, erf, exp, log, pi, sqrt

import numpy as np
import pytest

from warsim import PRESETS, Scenario, simulate
from warsim._api.results import run_of
from warsim._figures.curve import Curve, Obstacle, Verdict, fit_curve
from warsim._pages.length.chart import ruin_law
from warsim.charts import length_figure

FITS, MISSES = Verdict.FITS, Verdict.MISSES


def fit_of(scenario, games):
    return fit_curve(run_of(simulate(scenario, games=games)))


@pytest.mark.parametrize(("a", "b"), [(50, 50), (30, 71), (80, 20)])
def test_the_curve_is_the_exact_distribution_of_a_walk_with_no_ties(a, b):
    rounds = np.arange(1, 20_000)
    won_after = [a / (a + b), b / (a + b)] - ruin_law(a, b, 20_000).cumsum(axis=0)
    exact = (won_after[:-1] + won_after[1:]) / 2
    curve = np.transpose(Curve(a * b, a / (a + b)).won_after(rounds + 1))
    assert np.abs(curve - exact).max() < 0.3 / min(a, b) ** 2


def test_equal_hands_have_the_closed_forms():
    curve = Curve(187)
    assert curve.median == pytest.approx(0.7575 * 187, rel=1e-4)
    assert curve.variance == pytest.approx(2 * 187**2 / 3)
    assert curve.peak == pytest.approx(187 / 3, rel=1e-3)


@pytest.mark.parametrize("a_share", [0.5, 0.42, 0.3, 0.9, 0.05])
def test_the_figures_are_those_of_the_series(a_share):
    curve = Curve(100, a_share)
    rounds = np.append(0, np.geomspace(0.01, 20_000, 30_000))
    longer = curve.longer_than(rounds)
    assert np.trapezoid(longer, rounds) == pytest.approx(100, rel=1e-5)
    second_moment = np.trapezoid(2 * rounds * longer, rounds)
    assert second_moment - 100**2 == pytest.approx(curve.variance, rel=1e-5)
    assert curve.longer_than(curve.median) == pytest.approx(0.5, abs=1e-5)
    assert rounds[np.gradient(longer, rounds).argmin()] == pytest.approx(curve.peak, rel=2e-3)


@pytest.mark.parametrize("a_share", [0.5, 0.1, 1 / 512])
def test_short_games_agree_with_a_series_of_very_many_terms(a_share):
    rounds, k = np.geomspace(1, 1e6, 40), np.arange(1, 200_000, 2)[:, None]
    decay = np.exp(-((k * pi) ** 2) * a_share * (1 - a_share) * rounds / 2e5)
    series = 4 / pi * (np.sin(k * pi * a_share) / k * decay).sum(axis=0)
    assert Curve(1e5, a_share).longer_than(rounds) == pytest.approx(series, abs=1e-12)


@pytest.mark.filterwarnings("error")
def test_the_ends_of_the_curve():
    assert Curve(1e7).longer_than([-1, 0, 1]).tolist() == [1, 1, 1]
    assert Curve(999, 0.001).longer_than(1) == pytest.approx(erf(1 / sqrt(2)))
    far, beyond_floats = Curve(10).longer_than([5_000, 1e8])
    assert far / (4 / pi * exp(-(pi**2) * 500 / 8)) == pytest.approx(1)
    assert beyond_floats == 0


@pytest.mark.parametrize("scenario", [PRESETS["classroom"], Scenario(a_cards=7)], ids=repr)
@pytest.mark.parametrize("games", [1, 7, 2_000])
def test_the_gap_is_the_largest_over_all_rounds(scenario, games):
    fit = fit_of(scenario, games)
    lengths = np.repeat(fit.lengths.values, fit.lengths.counts)
    longer = np.array([(lengths > n).mean() for n in range(2 * lengths.max() + 2)])
    gaps = (longer[:-1] + longer[1:]) / 2 - fit.curve.longer_than(np.arange(1, len(longer)))
    assert fit.gap == pytest.approx(np.abs(gaps).max())


@pytest.mark.parametrize(
    ("scenario", "verdict"),
    [
        *((PRESETS[name], FITS) for name in PRESETS if name != "aces"),
        *((Scenario(a_cards=cards), FITS) for cards in (10, 20)),
        *((Scenario(cards_down=down), FITS) for down in (0, 3)),
        (Scenario(pickup="won-pile"), FITS),
        (Scenario(ranks=9), FITS),
        (Scenario(suits=8), FITS),
        (Scenario(jokers=2), FITS),
        (Scenario(cards_down=10), MISSES),
        (Scenario(pickup="winner-first"), MISSES),
        (Scenario(pickup="high-first"), MISSES),
        (Scenario(a_aces=4), MISSES),
        (Scenario(ranks=4), MISSES),
    ],
    ids=repr,
)
def test_which_games_the_curve_fits(scenario, verdict):
    assert fit_of(scenario, 30_000).verdict is verdict


def test_a_gap_that_chance_could_explain_gives_no_verdict():
    fit = fit_of(Scenario(ranks=4), 500)
    assert 0.02 < fit.gap < 0.02 + 1.36 / sqrt(500)
    assert fit.verdict is Verdict.TOO_FEW_GAMES


@pytest.mark.parametrize(
    ("scenario", "obstacle"),
    [
        (Scenario(players=3), Obstacle.MORE_PLAYERS),
        (PRESETS["aces"], Obstacle.GIVEN_HAND),
        (Scenario(a_hand="2 5 9", b_hand="3 4 K"), Obstacle.GIVEN_HAND),
        (Scenario(pickup="a-first"), Obstacle.ENDLESS_GAMES),
        (Scenario(max_rounds=500), Obstacle.CUT_OFF_GAMES),
        (Scenario(max_rounds=500, at_limit="most-cards"), Obstacle.CUT_OFF_GAMES),
    ],
    ids=repr,
)
def test_where_the_curve_does_not_apply_a_figure_says_so_and_draws_none(scenario, obstacle):
    result = simulate(scenario, games=100)
    assert fit_curve(run_of(result)) is obstacle
    for drawn in (result, {"Mine": result}):
        figure = length_figure(drawn, curve=True)
        assert len(figure.data) == len(length_figure(drawn).data)
        assert "does not apply" in figure.layout.title.text


@pytest.fixture(scope="module", params=[{}, {"jokers": 1, "a_cards": 12}], ids=str)
def many_games(request):
    """In the second, the loser decides the parity, so odd and even lengths differ in shape."""
    return simulate(Scenario(ranks=9, **request.param), games=200_000)


@pytest.mark.parametrize("split", ["parity", "winner"])
@pytest.mark.parametrize(("view", "width"), [("exactly", 2), ("exactly", 50), ("at-least", 1)])
def test_each_series_has_its_own_curve(many_games, split, view, width):
    traces = length_figure(many_games, curve=True, view=view, split=split, bin=width).data
    games, curves = traces[: len(traces) // 2], traces[len(traces) // 2 :]
    assert [curve.showlegend for curve in curves] == [True] + [False] * (len(curves) - 1)
    for series in games:
        total = np.cumsum if view == "exactly" else np.asarray
        assert min(np.abs(total(series.y - curve.y)).max() for curve in curves) < 0.02


def test_bars_of_one_round_get_a_curve_for_each_parity(many_games):
    even, odd, *curves = length_figure(many_games, curve=True, bin=1).data
    for bars, curve in zip((even, odd), curves, strict=True):
        assert bars.x.tolist() == curve.x.tolist()
        assert np.abs(np.cumsum(bars.y - curve.y)).max() < 0.02


def test_several_results_each_get_their_curve():
    results = {str(ranks): simulate(Scenario(ranks=ranks), games=20_000) for ranks in (8, 10)}
    small, large, *curves = length_figure(results, curve=True, view="at-least").data
    for games, curve in zip((small, large), curves, strict=True):
        assert np.abs(games.y - curve.y).max() < 0.02


@pytest.mark.parametrize(
    "settings", [{}, {"a_cards": 2}, {"max_rounds": 131}], ids=["equal", "unequal", "cut off"]
)
def test_the_half_lifes_interval_covers_the_walks_own_in_95_of_100_runs(settings):
    scenario, exact = Scenario(ranks=16, suits=1, **settings), log(0.5) / log(cos(pi / 16))
    runs = (simulate(scenario, games=3_000, seed=seed, threads=1) for seed in range(300))
    covered = [low < exact < high for _, low, high in (run.half_life for run in runs)]
    assert np.mean(covered) == pytest.approx(0.95, abs=3 * sqrt(0.95 * 0.05 / 300))


@pytest.mark.parametrize(
    ("scenario", "games"),
    [
        (Scenario(), 150),
        (Scenario(max_rounds=300), 20_000),
        (Scenario(pickup="a-first", max_rounds=3000), 20_000),
        (Scenario(a_hand="2 5 9", b_hand="3 4 K", pickup="high-first"), 1_000),
    ],
    ids=["few games", "cut off early", "another shape", "one game"],
)
def test_no_half_life_is_measured_without_a_straight_tail(scenario, games):
    assert simulate(scenario, games=games).half_life is None

"""Compare with `unit=averages`."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, sheet, views
from tests.strategies import ANY_PLAYERS, scenarios
from warsim._figures.curve import Curve, CurveFit, Verdict, fit_curve
from warsim._input.links import Link
from warsim._pages.common.blocks import Chart, Go

AVERAGES = "/compare?unit=averages&games=20000"
CURVE = "Theory's curve"


def distance(line, other):
    return np.abs(line["y"] - np.interp(line["x"], other["x"], other["y"])).max()


def test_game_length_links_to_decks_that_fall_on_one_curve():
    (button,) = (go for go in sheet("/?games=100").all(Go) if go.page == "compare")
    page = Sheet(Link(sheet("/?games=100").link.scenario, 20_000, page="compare", view=button.view))
    assert page.headline == (
        "The theory's curve fits “6 ranks” up to “16 ranks”, but not “4 ranks”."
    )
    means = [run.lengths.mean for run in page.results.runs.values()]
    assert max(means) > 10 * min(means)
    assert [trace["name"] for trace in page.all(Chart)[0].plot["data"]].count(CURVE) == 1
    for ranks in (9, 13, 16):
        assert distance(page.traces[f"{ranks} ranks"], page.traces[CURVE]) < 0.012
    assert distance(page.traces["4 ranks"], page.traces[CURVE]) > 0.012
    for run in page.results.runs.values():
        assert f"{fit_curve(run).gap:.3f} for “{len(run.rules.deck.ranks)} ranks”" in page.text


@pytest.mark.parametrize("width", ["auto", 10])
def test_a_height_is_the_share_of_games_in_a_tenth_of_an_average(width):
    for trace in sheet(f"{AVERAGES}&vary=suits&log=true&bin={width}").traces.values():
        step = trace["x"][1] - trace["x"][0]
        assert np.nansum(trace["y"]) * step / 0.1 == pytest.approx(1, abs=0.001)


def test_the_band_is_the_curve_with_an_average_of_one():
    band = sheet(f"{AVERAGES}&vary=ranks&view=at-least").traces[CURVE]
    assert band["y"] == pytest.approx(Curve(1).longer_than(band["x"]), abs=0.001)


def test_unequal_hands_get_curves_of_their_own():
    traces = sheet(f"{AVERAGES}&vary=a-cards&view=at-least").all(Chart)[0].plot["data"]
    bands = [trace for trace in traces if trace["name"] == CURVE]
    assert [band["showlegend"] for band in bands] == [True, False, False]


@pytest.mark.parametrize(
    ("query", "headline", "note"),
    [
        ("vary=jokers", "these all fit the theory's curve.", "wide grey band"),
        ("vary=players", "fits “2 players”.", "does not apply to more than two players: “3"),
        ("vary=pickup", ", but not “", "does not apply where some games never end"),
        ("vary=jokers&max_rounds=300", "does not apply to any", "round limit cuts games off"),
        ("vary=jokers&a_aces=4", "does not fit “", "Its gap from the games is"),
    ],
)
def test_the_headline_says_which_agree(query, headline, note):
    page = sheet(f"{AVERAGES}&{query}")
    assert headline in page.headline
    assert note in page.text


def test_one_figure_stays_in_rounds():
    address = "/compare?games=500&plot=mean"
    assert sheet(f"{address}&unit=averages").text == sheet(address).text


@settings(max_examples=25)
@given(scenarios(200, ANY_PLAYERS), views("compare"), st.sampled_from([1, 40, 1200]))
def test_the_band_is_drawn_and_a_fit_claimed_only_where_the_runs_show_it(scenario, view, games):
    view |= {"plot": "lengths", "unit": "averages"}
    page = Sheet(Link(scenario, games, page="compare", view=view))
    if view["vary"] == "pinned" or not page.all(Chart):
        return
    fits = [fit for fit in map(fit_curve, page.results.runs.values()) if isinstance(fit, CurveFit)]
    assert (CURVE in page.traces) == ("grey band" in page.text) == bool(fits)
    claims_a_fit = page.headline.startswith(("The theory's curve fits", "Measured"))
    assert claims_a_fit == any(fit.verdict is Verdict.FITS for fit in fits)

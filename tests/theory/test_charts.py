import tomllib

import numpy as np
import pytest
from hypothesis import given, settings

from tests.serving import ROOT
from tests.strategies import ANY_PLAYERS, scenarios
from warsim import PRESETS, Scenario, SettingError, simulate
from warsim._api.results import run_of
from warsim._figures.bins import choose_bins
from warsim._pages.common.chart_style import COLOURS, INK, VARIANT_LINES
from warsim.charts import length_figure


@given(scenarios(players=ANY_PLAYERS))
def test_bins_are_one_round_wide_or_even_and_lose_no_game(scenario):
    result = simulate(scenario, games=50)
    bins = choose_bins([run_of(result)], covering=1, about=14)
    assert bins.width == 1 or bins.width % 2 == 0
    assert bins.number <= 14
    assert (
        bins.add_up(run_of(result).played_out.values, run_of(result).played_out.counts).sum()
        == result.ended - run_of(result).at_limit
    )


@pytest.mark.parametrize("width", ["auto", 1, 2, 500])
def test_the_series_add_up_to_the_parities_shares(width):
    result = simulate(Scenario(), games=20_000)
    even, odd, *_ = length_figure(result, log=True, bin=width).data
    assert (even.marker.color, odd.marker.color) == (COLOURS["even"], COLOURS["odd"])
    assert np.nansum(odd.y) == pytest.approx(result.odd_share)
    assert np.nansum(even.y) == pytest.approx(1 - result.odd_share)


def test_bars_of_single_rounds_do_not_cover_each_other():
    bars = length_figure(simulate(Scenario(ranks=4, suits=2), games=1000), bin=1).data
    assert [(bar.type, bar.width < 1) for bar in bars] == [("bar", True)] * 2


def test_the_exact_law_is_in_the_legend_when_all_games_are_odd():
    traces = length_figure(simulate(Scenario(ranks=6, suits=1), games=100)).data
    assert [(t.showlegend, len(t.x) > 0) for t in traces if "ruin" in t.name] == [(True, True)]


def test_at_least_counts_endless_games():
    result = simulate(Scenario(pickup="a-first"), games=1000)
    everything = length_figure(result, view="at-least").data[0]
    assert everything.y[0] == 1
    assert everything.y[-1] == pytest.approx(result.cycles / 1000, abs=0.005)


@pytest.mark.parametrize("split", ["parity", "winner"])
@pytest.mark.parametrize("width", [1, 40])
def test_the_model_lines_lie_on_the_games(split, width):
    result = simulate(PRESETS["continuous"], games=400_000)
    games, *others = length_figure(result, split=split, log=True, bin=width).data
    for name in ("Gambler", "Fitted"):
        line = next(trace for trace in others if trace.name.startswith(name))
        seen, model = (dict(zip(t.x, t.y, strict=True)) for t in (games, line))
        shared = [x for x in model if 500 < x < 700 and seen.get(x, 0) > 0]
        assert sum(map(seen.get, shared)) == pytest.approx(sum(map(model.get, shared)), rel=0.03)


@settings(max_examples=25)
@given(scenarios(players=ANY_PLAYERS))
def test_every_view_draws_any_scenario_with_titled_axes(scenario):
    result = simulate(scenario, games=300)
    for view, split, log in (("exactly", "winner", True), ("at-least", "parity", True)):
        layout = length_figure(result, view=view, split=split, log=log).layout
        assert "rounds" in layout.xaxis.title.text
        assert "How many" in layout.yaxis.title.text


def test_an_odd_bin_width_is_refused():
    with pytest.raises(SettingError, match=r"bin=3.*even number"):
        length_figure(simulate(Scenario(), games=1), bin=3)


def luminance(colour):
    """As WCAG defines it."""
    levels = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_colour_stands_out_from_the_page(theme):
    config = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())
    page = luminance(config["theme"][theme]["backgroundColor"])
    for colour in {*COLOURS.values(), *(line["color"] for line in VARIANT_LINES)} - {INK}:
        darker, lighter = sorted([page, luminance(colour)])
        assert (lighter + 0.05) / (darker + 0.05) >= 3, colour

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.content.reading import Sheet, sheet
from tests.strategies import scenarios
from warsim import PRESETS, Scenario, simulate
from warsim._content.variants import runs_by_label, varying
from warsim._input.links import Link
from warsim._input.pages import VARY


@settings(max_examples=150)
@given(scenarios(), st.sampled_from(list(VARY.kind.options)), st.sampled_from([1, 5, 200]))
def test_the_headline_holds_against_the_table(scenario, vary, games):
    page = Sheet(Link(scenario, games, page="compare", view={"vary": vary}))
    family = varying(scenario, vary)
    runs, said = runs_by_label(family, page.results), page.headline
    share = 0.5 if "mostly end" in said else 0
    means = {k: run.lengths.mean for k, run in runs.items() if run.ended > share * run.games}
    named = re.findall("“(.*?)”", said)

    assert ("No game ends" in said) == (not means)
    assert "always" not in said
    if named:
        assert means[named[0]] == min(means.values())
        assert ("never end" in said) == (runs[named[0]].cycles > 0)
        assert ("still going" in said) == (runs[named[0]].unfinished > 0)
    if "gives the shortest" in said:
        assert sorted(means.values())[1] > means[named[0]]
    if "tie for" in said:
        assert len({means[label] for label in named}) == 1
    if "equally long" in said or "same results" in said:
        assert len(set(means.values())) == 1
        outcomes = {(run.a_wins, run.b_wins, run.draws, run.cycles) for run in runs.values()}
        assert len(outcomes) == 1 or "same results" not in said
    left_out = " ".join(re.findall("Left out.*", page.text))
    assert all(f"“{v.label}”" in left_out for v in family if v.label not in means)


def test_the_shortest_is_named_though_a_few_of_its_games_never_end():
    said = sheet("/compare?pickup=newest-first&vary=suits&games=20000").headline
    assert said == (
        "Of those whose games mostly end, “2 suits” gives the shortest games: "
        "84.8 rounds on average, though about 1 game in 500 never ends."
    )


def test_games_that_were_cut_off_are_not_called_endless():
    page = sheet("/compare?vary=cards-down&max_rounds=1500&games=2000")
    assert "never" not in page.headline
    assert "Some were stopped at the round limit: “0 down”" in page.text


@pytest.mark.parametrize(
    ("query", "said"),
    [
        (
            "vary=short&a_hand=5&b_hand=5+A+3",
            "They end differently, but take equally long: 1 round",
        ),
        ("vary=cards-down&suits=1", "They all give the same results"),
        ("vary=jokers&games=3", "too close to call"),
        ("vary=pickup", "“Highest first” gives the shortest games"),
    ],
)
def test_headlines(query, said):
    assert said in sheet(f"/compare?{query}" + ("" if "games" in query else "&games=2000")).headline


def test_the_table_and_its_file_hold_the_engines_figures():
    page, aces = sheet("/compare?games=5000"), simulate(PRESETS["aces"], games=5000)
    row = page.csv("compare")[1]
    for column, figure in {
        "a_win_rate": "a_wins",
        "b_win_rate": "b_wins",
        "mean": "mean",
        "odd_share": "odd_share",
    }.items():
        assert [float(row[column + end]) for end in ("", "_low", "_high")] == list(
            aces.estimate(figure)
        )
    assert int(row["median_low"]) < int(row["median"]) == aces.median < int(row["median_high"])
    shown = [cell.text for cell in page.table["Four aces"].values()]
    rates = (aces.odd_share, aces.a_wins / 5000, aces.b_wins / 5000)
    assert shown == [f"{aces.mean:.0f}", str(aces.median), *(f"{rate:.0%}" for rate in rates)]


def test_four_aces_against_the_fair_deal_with_odd_and_even_apart():
    traces = sheet("/compare?split=parity&bin=1&games=5000").traces
    lengths = simulate(PRESETS["aces"], games=5000).lengths
    assert list(traces) == [
        "Fair deal, even",
        "Fair deal, odd",
        "Four aces, even",
        "Four aces, odd",
    ]
    odd = traces["Four aces, odd"]
    assert all(
        n % 2 and share == lengths.get(n, 0) / 5000
        for n, share in zip(odd["x"], odd["y"], strict=True)
    )


def test_minutes():
    page, mean = (
        sheet("/compare?unit=minutes&seconds=6&games=5000"),
        simulate(Scenario(), games=5000).mean,
    )
    assert page.table["Fair deal (as set)"]["Average minutes"].text == f"{mean / 10:.1f}"
    assert float(page.csv("compare")[0]["mean_minutes"]) == pytest.approx(mean / 10)
    in_rounds = sheet("/compare?games=5000").traces["Fair deal"]["x"]
    assert page.traces["Fair deal"]["x"] == pytest.approx(in_rounds / 10)


def test_a_deal_that_does_not_fit_says_why():
    page = sheet("/compare?suits=2&games=100")
    assert "A can hold 0 to 2" in page.table["Four aces"]["Average rounds"].note
    assert "0 to 2" in page.csv("compare")[1]["problem"]


def test_typed_cards_are_not_swapped_for_the_standard_deck_in_silence():
    assert "typed cards are set aside" in sheet("/compare?deck=2-10x4+Ax6&vary=ranks&games=10").text
    assert "set aside" not in sheet("/compare?deck=2-10x4+Ax6&vary=short&games=10").text

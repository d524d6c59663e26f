"""A sweep's rows are `simulate`'s results, and any long call can show its progress."""

from dataclasses import replace
from itertools import count

import numpy as np
import pytest

from warsim import PRESETS, Scenario, SettingError, census, game_table, simulate, sweep


def test_each_row_is_what_simulate_gives():
    base = PRESETS["drunkard"]
    table = sweep(base, {"cards_down": np.arange(2), "players": [2, 3]}, games=500, seed=4)
    assert list(table)[:6] == ["cards_down", "players", "games", "mean", "median", "odd_share"]
    assert table[["cards_down", "players"]].values.tolist() == [[0, 2], [0, 3], [1, 2], [1, 3]]
    assert table.c_win_rate.isna().tolist() == [True, False, True, False]
    for row in table.to_dict("records"):
        scenario = replace(base, cards_down=row["cards_down"], players=row["players"])
        result = simulate(scenario, games=500, seed=4)
        for name in ("games", "median", "draws", "wars_per_game", "cards_laid_per_game"):
            assert row[name] == getattr(result, name)
        rates = {f"{seat}_win_rate": f"{seat}_wins" for seat in result.wins}
        for name, figure in (rates | {"mean": "mean", "odd_share": "odd_share"}).items():
            assert (row[name], row[f"{name}_low"], row[f"{name}_high"]) == result.estimate(figure)


def test_a_combination_that_cannot_be_dealt_keeps_its_row():
    table = sweep(Scenario(a_cards=20), {"ranks": [4, 9], "pickup": "won-pile"}, games=10)
    assert table.problem[0].startswith("a_cards=20")
    assert table.iloc[0, 2:-1].isna().all()
    assert (table.problem.isna()[1], table.games[1], table.games.dtype) == (True, 10, "Int64")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"ranks": range(2, 101), "a_cards": range(1, 200)}, "19,701 combinations"),
        ({"max_rounds": count(1)}, "over 10,000 combinations"),
        ({"card_down": [1]}, "Did you mean cards_down"),
        ({"pickup": ["a-first", "wonpile"]}, "Did you mean won-pile"),
        ({"ranks": []}, "at least one value"),
        ({}, "must map settings"),
        (["ranks"], "must map settings"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_game(settings, message):
    with pytest.raises(SettingError, match=message):
        sweep(Scenario(), settings, games=10**12)


SMALL = Scenario(ranks=3, suits=2, pickup="a-first")


@pytest.mark.parametrize(
    ("call", "label"),
    [
        (lambda **more: simulate(SMALL, games=5000, **more), "5,000 games"),
        (lambda **more: simulate(replace(SMALL, ranks=13, suits=4, hands="2/3"), **more), "games"),
        (lambda **more: game_table(SMALL, games=5000, **more), "5,000 games"),
        (lambda **more: sweep(SMALL, {"a_cards": [1, 2, 9]}, games=50, **more), "100 games"),
        (lambda **more: census(SMALL, **more), "90 deals"),
    ],
)
def test_progress_shows_a_bar_that_fills_and_only_when_asked(capsys, call, label):
    quiet = repr(call())
    assert capsys.readouterr() == ("", "")
    assert repr(call(progress=True)) == quiet
    out, bar = capsys.readouterr()
    assert (out, label in bar, "100%" in bar) == ("", True, True)


@pytest.mark.parametrize(
    ("scenario", "swept"),
    [
        (Scenario(deck="2-5x3"), {"ranks": [4, 13]}),
        (Scenario(), {"deck": ["2-5x3"], "jokers": [0, 1]}),
        (Scenario(a_hand="2 3", b_hand="4"), {"a_cards": ["half", 2]}),
    ],
)
def test_a_swept_setting_clashes_even_at_its_default(scenario, swept):
    table = sweep(scenario, swept, games=10)
    assert [list(swept)[-1] in problem for problem in table.problem] == [True, True]

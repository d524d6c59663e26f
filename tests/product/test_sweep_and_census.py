"""The commands `warsim sweep` and `warsim census`, against the functions of the same names."""

import json
import re
import shlex
from unittest.mock import Mock

import pytest

from warsim import Scenario, census, simulate, sweep
from warsim._api import censuses, sweeps
from warsim._cli import failures, main, sweeping
from warsim._input.sweeps import read_sweep

SMALL = ["--ranks=3", "--cards-down=0", "--pickup=newest-first"]


@pytest.fixture
def interrupted(monkeypatch):
    """The command's own exit would take the test's process with it."""
    for module in (failures, sweeping):
        monkeypatch.setattr(module, "exit_interrupted", Mock(side_effect=SystemExit(130)))
    return pytest.raises(SystemExit, match="130")


@pytest.mark.parametrize(
    ("word", "values"),
    [
        ("Cards-Down=0..2, rank", [0, 1, 2, "rank"]),
        ("max_rounds=1k..3k:1k,50", [1000, 2000, 3000, 50]),
        ("low_beats_high", [False, True]),
        ("war_players", ["tied", "all"]),
        ("deck=2..5x2,none", ["2-5x2", None]),
        ("a_holds=two aces,K K", ["two aces", "K K"]),
    ],
)
def test_the_values_of_a_setting(word, values):
    assert list(*read_sweep([word], sweeps.SWEEPABLE).values()) == values


def test_a_sweeps_csv_is_its_frame(warsim):
    out = warsim("sweep", "a_cards=3..9:3", "players=2,4", "--ranks=2", "--games=99", "--csv")
    frame = sweep(Scenario(ranks=2), {"a_cards": [3, 6, 9], "players": [2, 4]}, games=99)
    assert out == frame.to_csv(index=False, lineterminator="\n")


def test_a_sweeps_table_has_the_figures_or_the_problem(warsim):
    header, played, refused, *_ = warsim("sweep", "a_cards=9,60", "--games=300").splitlines()
    result = simulate(Scenario(a_cards=9), games=300)
    cells = dict(zip(re.split("  +", header), played.split(), strict=True))
    assert float(cells["Mean"]) == pytest.approx(result.mean, abs=5)
    assert (cells["Median"], cells["Odd"]) == (str(result.median), f"{result.odd_share:.0%}")
    assert cells["A wins"] == f"{result.a_wins / 300:.0%}"
    assert refused.split(maxsplit=1) == ["60", "a_cards=60: a deck of 52 cards allows 1 to 51."]


def test_ctrl_c_keeps_the_finished_rows(warsim, interrupted, monkeypatch, capsys):
    whole, extend = warsim("sweep", "ranks=2..5", "--games=20", "--csv"), sweeps.extend

    def until_the_third(run, *arguments, **options):
        if run.rules.deal.size == 16:
            raise KeyboardInterrupt
        return extend(run, *arguments, **options)

    monkeypatch.setattr(sweeps, "extend", until_the_third)
    with interrupted:
        main(["sweep", "ranks=2..5", "--games=20", "--csv"])
    out, err = capsys.readouterr()
    assert (out.splitlines(), err) == (
        whole.splitlines()[:3],
        "Partial: stopped after 2 of 4 rows.\n",
    )


def test_a_census_as_json(warsim):
    counts = json.loads(warsim("census", *SMALL, "--json"))
    assert counts == census(Scenario(ranks=3, cards_down=0, pickup="newest-first")).to_dict()
    assert (counts["games"], counts["cycles"]) == (34_650, 720)


def test_a_census_names_commands_that_replay_its_records(warsim):
    longest, endless = re.findall("  warsim (.*)", warsim("census", *SMALL))
    assert "after 37 rounds" in warsim(*shlex.split(longest))
    assert "never end" in warsim(*shlex.split(endless))


def test_an_interrupted_census_shows_no_figures(interrupted, monkeypatch, capsys):
    monkeypatch.setattr(censuses, "take_census", Mock(side_effect=KeyboardInterrupt))
    with interrupted:
        main(["census", *SMALL, "--json"])
    out, err = capsys.readouterr()
    assert (out, "not a fair sample" in err) == ("", True)

"""What `simulate` and the others give for a variant, and how they run it."""

import gc
import itertools
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from distributed import Client
from hypothesis import given, settings

from tests.engine.own_rules import FirstToThreeWars, LosersLeave, LuckyDip
from tests.serving import ROOT
from tests.strategies import ANY_PLAYERS, scenarios, seeds
from warsim import PRESETS, Game, Scenario, SettingError, game_table, replay, simulate, sweep
from warsim.charts import length_figure

SMALL = Scenario(ranks=4)


class Unchanged(Game):
    can_cycle = True


class Checked(Unchanged):
    """Every step is its own, so every check must let the standard rules through."""

    def deal(self):
        return super().deal()

    def turn_up(self, player):
        return super().turn_up(player)

    def highest(self, contest):
        return super().highest(contest)

    def war_cards(self, card, ties):
        return super().war_cards(card, ties)

    def pick_up(self, winner, laid):
        return iter(super().pick_up(winner, laid))

    def outcome(self, winner):
        return super().outcome(winner)


@settings(max_examples=80)
@given(scenarios(300, ANY_PLAYERS), seeds)
def test_a_variant_that_changes_nothing_gives_the_kernels_games(scenario, seed):
    usual = simulate(scenario, games=5, seed=seed)
    for variant in (Unchanged, Checked):
        own = simulate(scenario, games=5, seed=seed, variant=variant)
        differences = {"variant": variant.__name__, "first_exception": None, "intervals": None}
        assert own.to_dict() | {"intervals": None} == usual.to_dict() | differences
        assert own.first_out == usual.first_out


@pytest.mark.parametrize("scenario", [SMALL, Scenario(ranks=4, jokers=1, players=3, max_rounds=30)])
def test_so_do_its_table_and_its_sweep(scenario):
    for frame in (game_table, lambda *given, **more: sweep(*given, {"suits": [2, 3]}, **more)):
        own = frame(scenario, games=60, variant=Unchanged)
        assert set(own.pop("variant")) == {"Unchanged"}
        assert own.equals(frame(scenario, games=60))


def test_the_result_the_table_and_the_replays_are_the_same_games():
    result, table = (play(SMALL, games=40, variant=LuckyDip) for play in (simulate, game_table))
    games = [replay(SMALL, game=number, variant=result.variant) for number in range(40)]
    assert [(len(list(g)), g.outcome) for g in games] == [
        *zip(table.length, table.outcome, strict=True)
    ]
    assert result.lengths == table.length.value_counts().to_dict()
    assert result != simulate(SMALL, games=40, seed=1, variant=LuckyDip)


def test_a_variant_is_named_wherever_it_is_shown_or_saved():
    result, game = (
        simulate(SMALL, games=50, variant=LosersLeave),
        replay(SMALL, variant=LosersLeave),
    )
    shown = [result, result._repr_html_(), result.to_dict(), result.to_frame().to_csv(), game]
    shown += [game.to_frame().to_csv(), length_figure(result).layout.title.text]
    shown += [length_figure({"mine": result}).layout.title.text]
    assert [each for each in shown if "LosersLeave" not in str(each)] == []
    assert pickle.loads(pickle.dumps(result)).variant is LosersLeave
    assert "variant" not in f"{simulate(SMALL, games=50).to_dict()} {replay(SMALL).to_frame()}"


def test_nothing_that_needs_the_standard_rules_is_claimed():
    assert simulate(SMALL, games=99).first_exception is not None
    assert simulate(SMALL, games=99, variant=Game).first_exception is None
    no_ties = simulate(PRESETS["continuous"], games=50, variant=LosersLeave)
    assert [trace.name for trace in length_figure(no_ties).data] == ["Even", "Odd"]
    fixed = simulate(Scenario(hands="9 2 3 / 9 8 4", pickup="a-first"), games=99, variant=LuckyDip)
    assert 0 < fixed.estimate("a_wins").low < fixed.a_wins / 99 < 1
    assert simulate(Scenario(hands="9 / 3"), games=9, variant=Game).first_out == {1: 9}
    stopped = simulate(Scenario(), games=99, variant=FirstToThreeWars)
    assert sum(stopped.first_out.values()) < 20 < stopped.ended


def test_processes_and_dask_give_identical_results_also_for_a_notebooks_class():
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        spread = simulate(SMALL, games=300, variant=LuckyDip, executor=pool)
    assert spread == simulate(SMALL, games=300, variant=LuckyDip, threads=3)

    class InANotebook(LuckyDip):
        pass

    local = {"protocol": "tcp", "host": "127.0.0.1", "dashboard_address": None}
    with Client(processes=False, **local) as client:
        carried = simulate(SMALL, games=300, variant=InANotebook, executor=client.get_executor())
    assert carried.lengths_by_winner == spread.lengths_by_winner


def test_it_compiles_nothing_shows_progress_and_stops_at_ctrl_c():
    program = """
import signal, sys, warsim
class Stuck(warsim.Game):
    def outcome(self, winner):
        while self.ties > 2:
            signal.raise_signal(signal.SIGINT)
scenario = warsim.Scenario(pickup="a-first", max_rounds=200)
warsim.replay(scenario, variant=warsim.Game).length
warsim.game_table(scenario, games=2, variant=warsim.Game)
warsim.sweep(scenario, {"suits": [2]}, games=2, variant=warsim.Game, progress=True)
try:
    warsim.simulate(scenario, games=10**12, variant=Stuck)
except KeyboardInterrupt:
    print("numba" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=ROOT)
    assert (done.stdout, "100%" in done.stderr) == ("False\n", True)


def test_memory_does_not_grow_with_the_games():
    blocks, numbers = [], itertools.count(1)

    class Watching(LosersLeave):
        def __init__(self):
            if next(numbers) % 6000 == 0:
                gc.collect()
                blocks.append(sys.getallocatedblocks())

    simulate(Scenario(ranks=2, suits=1), games=18_000, variant=Watching)
    assert blocks[2] - blocks[0] < 3000  # far less than one for each game


def test_a_replay_as_a_table():
    frame = replay(Scenario(hands="5 2 9 7 / 5 3 4 6")).to_frame()
    assert frame.fillna("").to_dict("split", index=False) == {
        "columns": ["round", "a_laid", "b_laid", "wars", "winner", "a_cards", "b_cards", "outcome"],
        "data": [[1, "5 [2] 9", "5 [3] 4", 1, "a", 7, 1, ""], [2, "7", "6", 0, "a", 8, 0, "a"]],
    }


def test_several_results_are_drawn_together():
    results = {"Usual": simulate(SMALL, games=99), "<b>": simulate(SMALL, games=9, variant=Game)}
    usual, own = length_figure(results, view="at-least").data
    assert (usual.name, own.name, usual.y[0], own.y[0]) == ("Usual", "&lt;b&gt;", 1, 1)
    assert len(length_figure(results, split="parity").data) == 4
    for wrong in ({}, {"a": 1}, dict.fromkeys(range(10), results["Usual"])):
        with pytest.raises(SettingError, match="result="):
            length_figure(wrong)

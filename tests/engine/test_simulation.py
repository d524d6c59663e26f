"""A result depends on scenario, games and seed alone."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import Client, LocalCluster
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import scenarios, seeds
from warsim import PRESETS, Scenario, SettingError, census, game_table, simulate, sweep
from warsim._api.results import run_of
from warsim._engine.game.scenario import rules_of
from warsim._engine.running import simulation
from warsim._engine.running.pieces import OVERRUN
from warsim._engine.running.simulation import (
    Workers,
    extend,
    no_games,
    play_run,
    probe,
    shared_workers,
)
from warsim._engine.running.workers import LOCAL_PIECE
from warsim._work import budget

ENDLESS = Scenario(
    ranks=6, jokers=2, cards_down=0, short="last-up", pickup="high-first", b_pickup="loser-first",
    low_beats_high=True,
)  # fmt: skip


@pytest.fixture
def pieces(monkeypatch):
    """The tallies of the pieces played."""
    played, play_piece = [], simulation.play_piece

    def spy(*arguments):
        played.append(tally := play_piece(*arguments))
        return tally

    monkeypatch.setattr(simulation, "play_piece", spy)
    return played


@pytest.mark.parametrize("threads", [1, 2, 7])
def test_threads_change_nothing(threads):
    assert simulate(Scenario(), games=50_000, threads=threads) == simulate(Scenario(), games=50_000)


@settings(max_examples=50)
@given(scenarios(), seeds, st.integers(1, 60), st.integers(1, 3000))
def test_a_run_can_be_cut_anywhere_and_into_pieces_of_any_size(scenario, seed, first, piece_work):
    workers = shared_workers()._replace(piece_work=piece_work)
    start = extend(no_games(rules_of(scenario), seed), first, workers)
    assert start == run_of(simulate(scenario, games=first, seed=seed))
    assert extend(start, 60, workers) == run_of(simulate(scenario, games=60, seed=seed))


def test_a_run_out_of_time_is_the_run_of_its_first_games():
    result = no_games(rules_of(Scenario()), 3)
    for _ in range(4):
        before, result = result.games, extend(result, 10**9, shared_workers(), seconds=0)
        assert before < result.games < 10**6
    assert result == run_of(simulate(Scenario(), games=result.games, seed=3))


def test_a_probe_stops_at_the_first_game_that_uses_up_its_work():
    rules = rules_of(Scenario())
    start = probe(rules, 3, games=10**6, work=50_000)
    assert start == play_run(rules, start.games, 3)
    assert play_run(rules, start.games - 1, 3).work < 50_000 <= start.work
    assert (probe(rules, 3, 5, 50_000).games, probe(rules, 3, 5, 0).games) == (5, 1)


def test_nearby_seeds_share_no_games():
    lengths = [
        {simulate(Scenario(ranks=100), games=n, seed=s).quantile(1) for n in (1, 2)}
        for s in (0, 1, 2)
    ]
    assert sum(map(len, lengths)) == len(set().union(*lengths))


@pytest.mark.parametrize(("scenario", "games"), [(ENDLESS, 150), (Scenario(ranks=2), 2_000_000)])
def test_pieces_are_sized_by_rounds_not_games(pieces, scenario, games):
    simulate(scenario, games=games)
    assert sum(piece.games for piece in pieces) == games
    most = OVERRUN * LOCAL_PIECE + scenario.max_rounds + 512
    assert max(piece.work for piece in pieces) <= most
    assert len(pieces) < 100


def test_long_wars_count_as_work_and_those_of_a_usual_deck_come_with_its_rounds():
    usual = play_run(rules_of(Scenario(cards_down=3)), 1000, 0).tally
    assert usual.work == usual.rounds + 1000 * 52
    heavy = play_run(
        rules_of(Scenario(deck="2x500 3x12", cards_down=0, short="reuse")), 50, 0
    ).tally
    assert heavy.work > heavy.cards_laid > 10 * heavy.rounds


def test_four_million_games_of_little_but_wars_are_beyond_a_links_budget():
    rules = rules_of(Scenario(deck="2x500 3x12", cards_down=0, short="reuse"))
    look = probe(rules, 0, 4_000_000, budget.FIRST_SAMPLE)
    assert look.games < 20
    assert budget.affordable([look], 4_000_000, budget.MOST_WITHOUT_ASKING) < 400_000


def test_exact_hands_with_fixed_pickups_are_played_once(pieces):
    result = simulate(Scenario(a_hand="K Q", b_hand="2 3", pickup="a-first"), games=10**12)
    assert (result.lengths, result.variance, len(pieces)) == ({2: 10**12}, 0, 1)
    assert result.estimate("a_wins") == (1, None, None)


def test_concurrent_runs_do_not_disturb_each_other():
    def run(name):
        return simulate(PRESETS[name], games=20_000)

    names = [*PRESETS, *PRESETS]
    with ThreadPoolExecutor(len(names)) as visitors:
        assert list(visitors.map(run, names)) == [run(name) for name in names]


def test_a_dask_cluster_gives_identical_results():
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    small = Scenario(ranks=3, cards_down=0, pickup="newest-first")

    def results(**where):
        return (
            simulate(PRESETS["drunkard"], games=300_000, seed=5, **where),
            simulate(Scenario(players=3), games=3000, **where),
            census(small, **where),
            sweep(small, {"cards_down": [0, 1]}, games=100, **where).to_csv(),
            game_table(small, games=100, **where).to_csv(),
        )

    here = results()
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        assert results(executor=client.get_executor()) == here


def test_a_failing_worker_is_not_hidden():
    with ThreadPoolExecutor(1) as executor:
        pass
    with pytest.raises(RuntimeError, match="shutdown"):
        extend(no_games(rules_of(Scenario()), 0), 10, Workers(executor, 1))


@pytest.mark.parametrize(
    "bad",
    [{"games": 0}, {"games": 1.5}, {"seed": -1}, {"seed": 2**53}, {"threads": 0}, {"executor": 4}],
)
def test_a_bad_run_is_refused(bad):
    with pytest.raises(SettingError, match=f"{next(iter(bad))}="):
        simulate(Scenario(), **bad)


def test_the_engine_loads_no_front_end():
    code = (
        "import sys, warsim; repr(warsim.simulate(warsim.Scenario(), games=1));"
        "print({'plotly', 'streamlit', 'pandas', 'dask'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

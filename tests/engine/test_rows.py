"""One row for each game: the very games of `simulate` and `replay`."""

from collections import Counter
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import scenarios, seeds
from warsim import Scenario, SettingError, game_table, replay, simulate
from warsim._api import tables
from warsim._engine.calls import batches
from warsim._engine.game.scenario import rules_of
from warsim._engine.running.rows import MOST_ROWS, game_rows, row_bytes, rows_frame
from warsim._engine.running.workers import shared_workers


def replayed_row(scenario, seed, number):
    game = replay(scenario, seed=seed, game=number)
    rounds, dealt = list(game), Counter(game.hands[0])
    return {
        "game": number,
        "outcome": rounds[-1].outcome,
        "length": len(rounds),
        "wars": sum(turn.wars > 0 for turn in rounds),
        **{f"a_{card}": dealt[card] for card in rules_of(scenario).deck.counts},
    }


@given(scenarios(max_rounds=600), seeds, st.integers(0, 10**12 - 3))
def test_rows_agree_with_replays(scenario, seed, first):
    rules = rules_of(scenario)
    table = rows_frame(rules, game_rows(rules, seed, first, first + 3, shared_workers()))
    expected = [replayed_row(scenario, seed, first + n) for n in range(3)]
    assert table.to_dict("records") == expected


@settings(max_examples=60)
@given(scenarios(), seeds, st.integers(1, 5))
def test_rows_add_up_to_the_result_on_any_number_of_threads(scenario, seed, threads):
    table = game_table(scenario, games=300, seed=seed, threads=threads)
    result = simulate(scenario, games=300, seed=seed)
    assert table.game.tolist() == list(range(300))
    for winner, lengths in result.lengths_by_winner.items():
        assert Counter(table.length[table.outcome == winner]) == lengths
    outcomes = Counter(table.outcome)
    assert (outcomes["cycle"], outcomes["unfinished"]) == (result.cycles, result.unfinished)
    ended = table.outcome.isin(["a", "b", "draw"])
    assert table.wars[ended].sum() == sum(result.wars_by_depth.values())


@pytest.mark.parametrize("piece_work", [1, 700, 50_000])
def test_the_size_of_the_chunks_changes_nothing(piece_work):
    scenario = Scenario(pickup="a-first")  # games of very unequal cost, so pieces overrun
    rules, workers = rules_of(scenario), shared_workers()._replace(piece_work=piece_work)
    chunks = game_rows(rules, 0, 0, 200, workers)
    assert rows_frame(rules, chunks).equals(game_table(scenario, games=200))


@pytest.mark.parametrize(
    "scenario", [Scenario(ranks=2, suits=1), Scenario(a_hand="K", b_hand="2", pickup="a-first")]
)
def test_an_endless_stream_comes_in_small_chunks(scenario):
    chunks = list(islice(game_rows(rules_of(scenario), 0, 5, 10**12, shared_workers()), 16))
    assert max(chunk.games for chunk in chunks) == MOST_ROWS
    assert chunks[-1].game[-1] == 4 + sum(chunk.games for chunk in chunks)


def test_the_columns_are_named_and_compact():
    scenario = Scenario(jokers=1)
    table = game_table(scenario, games=1000)
    cards = [f"a_{rank}" for rank in range(2, 15)]
    assert list(table) == ["game", "outcome", "length", "wars", *cards, "a_joker"]
    assert row_bytes(rules_of(scenario).deck) == 45
    assert table.memory_usage().sum() == pytest.approx(45_000, rel=0.01)


def test_a_hands_total_does_not_overflow_its_columns():
    table = game_table(Scenario(deck="2 Ax300", a_aces=300, a_cards=300), games=2)
    assert (14 * table.a_14).tolist() == [4200, 4200]


@pytest.mark.parametrize(("memory", "games"), [(10**6, 20_000), (8 * 10**9, 10**12)])
def test_a_table_too_large_is_refused_before_any_game(monkeypatch, memory, games):
    monkeypatch.setattr(tables, "usable_memory", lambda: memory)
    monkeypatch.delattr(batches, "log_batch")
    with pytest.raises(SettingError, match=f"games={games}: .*`warsim games`"):
        game_table(Scenario(), games=games)


def test_it_is_refused_too_where_only_the_allocation_can_tell(monkeypatch):
    def out_of_memory(*_):
        raise MemoryError

    monkeypatch.setattr(tables, "usable_memory", lambda: None)
    monkeypatch.setattr(tables, "rows_frame", out_of_memory)
    with pytest.raises(SettingError, match="`warsim games`"):
        game_table(Scenario(), games=10**12)


@pytest.mark.parametrize("bad", [{"games": 0}, {"seed": -1}, {"threads": 0}, {"scenario": "fair"}])
def test_bad_arguments_are_refused(bad):
    with pytest.raises(SettingError, match=f"{next(iter(bad))}="):
        game_table(**{"scenario": Scenario()} | bad)

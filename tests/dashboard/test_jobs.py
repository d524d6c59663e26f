"""Long work: interruption, resumption, pausing, sharing and the cache's bounds."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from warsim import PRESETS, Scenario, simulate
from warsim._dashboard.cache import RunCache
from warsim._dashboard.job import PATIENCE_SECONDS, Job
from warsim._engine.simulation import shared_workers

FAIR, ACES, TINY = PRESETS["fair"], PRESETS["aces"], Scenario(ranks=3)


@pytest.fixture
def cache():
    return RunCache(shared_workers())


def finish(job):
    while job.running:
        job.step()
    return job


def test_every_partial_result_is_the_runs_first_games(cache):
    job = Job([FAIR, ACES], 30_000, 4, cache)
    seen = set()
    while job.running:
        job.step()
        seen |= {result for result in job.results.values() if result.games}
    assert len(seen) > 4
    assert all(result == simulate(result.scenario, games=result.games, seed=4) for result in seen)
    assert (job.games_so_far, job.progress) == (30_000, 1)


def test_abandoned_work_is_kept(cache, meter):
    abandoned = Job([FAIR], 50_000, 0, cache)
    while abandoned.games_so_far < 500:
        abandoned.step()
    assert abandoned.running
    result = finish(Job([FAIR], 50_000, 0, cache)).results[FAIR]
    assert meter.games == 50_000
    assert result == simulate(FAIR, games=50_000)


def test_more_games_play_only_the_new_ones_and_fewer_again_play_none(cache, meter):
    for games in (10_000, 30_000, 10_000):
        assert finish(Job([FAIR], games, 0, cache)).results[FAIR].games == games
    assert meter.games == 30_000


def test_a_table_reuses_another_pages_run(cache, meter):
    finish(Job([FAIR], 10_000, 0, cache))
    finish(Job([ACES, FAIR], 10_000, 0, cache))
    assert meter.games == 20_000


def test_a_game_without_chance_is_played_once(cache, meter):
    scenario = Scenario(a_hand="5 3", b_hand="2 4", pickup="a-first")
    assert finish(Job([scenario], 10**7, 0, cache)).results[scenario].cycles == 10**7
    assert meter.games == 1


def test_long_work_pauses_on_one_number_of_games_and_resumes(cache, meter):
    meter.work_per_second = 10**6
    finish(Job([TINY], 100_000, 0, cache))
    started = meter()
    job = finish(Job([FAIR, ACES, TINY], 100_000, 0, cache, clock=meter))
    assert job.paused
    assert meter() - started < PATIENCE_SECONDS / 2
    assert job.seconds_left == pytest.approx(2 * 100_000 * 465 / 10**6, rel=0.2)
    paused = job.goal, job.results

    job.resume()
    assert not finish(job).paused
    for games, results in (paused, (100_000, job.results)):
        assert results == {scenario: simulate(scenario, games=games) for scenario in results}


def test_work_within_patience_does_not_pause(cache, meter):
    meter.work_per_second = 10**6
    assert not finish(Job([FAIR], 25_000, 0, cache, clock=meter)).paused
    assert meter() > PATIENCE_SECONDS / 2


def test_pausing_does_not_replay_a_costly_cached_run_at_length(cache, meter):
    costly = Scenario(ranks=40)
    finish(Job([costly], 40_000, 0, cache))
    meter.work_per_second = 20_000
    started = meter()
    job = finish(Job([costly, TINY], 40_000, 0, cache, clock=meter))
    assert job.paused
    assert meter() - started < PATIENCE_SECONDS


def test_a_class_opening_one_link_plays_it_once(cache, meter):
    with ThreadPoolExecutor(10) as visitors:
        jobs = list(visitors.map(finish, [Job([FAIR], 200_000, 0, cache) for _ in range(10)]))
    assert meter.games == 200_000
    assert {job.results[FAIR] for job in jobs} == {simulate(FAIR, games=200_000)}


def test_visitors_with_different_goals_each_get_their_own_numbers(cache):
    jobs = [Job(PRESETS.values(), 1000 * n, n % 2, cache) for n in range(1, 11)]
    with ThreadPoolExecutor(10) as visitors:
        for job in visitors.map(finish, jobs):
            assert job.results == {
                s: simulate(s, games=job.games, seed=job.seed) for s in job.results
            }


def test_the_cache_is_bounded_in_bytes_and_drops_the_least_recently_used():
    cache = RunCache(shared_workers(), max_bytes=300_000)
    for seed in range(1, 60):
        finish(Job([FAIR], 1000, 0, cache))
        finish(Job([FAIR], 1000, seed, cache))
        assert 0 < cache.bytes_used <= 300_000
    assert [cache.best(FAIR, seed, 1000).games for seed in (0, 1, 59)] == [1000, 0, 1000]


def test_a_result_larger_than_the_cache_is_still_delivered():
    cache = RunCache(shared_workers(), max_bytes=10)
    assert finish(Job([FAIR], 1000, 0, cache)).results[FAIR] == simulate(FAIR, games=1000)
    assert cache.bytes_used == 0

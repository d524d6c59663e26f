"""The games behind pages: played once, shared fairly, and paused by work and not by the clock."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from math import inf

import pytest

from warsim import Scenario, simulate
from warsim._api.results import run_of
from warsim._engine.game.scenario import rules_of
from warsim._engine.running import simulation
from warsim._engine.running.simulation import play_run, shared_workers
from warsim._pages.common.page import needing
from warsim._work import budget
from warsim._work import job as job_module
from warsim._work import scheduler as scheduler_module
from warsim._work.cache import OVERHEAD, Cache
from warsim._work.job import Job, Order
from warsim._work.scheduler import Scheduler

FAIR, SMALL, LARGE = Scenario(), Scenario(ranks=6), Scenario(ranks=30)
FIRST_SAMPLE = 1_230  # games of FAIR, which are played again for each new number of games


@pytest.fixture
def played(monkeypatch):
    """The games in each piece that is really played."""
    pieces, play_piece = [], simulation.play_piece

    def metered(*arguments):
        pieces.append((tally := play_piece(*arguments)).games)
        return tally

    monkeypatch.setattr(simulation, "play_piece", metered)
    return pieces


@pytest.fixture
def tight_budget(monkeypatch):
    monkeypatch.setattr(budget, "PREVIEW", 5_000_000)
    monkeypatch.setattr(budget, "MOST_WITHOUT_ASKING", 20_000_000)


def order(*scenarios, games=20_000, study=None, allowance=None):
    return Order(needing(scenarios, study), games, 0, allowance)


def stages(job):
    yield job.results
    while not job.settled.is_set():
        job.run_slice(job.tasks()[0], shared_workers())
        yield job.results


def finished(order, cache):
    list(stages(job := Job(order, cache)))
    return job


def watched(scheduler, order):
    with scheduler.watching(job := scheduler.job(order)):
        assert job.settled.wait(60)
    return job


def assert_is_the_engines(run, scenario, games):
    expected = run_of(simulate(scenario, games=games))
    assert (run.games, run.work) == (games, expected.work)
    assert run.lengths.counts.tolist() == expected.lengths.counts.tolist()


def test_every_stage_is_the_runs_first_games(monkeypatch):
    monkeypatch.setattr(job_module, "SLICE_SECONDS", 0)
    runs = [results[FAIR] for results in stages(Job(order(FAIR, games=100_000), Cache()))]
    assert len(runs) > 2
    assert runs[-1].games == 100_000
    for run in runs:
        assert_is_the_engines(run, FAIR, run.games)


def test_more_games_play_only_the_new_ones_and_fewer_again_play_none(played):
    cache = Cache()
    for games, total in ((20_000, 20_000), (30_000, 30_000), (20_000, 30_000)):
        assert finished(order(FAIR, games=games), cache).results.games == games
        assert total <= sum(played) <= total + FIRST_SAMPLE


def test_abandoned_work_is_kept(played, monkeypatch):
    monkeypatch.setattr(job_module, "SLICE_SECONDS", 0)
    abandoned = Job(order(FAIR, games=100_000), cache := Cache())
    abandoned.run_slice(abandoned.tasks()[0], shared_workers())
    assert abandoned.results.games < 100_000
    finished(abandoned.order, cache)
    assert sum(played) == 100_000


def test_pages_and_spellings_of_one_game_share_its_run(played):
    cache = Cache()
    finished(order(FAIR), cache)
    finished(order(Scenario(a_cards=26), Scenario(deck="2-Ax4"), SMALL), cache)
    assert sum(played) == 2 * 20_000


def test_a_game_without_chance_is_played_once(played):
    exact = Scenario(a_hand="A 2", b_hand="K 3", pickup="winner-first")
    assert finished(order(exact, games=10**7), Cache()).results.games == 10**7
    assert played == [1]


@pytest.mark.usefixtures("tight_budget")
def test_a_link_pauses_at_one_number_whatever_the_speed_or_the_cache_holds(monkeypatch):
    heavy, warm = order(FAIR, LARGE, games=100_000), Cache()
    finished(order(FAIR, games=30_000), warm)
    jobs = [finished(heavy, Cache()), finished(heavy, warm), finished(heavy, warm)]
    monkeypatch.setattr(job_module, "SLICE_SECONDS", 0)
    jobs.append(finished(heavy, Cache()))
    (goal,) = {run.games for job in jobs for run in job.results.runs.values()}
    assert all(job.paused for job in jobs)
    assert_is_the_engines(jobs[1].results[FAIR], FAIR, goal)
    work = sum(budget.cost(run) for run in jobs[0].results.runs.values())
    assert work == pytest.approx(budget.PREVIEW, rel=0.2)


@pytest.mark.usefixtures("tight_budget")
def test_work_within_patience_does_not_pause_and_more_goes_as_far_as_it_is_allowed():
    cache = Cache()
    assert not finished(order(FAIR, games=30_000), cache).paused
    paused = finished(order(FAIR, games=100_000), cache)
    capped = finished(order(FAIR, games=100_000, allowance=30_000_000), cache)
    assert paused.results.games < capped.results.games == paused.reach(30_000_000)
    assert capped.paused
    assert budget.cost(capped.results[FAIR]) == pytest.approx(30_000_000, rel=0.05)
    assert finished(order(FAIR, games=100_000, allowance=inf), cache).results.games == 100_000


def test_the_wars_of_games_that_never_end_are_paid_for():
    def cost(**settings):
        return budget.cost(play_run(rules_of(Scenario(ranks=4, suits=16, **settings)), 200, 0))

    assert cost(max_rounds=20) == cost(max_rounds=20, at_limit="most-cards")


def test_a_link_of_games_that_cycle_needs_more_than_the_patience():
    scenario = Scenario(deck="2x60 3x2 4", cards_down=0, short="reuse", pickup="low-first")
    run = play_run(rules_of(scenario), 200, 0)
    assert run.cycles > run.ended
    assert budget.affordable([run], 1_500_000, budget.MOST_WITHOUT_ASKING) < 1_500_000


def test_a_class_that_opens_one_link_shares_one_job(played):
    scheduler = Scheduler(Cache())
    with ThreadPoolExecutor(30) as visitors:
        jobs = list(visitors.map(lambda _: watched(scheduler, order(FAIR, SMALL)), range(30)))
    assert len({job.results.stage for job in jobs}) == 1
    assert sum(played) < 2 * 20_000 + 10_000  # with the two first samples


def test_a_first_sample_needs_no_time_slice_and_a_job_that_nobody_watches_gets_none():
    scheduler = Scheduler(Cache())
    unwatched = scheduler.job(order(LARGE, games=10**6))
    first_sample = unwatched.results.games
    assert_is_the_engines(watched(scheduler, order(FAIR)).results[FAIR], FAIR, 20_000)
    assert 0 < first_sample == unwatched.results.games


def test_a_light_job_does_not_wait_for_a_heavy_one():
    scheduler = Scheduler(Cache())
    heavy = scheduler.job(order(LARGE, FAIR, games=10**7, allowance=inf))
    with scheduler.watching(heavy):
        assert watched(scheduler, order(SMALL)).results.games == 20_000
        assert not heavy.settled.is_set()


def test_refinement_goes_on_however_long_scripts_hold_the_lock(monkeypatch):
    monkeypatch.setattr(scheduler_module, "LONGEST_WAIT_SECONDS", 0.01)
    scheduler = Scheduler(Cache())
    with scheduler.lock.held(0):
        assert_is_the_engines(watched(scheduler, order(FAIR)).results[FAIR], FAIR, 20_000)


@dataclass(frozen=True)
class Division:
    by: int

    def steps(self):
        yield 7
        return 12 / self.by


def test_a_study_is_done_once_and_its_failure_reaches_the_visitor():
    scheduler = Scheduler(Cache())
    first, second = (watched(scheduler, order(games=n, study=Division(4))) for n in (1, 2))
    assert [(job.results.findings, job.work_done) for job in (first, second)] == [(3, 7), (3, 0)]
    assert isinstance(watched(scheduler, order(study=Division(0))).error, ZeroDivisionError)


def test_the_cache_is_bounded_in_bytes_and_drops_the_least_recently_used():
    cache = Cache(3 * (1000 + OVERHEAD))
    for key in "abc":
        cache.put(key, key, 1000)
    cache.get("a")
    cache.put("d", "d", 1000)
    assert [cache.get(key) for key in "abcd"] == ["a", None, "c", "d"]


def test_a_run_larger_than_the_cache_is_still_delivered():
    assert_is_the_engines(finished(order(FAIR), Cache(100)).results[FAIR], FAIR, 20_000)

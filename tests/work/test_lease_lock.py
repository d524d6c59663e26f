"""The queue for first answers: in order of waiting, and never held up for good."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import sleep

from warsim._work import lease_lock
from warsim._work.lease_lock import LeaseLock


def test_whoever_has_waited_longest_goes_first(monkeypatch):
    monkeypatch.setattr(lease_lock, "LEASE_SECONDS", 600)
    lock, served = LeaseLock(), []

    def visitor(since):
        with lock.held(since):
            served.append(since)

    with ThreadPoolExecutor(3) as visitors, lock.held(0):
        for since in (30, 10, 20):
            visitors.submit(visitor, since)
        while len(lock._queue) < 3:
            sleep(0.001)
        assert (lock.has_queue, served) == (True, [])
    assert (served, lock.idle.is_set()) == ([10, 20, 30], True)


def test_work_that_is_stuck_is_overtaken(monkeypatch):
    monkeypatch.setattr(lease_lock, "LEASE_SECONDS", 0.01)
    lock = LeaseLock()

    def visitor():
        with lock.held(0):
            return lock.idle.is_set()

    with ThreadPoolExecutor(1) as visitors, lock.held(0):
        assert visitors.submit(visitor).result() is False
        assert lock.idle.is_set()  # so those who follow do not wait for it again
    assert lock.idle.is_set()


def test_a_run_that_is_stopped_while_it_waits_for_games_gives_up_the_lock():
    lock = LeaseLock()
    with suppress(InterruptedError), lock.held(0), lock.released():
        was_idle = lock.idle.is_set()
        raise InterruptedError
    assert (was_idle, lock.idle.is_set()) == (True, True)

"""The queue for first answers: in order of waiting, and never held up for good."""

from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest

from warsim._work import priority_lock as front_module
from warsim._work.priority_lock import PriorityLock


def test_whoever_has_waited_longest_goes_first(monkeypatch):
    monkeypatch.setattr(front_module, "STUCK_SECONDS", 600)
    front, served = PriorityLock(), []

    def visitor(since):
        with front.turn(since):
            served.append(since)

    with ThreadPoolExecutor(3) as visitors, front.turn(0):
        for since in (30, 10, 20):
            visitors.submit(visitor, since)
        while len(front._line) < 3:
            sleep(0.001)
        assert (front.is_crowded, served) == (True, [])
    assert (served, front.idle.is_set()) == ([10, 20, 30], True)


def test_work_that_is_stuck_is_overtaken(monkeypatch):
    monkeypatch.setattr(front_module, "STUCK_SECONDS", 0.01)
    front = PriorityLock()

    def visitor():
        with front.turn(0):
            return front.idle.is_set()

    with ThreadPoolExecutor(1) as visitors, front.turn(0):
        assert visitors.submit(visitor).result() is False
        assert front.idle.is_set()  # so those who follow do not wait for it again
    assert front.idle.is_set()


def test_a_run_that_is_stopped_while_it_waits_for_games_gives_up_its_turn():
    front = PriorityLock()
    with pytest.raises(ZeroDivisionError), front.turn(0), front.stepping_out():
        assert front.idle.is_set() / 0
    assert front.idle.is_set()

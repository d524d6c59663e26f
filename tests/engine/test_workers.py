"""Threads: how many there are, and what happens when the system has none to give."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from dask.base import tokenize

from warsim import Scenario, SettingError, simulate
from warsim._engine.running.machine import usable_cores, usable_memory
from warsim._engine.running.workers import THREADS_VARIABLE, default_threads


def system(root, groups, files):
    """A folder that stands for `/`, with these control groups."""
    texts = {"proc/self/cgroup": groups} | {f"sys/fs/cgroup/{k}": v for k, v in files.items()}
    for name, text in texts.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


@pytest.mark.parametrize(
    ("groups", "files", "cores"),
    [
        ("0::/", {"cpu.max": "250000 100000"}, 3),
        ("0::/", {"cpu.max": "10000 100000"}, 1),
        ("0::/", {"cpu.max": "max 100000"}, 64),
        ("0::/", {"cpu.max": "9900000 100000"}, 64),
        ("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "400000 100000"}, 4),
        ("3:cpu,cpuacct:/x", {"cpu/cpu.cfs_quota_us": "200", "cpu/cpu.cfs_period_us": "100"}, 2),
        ("3:cpu,cpuacct:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100"}, 64),
        ("junk", {"cpu.max": "1 0"}, 64),
        ("", {}, 64),
    ],
)
def test_a_cpu_quota_limits_the_cores(monkeypatch, tmp_path, groups, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    assert usable_cores(system(tmp_path, groups, files)) == cores


@pytest.mark.parametrize(
    ("groups", "name"), [("0::/", "memory.max"), ("5:memory:/", "memory/memory.limit_in_bytes")]
)
def test_a_containers_memory_limit_counts(tmp_path, groups, name):
    assert usable_memory(system(tmp_path, groups, {name: "1000000\n"})) == 10**6


@pytest.mark.parametrize(("text", "threads"), [(" 7 ", 7), ("", usable_cores())])
def test_the_environment_sets_the_shared_threads(monkeypatch, text, threads):
    monkeypatch.setenv(THREADS_VARIABLE, text)
    assert default_threads() == threads


@pytest.mark.parametrize("text", ["0", "-1", "two", "1.5", "5000"])
def test_a_bad_number_of_threads_names_the_variable(monkeypatch, text):
    monkeypatch.setenv(THREADS_VARIABLE, text)
    with pytest.raises(SettingError, match=f"WARSIM_THREADS={text}: .* 1 to 1,024"):
        default_threads()


@pytest.mark.parametrize("allowed", [0, 1])
def test_a_run_makes_do_with_the_threads_that_can_start(monkeypatch, allowed):
    expected = simulate(Scenario(), games=50_000)
    asked, start = [], threading.Thread.start

    def start_if_allowed(thread):
        asked.append(thread)
        if len(asked) > allowed:
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", start_if_allowed)
    assert simulate(Scenario(), games=50_000, threads=4) == expected
    assert len(asked) > allowed


def test_dask_cannot_take_the_pieces_of_two_runs_for_one():
    keys = []

    class Recording(ThreadPoolExecutor):
        def submit(self, task, *arguments):
            keys.append(tokenize(task, *arguments))  # how Dask tells tasks apart
            return super().submit(task, *arguments)

    with Recording(1) as executor:
        for _ in range(2):
            simulate(Scenario(), games=100, executor=executor)
    assert len(set(keys)) == len(keys) > 2

"""The cores and the memory that this process may use. In a container, they are not the host's."""

import os
from collections.abc import Iterator
from math import ceil
from pathlib import Path

_ROOT = Path("/")


def usable_cores(root: Path = _ROOT) -> int:
    """The cores that the process may run on, or its CPU quota, rounded up, if that is less."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    quotas = []
    for group in _control_groups(root, "cpu"):
        allowed = _numbers(group / "cpu.max") or [
            *_numbers(group / "cpu.cfs_quota_us"),
            *_numbers(group / "cpu.cfs_period_us"),
        ]
        if len(allowed) == 2:  # microseconds of CPU in each period, and the period
            quotas.append(ceil(allowed[0] / allowed[1]))
    return min([cores or 1, *quotas])


def usable_memory(root: Path = _ROOT) -> int | None:
    """The bytes of memory that the process may have, or None where the system does not say."""
    limits = [
        limit
        for group in _control_groups(root, "memory")
        for name in ("memory.max", "memory.limit_in_bytes")
        for limit in _numbers(group / name)
    ]
    if "SC_PHYS_PAGES" in getattr(os, "sysconf_names", ()):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    return min((limit for limit in limits if limit > 0), default=None)


def _control_groups(root: Path, controller: str) -> Iterator[Path]:
    """The folders in which Linux may limit this process: its own group's, and those above it."""
    for line in _read(root / "proc/self/cgroup").splitlines():
        _, _, entry = line.partition(":")
        controllers, _, path = entry.partition(":")
        # Version 2 has one tree, and names no controller. Version 1 has a tree for each.
        if not controllers or controller in controllers.split(","):
            mount = root / "sys/fs/cgroup" / (controller if controllers else "")
            own = Path(path.lstrip("/"))
            yield from (mount / folder for folder in (own, *own.parents))


def _numbers(path: Path) -> list[int]:
    """Read the positive integers in a file. `max` and `-1` mean no limit, and give none."""
    return [int(word) for word in _read(path).split() if word.isdecimal() and int(word)]


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""

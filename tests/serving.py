"""Servers on loopback, for tests and benchmarks."""

import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).parents[1]
WARSIM = (sys.executable, "-m", "warsim")
PATIENCE_SECONDS = 90


class Server(NamedTuple):
    port: int
    pid: int

    @property
    def url(self) -> str:
        return f"http://localhost:{self.port}"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def serve(command: Sequence[str] = WARSIM, port: int = 0, **popen: Any) -> Iterator[Server]:
    """The dashboard, started as its users start it."""
    port = port or free_port()
    options: dict[str, Any] = {"cwd": ROOT, "stdout": subprocess.DEVNULL} | popen
    with running([*command, "--port", str(port), "--no-browser"], port, **options) as server:
        yield server


@contextmanager
def running(command: Sequence[str], port: int, **popen: Any) -> Iterator[Server]:
    """Any program, once it listens on this port."""
    with subprocess.Popen(command, **popen) as process:
        try:
            wait_until(lambda: _listens(port) or process.poll() is not None)
            if process.returncode is not None:
                raise RuntimeError(f"{command} did not start.")
            yield Server(port, process.pid)
        finally:
            process.kill()


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.05)


def _listens(port: int) -> bool:
    try:
        socket.create_connection(("localhost", port)).close()
    except OSError:
        return False
    return True

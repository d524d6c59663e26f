"""Servers on loopback, for tests and benchmarks."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

ROOT = Path(__file__).parents[1]
SITE = ROOT / "dist" / "site"
WARSIM = (sys.executable, "-m", "warsim")
PATIENCE_SECONDS = 90


class Server(NamedTuple):
    port: int
    pid: int
    prefix: str = ""

    @property
    def url(self) -> str:
        return f"http://localhost:{self.port}{self.prefix}"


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


@contextmanager
def serve_site(prefix: str = "/war", folder: Path = SITE) -> Iterator[Server]:
    """What `make site` has built, on a plain file server that has a `404.html`."""

    class Files(SimpleHTTPRequestHandler):
        def translate_path(self, path: str) -> str:
            is_inside = path.startswith(prefix)
            return super().translate_path(path.removeprefix(prefix) if is_inside else "/nothing")

        def send_error(self, code: int, *_: Any, **__: Any) -> None:
            self.send_response(code)
            self.send_header("content-type", "text/html")
            self.end_headers()
            if "_stcore" not in self.path:  # where tests park their tabs
                self.wfile.write((SITE / "404.html").read_bytes())
            self.wfile.write(b" ")

        def log_message(self, *_: Any) -> None:
            pass

    if not SITE.exists():
        raise RuntimeError("Build the site first: make site")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as files:
        Thread(target=files.serve_forever, daemon=True).start()
        yield Server(files.server_port, os.getpid(), prefix)
        files.shutdown()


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

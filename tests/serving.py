"""Servers on loopback, for tests and benchmarks."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

ROOT = Path(__file__).parents[1]
SITE = ROOT / "dist" / "site"
WARSIM = (sys.executable, "-m", "warsim")
PATIENCE_SECONDS = 90


class Server(NamedTuple):
    port: int
    pid: int
    prefix: str = ""
    has_folders: bool = False  # on the static site, a page's path ends in a slash

    @property
    def url(self) -> str:
        return f"http://localhost:{self.port}{self.prefix}"

    def url_of(self, address: str) -> str:
        """The whole link to an address such as `/parity?jokers=1`, as this host hands it out."""
        path, mark, query = address.partition("?")
        slash = "/" if self.has_folders and not path.endswith("/") else ""
        return f"{self.url}{path}{slash}{mark}{query}"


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


@dataclass
class Faults:
    """How the file host misbehaves for paths that hold some text. Tests change it as they go."""

    missing: set[str] = field(default_factory=set)  # it answers 404
    replaced: set[str] = field(default_factory=set)  # it sends a web page instead
    held: set[str] = field(default_factory=set)  # it does not answer until the text is removed
    stalled_once: set[str] = field(default_factory=set)  # it sends half, and then nothing
    asked: list[str] = field(default_factory=list)  # every path that was asked for


@contextmanager
def serve_site(
    prefix: str = "/war", folder: Path = SITE, faults: Faults | None = None
) -> Iterator[Server]:
    """The built site, on a host with the worst habits of real ones.

    It forbids caching, does not compress, calls every file but HTML plain text, and drops the query
    when it redirects to a folder, as S3 does.
    """
    if not folder.exists():
        raise RuntimeError("Build the site first: make test-site")
    faults, stopping = faults or Faults(), Event()

    class Files(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = urlsplit(self.path).path
            faults.asked.append(path)
            file = folder / unquote(path.removeprefix(prefix)).strip("/")
            while self.is_among(faults.held) and not stopping.wait(0.02):
                pass
            if file.is_dir() and not path.endswith("/"):
                return self.answer(302, b"", location=f"{path}/")
            if self.is_among(faults.replaced):
                file = folder
            file = file / "index.html" if file.is_dir() else file
            if "_stcore" in path:  # where tests park their tabs
                return self.answer(404, b" ", "text/html")
            if not (path.startswith(prefix) and file.is_file()) or self.is_among(faults.missing):
                return self.answer(404, (SITE / "404.html").read_bytes(), "text/html")
            kind = "text/html" if file.suffix == ".html" else "text/plain"
            return self.answer(200, file.read_bytes(), kind)

        def is_among(self, texts: set[str]) -> bool:
            return any(text in self.path for text in list(texts))

        def answer(self, status: int, body: bytes, kind: str = "text/plain", **more: str) -> None:
            headers = {"content-type": kind, "content-length": str(len(body)), **more}
            with suppress(ConnectionError):
                self.send_response(status)
                for name, value in (headers | {"cache-control": "no-store"}).items():
                    self.send_header(name, value)
                self.end_headers()
                if self.is_among(faults.stalled_once):
                    faults.stalled_once.clear()
                    self.wfile.write(body[: len(body) // 2])
                    stopping.wait()
                else:
                    self.wfile.write(body)

        def log_message(self, *_: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as files:
        Thread(target=files.serve_forever, daemon=True).start()
        try:
            yield Server(files.server_port, os.getpid(), prefix, has_folders=True)
        finally:
            stopping.set()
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

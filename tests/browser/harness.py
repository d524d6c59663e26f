"""A dashboard server on loopback and a browser to visit it, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Locator, Page, sync_playwright

ROOT = Path(__file__).parents[2]
WARSIM = (sys.executable, "-m", "warsim")
PATIENCE_MS = 90_000
_BROWSERS = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


class Server(NamedTuple):
    url: str
    pid: int


def find_browser() -> str | None:
    names = [os.environ["WARSIM_BROWSER"]] if "WARSIM_BROWSER" in os.environ else _BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launch(path: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def serve(command: Sequence[str] = WARSIM, **popen: Any) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options: dict[str, Any] = {"cwd": ROOT, "stdout": subprocess.DEVNULL} | popen
    with subprocess.Popen([*command, "--port", str(port), "--no-browser"], **options) as process:
        try:
            _wait_for_port(port, process)
            yield Server(f"http://localhost:{port}", process.pid)
        finally:
            process.kill()


def _wait_for_port(port: int, process: subprocess.Popen[bytes]) -> None:
    for _ in range(PATIENCE_MS // 50):
        if process.poll() is not None:
            break
        try:
            socket.create_connection(("localhost", port)).close()
            return
        except OSError:
            time.sleep(0.05)
    raise RuntimeError("The dashboard did not start.")


def visit(browser: Browser, url: str, *, wait: bool = True, **context: Any) -> Page:
    """The address, opened by a new visitor."""
    options: dict[str, Any] = {"viewport": {"width": 1366, "height": 768}} | context
    page = browser.new_context(**options).new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.goto(url)
    return settled(page) if wait else page


def settled(page: Page) -> Page:
    page.locator("[data-test-script-state=notRunning] .st-key-share").wait_for()
    return page


def slider(page: Page, name: str) -> Locator:
    return page.locator(f".st-key-{name}").get_by_role("slider")


def share_link(page: Page) -> str:
    page.get_by_role("button", name="Share").click()
    return page.get_by_test_id("stPopoverBody").locator("code").inner_text().strip()

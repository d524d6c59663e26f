"""A browser to visit the dashboard with, for tests and benchmarks."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Download, Locator, Page, sync_playwright

from tests.serving import PATIENCE_SECONDS

PATIENCE_MS = 1000 * PATIENCE_SECONDS
LAPTOP = {"width": 1366, "height": 768}
_BROWSERS = (
    "chromium-headless-shell",  # the lightest, as it draws no window around the page
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find_browser() -> str | None:
    names = [os.environ["WARSIM_BROWSER"]] if "WARSIM_BROWSER" in os.environ else _BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launch(path: str, *flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


def visit(
    browser: Browser, url: str, *, wait: bool = True, script: str = "", **context: Any
) -> Page:
    """The address, opened by a new visitor. `script` runs before the page's own."""
    options: dict[str, Any] = {"viewport": LAPTOP} | context
    page = browser.new_context(**options).new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(script)
    page.goto(url)
    return settled(page) if wait else page


def settled(page: Page) -> Page:
    """Wait until the page shows the last of its games."""
    page.locator("html:not(.waiting, .unanswered) [data-settled]").first.wait_for(state="attached")
    return page


def slider(page: Page, name: str) -> Locator:
    return page.locator(f".st-key-{name} input, .sliders-slot [name={name}]")


def share_link(page: Page) -> str:
    page.get_by_role("button", name="Share", exact=True).click()
    return page.get_by_label("Link", exact=True).input_value()


def download(page: Page, label: str) -> Download:
    """From the dialog that is open, or else from the page's Download menu."""
    if not page.locator("dialog[open], #downloads:popover-open").count():
        page.get_by_role("button", name="Download").click()
    with page.expect_download() as started:
        page.get_by_role("button", name=label).first.click()
    return started.value

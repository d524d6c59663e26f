import os

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PATIENCE_MS, find_browser, launch
from tests.serving import serve


@pytest.fixture(scope="session")
def server():
    with serve() as started:
        yield started


@pytest.fixture(scope="module")
def chromium():
    if (path := find_browser()) is None:
        missing = "No Chrome or Chromium found: install one, or name it in WARSIM_BROWSER."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    expect.set_options(timeout=PATIENCE_MS / 3)
    with launch(path) as browser:
        yield browser


@pytest.fixture
def browser(chromium):
    yield chromium
    for context in chromium.contexts:
        context.close()

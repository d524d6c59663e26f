import os

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect

from tests.browser.harness import PATIENCE_MS, find_browser, launch

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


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

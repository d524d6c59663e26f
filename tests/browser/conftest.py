import os

import pytest
from playwright.sync_api import expect

from tests.browser.harness import LAPTOP, PATIENCE_MS, find_browser, launch, settled, visit
from tests.serving import serve

# A test is over before optimised scripts have paid for their compiling.
NO_OPTIMISER = "--js-flags=--max-optimized-bytecode-size=0 --no-maglev"
# Holds back each message by `lag` milliseconds, both ways.
LAGGING_LINK = """
const {send, addEventListener} = WebSocket.prototype;
const inOrder = (queue = Promise.resolve()) => (deliver) => {
  const due = new Promise((done) => setTimeout(done, self.lag));
  queue = queue.then(() => due).then(deliver);
};
const [up, down] = [inOrder(), inOrder()];
WebSocket.prototype.send = function (data) { up(() => send.call(this, data)); };
const {postMessage} = Worker.prototype;
Worker.prototype.postMessage = function (data) { up(() => postMessage.call(this, data)); };
WebSocket.prototype.addEventListener = function (type, listener) {
  const late = (event) => down(() => listener(event));
  addEventListener.call(this, type, type === "message" ? late : listener);
};"""


@pytest.fixture(scope="session")
def server():
    with serve() as started:
        yield started


@pytest.fixture(scope="package")
def chromium():
    if (path := find_browser()) is None:
        missing = "No Chrome or Chromium found: install one, or name it in WARSIM_BROWSER."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    expect.set_options(timeout=PATIENCE_MS / 3)
    with launch(path, NO_OPTIMISER) as browser:
        yield browser


@pytest.fixture(scope="package")
def shared_tabs(chromium):
    """By whether it is a phone's. Opening a new tab takes five times as long as loading a link."""
    return {}


@pytest.fixture
def browser(chromium, shared_tabs):
    """For a test that needs a visitor of its own, with an empty cache or a script in the page."""
    before = chromium.contexts
    yield chromium
    for context in set(chromium.contexts) - {*before, *(t.context for t in shared_tabs.values())}:
        context.close()


@pytest.fixture
def open_view(chromium, shared_tabs, server):
    """Loads an address as a new visit, in a shared tab. `media` go to `emulate_media`."""
    used = set()

    def open_it(address, lag=0, *, viewport=LAPTOP, is_mobile=False, has_touch=False, **media):
        if is_mobile not in shared_tabs:
            device = {"is_mobile": is_mobile, "has_touch": has_touch, "script": LAGGING_LINK}
            shared_tabs[is_mobile] = visit(chromium, "about:blank", wait=False, **device)
        used.add(page := shared_tabs[is_mobile])
        page.set_viewport_size(viewport)
        page.emulate_media(
            **{"media": "null", "color_scheme": "light", "reduced_motion": "null"} | media
        )
        page.goto(server.url_of(address))
        settled(page).evaluate(f"self.lag = {lag}")
        return page

    yield open_it
    for page in used:
        page.goto(f"{server.url}/_stcore/health")  # which ends its visit, and its games
        page.evaluate("localStorage.clear(), sessionStorage.clear()")

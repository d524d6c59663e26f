import os

import pytest
from playwright.sync_api import expect

from tests.browser.checks import expect_view
from tests.browser.harness import PATIENCE_MS, find_browser, launch, settled, visit
from tests.pages.reading import sheet
from tests.serving import serve

# Holds back each message by `lag` milliseconds, both ways.
LAGGING_LINK = """
const {send, addEventListener} = WebSocket.prototype;
const inOrder = (queue = Promise.resolve()) => (deliver) => {
  const due = new Promise((done) => setTimeout(done, self.lag));
  queue = queue.then(() => due).then(deliver);
};
const [up, down] = [inOrder(), inOrder()];
WebSocket.prototype.send = function (data) { up(() => send.call(this, data)); };
WebSocket.prototype.addEventListener = function (type, listener) {
  const late = (event) => down(() => listener(event));
  addEventListener.call(this, type, type === "message" ? late : listener);
};"""
GO_TO = """url => {
  History.prototype.pushState.call(history, {}, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


@pytest.fixture(scope="session", autouse=True)
def _compiled():
    """Servers find the kernels on disk, so that no expectation has to outwait the compiler."""
    for address in ("/parity?games=1", "/replay?games=1", "/replay?players=3&games=1"):
        sheet(address)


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
    before = chromium.contexts
    yield chromium
    for context in chromium.contexts:
        if context not in before:
            context.close()


@pytest.fixture(scope="module")
def open_view(chromium, server):
    """Opens an address as Back does, in a tab that tests share, since a new one takes seconds."""
    page = visit(chromium, f"{server.url}/published?games=1", script=LAGGING_LINK)

    def open_it(address, lag=0):
        page.evaluate("self.lag = 0")
        page.evaluate(GO_TO, server.url + address)
        expect_view(page, server, address)
        settled(page).evaluate(f"self.lag = {lag}")
        return page

    return open_it

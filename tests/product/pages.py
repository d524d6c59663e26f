from playwright.sync_api import expect

from tests.browser.harness import PATIENCE_MS


def expect_a_working_page(page):
    """The first page, with its answer and its chart. The engine may have to compile first."""
    expect(page.locator("h2").first).to_contain_text("A game lasts", timeout=PATIENCE_MS)
    expect(page.locator(".js-plotly-plot .main-svg").first).to_be_visible()

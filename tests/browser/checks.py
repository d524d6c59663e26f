"""Expectations that browser tests share."""

from playwright.sync_api import expect

from tests.browser.harness import PATIENCE_MS
from tests.content.reading import sheet

HEAVY = "ranks=32&suits=16&games=10M"
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}


def expect_view(page, server, address):
    """The page has this address, and shows that address's answer."""
    expect(page).to_have_url(server.url + address)
    expect(page.locator("h2")).to_have_text(sheet(address).headline)


def expect_a_working_page(page):
    """The first page, with its answer and its chart. The engine may have to compile first."""
    expect(page.locator("h2").first).to_contain_text("A game lasts", timeout=PATIENCE_MS)
    expect(page.locator(".js-plotly-plot .main-svg").first).to_be_visible()


def expect_slider(page, name, shown):
    thumb = page.locator(f".st-key-{name}").get_by_test_id("stSliderThumbValue")
    expect(thumb).to_have_text(str(shown))


def type_into(page, key, text):
    box = page.locator(f".st-key-{key} input")
    box.fill(text)
    box.press("Enter")
    return box


def current_step(page):
    return page.locator(".step[data-state~=current]")


def walk_the_lesson(page, press_next, check=lambda number: None):
    """Press Next until the lesson is over; return the titles of its steps."""
    titles = {}
    for _ in range(60):
        if not current_step(page).count():
            return list(titles.values())
        number = int(page.locator(".lesson .count").inner_text().split()[0])
        titles[number] = current_step(page).locator("h3").inner_text()
        check(number)
        press_next()
    raise AssertionError("The lesson does not end.")

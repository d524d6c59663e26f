"""Expectations that browser tests share."""

from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.browser.harness import PATIENCE_MS, slider
from tests.pages.reading import sheet

DRUNKARD = "short=reuse&low_beats_high=true"
HEAVY = "ranks=32&suits=16&games=10M"
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}


def expect_view(page, server, address):
    """The page has this address, and shows that address's answer."""
    expect(page).to_have_url(server.url_of(address))
    expect(page.locator("h2")).to_contain_text(sheet(address).headline)


def expect_a_working_page(page):
    """The first page, with its answer and its chart. The engine may have to compile first."""
    expect(page.locator("h2").first).to_contain_text("A game lasts", timeout=PATIENCE_MS)
    expect(page.locator(".js-plotly-plot .main-svg").first).to_be_visible()


def expect_slider(page, name, shown):
    expect(slider(page, name)).to_have_attribute("aria-valuetext", str(shown))


def box(page, name):
    return page.locator(f"[data-setting={name}]")


def type_into(page, name, text):
    box(page, name).fill(text)
    box(page, name).press("Enter")
    return box(page, name)


def open_drawer(page, label):
    drawer = page.locator("details", has=page.locator("summary", has_text=label))
    if drawer.get_attribute("open") is None:
        drawer.locator("summary").click()


def preset(page, name):
    page.locator(".presets").get_by_role("link", name=name, exact=True).click()


def swipe(page, *points):
    finger = page.context.new_cdp_session(page)
    for place, (x, y) in enumerate(points):
        kind = "touchMove" if place else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def watch(page, game):
    open_drawer(page, "Watch another game")
    page.get_by_role("link", name=game).click()


def turn_to(page, title):
    if (menu := page.get_by_title("Pages")).is_visible():
        menu.click()
    page.get_by_role("navigation", name="Pages").get_by_role("link", name=title).click()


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


def names_in_chart(page):
    """Of its lines and bars, whether they stand beside them or in a legend."""
    return page.locator(".annotation-text, .legendtext")


def words_of(picture):
    return " ".join(" ".join(ElementTree.parse(picture.path()).getroot().itertext()).split())

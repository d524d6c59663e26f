"""Once nothing is held or unanswered, every control, the address and the figures agree.

That holds on every page, in the dashboard and on the static site.
"""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DRUNKARD, PHONE, box, expect_view, open_drawer, preset, swipe
from tests.browser.harness import settled
from tests.pages.reading import sheet
from tests.serving import serve_site
from warsim._input.repair import open_url
from warsim._live.exchange import Exchange
from warsim._live.tab import Tab
from warsim._live.visit import Visit
from warsim._work.cache import Cache

ADDRESSES = [
    "/?games=100&log=true",
    "/parity?games=100",
    "/real_cards?games=100&observed=12+8+31",
    "/win_rates?games=100",
    "/compare?games=100",
    "/house_rules?games=100",
    "/replay?games=100",
    "/published?games=100",
]
# The host draws the sidebar's main sliders, which `test_sliders.py` covers.
CONTROLS = ":is(.page-slot, .drawers-slot) [data-setting]"
VALUES = """controls => controls.map(({dataset, type, checked, value}) =>
  [dataset.setting, type === "checkbox" || type === "radio" ? checked : value])"""
VALUES_IN = f"""innerHTML => ({VALUES})([
  ...Object.assign(document.createElement("template"), {{innerHTML}})
    .content.querySelectorAll("[data-setting]")])"""
BACK = """async () => {
  if (!navigation.entries()[navigation.currentEntry.index - 1]?.sameDocument) return;
  history.back();
  await new Promise((done) => navigation.addEventListener("navigatesuccess", done, {once: true}));
}"""
# So soon after Back that one answer covers both moves.
BACK_AND_CLICK = """async (button) => {
  history.back();
  await new Promise((done) =>
    new MutationObserver(done).observe(document.documentElement, {attributeFilter: ["class"]}));
  button.click();
}"""


@pytest.fixture(scope="module", params=["dashboard", "site"])
def server(request, server):
    if request.param == "dashboard":
        yield server
    else:
        with serve_site() as files:
            yield files


def use_a_control(page, dice):
    """Picks the kind first, so that the one tick box is tried as often as the many options."""
    part = dice.choice([".page-slot", ".page-slot", ".drawers-slot"])
    controls = page.query_selector_all(f"{part} input[data-setting], {part} select[data-setting]")
    by_kind = {}
    for control in filter(lambda control: control.is_visible(), controls):
        by_kind.setdefault(control.evaluate("control => control.type"), []).append(control)
    if not by_kind:
        return
    kind = dice.choice(sorted(by_kind))
    # In one step, since an answer may replace the control at any moment.
    dice.choice(by_kind[kind]).evaluate(
        """(control, luck) => {
          if (control.type === "checkbox" || control.type === "radio") return control.click();
          if (control.options) control.selectedIndex = Math.floor(luck * control.options.length);
          else control.value = Math.round(control.max ? luck * control.max : 30 + 60 * luck);
          for (const name of ["input", "change"]) {
            control.dispatchEvent(new Event(name, {bubbles: true}));
          }
        }""",
        dice.random(),
    )


def expect_what_the_address_gives(page, server):
    address = settled(page).url.removeprefix(server.url)
    *_, fresh = Exchange(Tab(Cache()), Visit(open_url(address)[0]), [], "").answers()
    expected = page.evaluate(VALUES_IN, fresh["slots"]["page"] + fresh["slots"]["drawers"])
    assert sorted(page.locator(CONTROLS).evaluate_all(VALUES)) == sorted(expected), address
    expect(page.locator("h2")).to_contain_text(sheet(address).headline.replace("**", ""))


@pytest.mark.parametrize("address", ADDRESSES)
def test_any_order_of_controls_presets_and_back(server, open_view, address):
    dice = random.Random(address)
    page = open_view(address, lag=dice.choice([0, 100]))
    for drawer in ("Choose the cards", "Other rules"):
        open_drawer(page, drawer)
    for _ in range(3):
        for move in dice.choices(["control", "preset", "back"], [4, 1, 2], k=4):
            match move:
                case "control":
                    use_a_control(page, dice)
                case "preset":
                    preset(page, dice.choice(["Drunkard", "Classroom", "Fair"]))
                case "back":
                    page.evaluate(BACK)
        expect_what_the_address_gives(page, server)


def test_tick_boxes_follow_back_and_presets(server, open_view):
    page = open_view("/?games=100")
    for drawer in ("Draw it another way", "Other rules"):
        open_drawer(page, drawer)
    box(page, "log").check()
    expect_view(page, server, "/?games=100&log=true")
    page.go_back()
    expect(box(page, "log")).not_to_be_checked()
    for move in (box(page, "low_beats_high").check, box(page, "low_beats_high").uncheck):
        move()
        settled(page)
    preset(page, "Drunkard")
    expect(box(page, "low_beats_high")).to_be_checked()


def test_on_a_phone_a_pages_slider_takes_a_drag_and_a_tap_but_lets_a_scroll_pass(server, open_view):
    page = open_view("/house_rules?games=100", **PHONE)

    def spot(share):
        box(page, "chance").evaluate("slider => slider.scrollIntoView({block: 'center'})")
        rail = box(page, "chance").bounding_box()
        return rail["x"] + share * rail["width"], rail["y"] + rail["height"] / 2

    x, y = spot(0.1)
    swipe(page, *((x, y - up) for up in range(0, 100, 10)))
    assert box(page, "chance").bounding_box()["y"] < y - 50
    expect_view(settled(page), server, "/house_rules?games=100")
    expect_what_the_address_gives(page, server)

    swipe(page, *map(spot, (0.5, 0.6, 0.7, 0.8)))
    assert open_url(settled(page).url.removeprefix(server.url))[0].view["chance"] > 70
    page.touchscreen.tap(*spot(0.1))
    assert open_url(settled(page).url.removeprefix(server.url))[0].view["chance"] < 30


def test_a_move_that_undoes_an_unanswered_back_is_in_the_address(server, open_view):
    page = open_view("/?games=100")
    preset(page, "Drunkard")
    expect_view(settled(page), server, f"/?ranks=9&{DRUNKARD}&games=100")
    page.locator(".presets a", has_text="Drunkard").evaluate(BACK_AND_CLICK)
    expect_view(settled(page), server, f"/?ranks=9&{DRUNKARD}&games=100")

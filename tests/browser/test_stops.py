"""The slider under a chart: on the page, in someone else's page, and in a saved one."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, expect_slider, expect_view
from tests.browser.harness import settled, share_link, visit
from tests.pages.reading import sheet
from warsim._html.saved import saved_page

RAIL = ".stops input"
CUT_THE_LINE = "() => { self.sent = 0; WebSocket.prototype.send = () => sent++; }"
# The heights that the first odd bar has in the frames that follow a move to two cards down.
HEIGHTS_OF_A_BAR = """async (rail) => {
  const heights = new Set();
  rail.value = 2;
  rail.dispatchEvent(new Event("input", {bubbles: true}));
  for (const until = performance.now() + 1500; performance.now() < until;) {
    await new Promise(requestAnimationFrame);
    heights.add(document.querySelector(".barlayer .trace + .trace path").getBBox().height);
  }
  return [...heights];
}"""


def expect_stop(page, address):
    expect(page.locator("h2")).to_contain_text(sheet(address).headline)


@pytest.mark.parametrize(
    "device",
    [
        {"viewport": {"width": 1280, "height": 720}},
        PHONE | {"viewport": {"width": 390, "height": 760}},
    ],
    ids=["laptop", "phone"],
)
def test_headline_chart_and_slider_fit_one_screen_and_the_slider_keeps_its_place(open_view, device):
    page = open_view("/parity?games=2000&cards_down=0", **device)
    places = set()
    for _ in range(4):
        page.locator(RAIL).press("ArrowRight")
        for part in ("h2", ".js-plotly-plot"):
            expect(settled(page).locator(part).first).to_be_in_viewport(ratio=1)
        slider = page.locator(".stops").bounding_box()
        assert slider["y"] + slider["height"] < device["viewport"]["height"] - 48
        places.add(slider["y"])
    assert len(places) == 1


def test_the_chart_follows_a_drag_with_no_server_and_the_link_follows_its_end(server, open_view):
    page = open_view("/parity?games=2000")
    page.evaluate("() => { self.send = WebSocket.prototype.send; }")
    page.evaluate(CUT_THE_LINE)
    rail = page.locator(RAIL).bounding_box()
    page.mouse.move(rail["x"] + rail["width"] / 4, y := rail["y"] + rail["height"] / 2)
    page.mouse.down()
    for down in (2, 3):
        page.mouse.move(rail["x"] + down * rail["width"] / 4, y)
        expect_stop(page, f"/parity?games=2000&cards_down={down}")
        expect(page.locator(".stops")).to_contain_text(f"moves {down + 2}, an")
    assert page.evaluate("sent") == 0
    page.evaluate("() => { WebSocket.prototype.send = self.send; }")
    page.mouse.up()
    expect_view(page, server, "/parity?cards_down=3&games=2000")
    expect_slider(page, "cards_down", 3)
    page.go_back()
    expect_view(page, server, "/parity?games=2000")
    expect(page.locator(RAIL)).to_have_value("1")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_bars_move_unless_reduced_motion_is_asked_for(open_view, motion):
    page = open_view("/parity?games=20000&embed=true", reduced_motion=motion)
    expect(page.locator(".annotation-text")).to_have_count(2)
    page.wait_for_timeout(600)  # the bars of the last games to come in have arrived
    heights = page.locator(RAIL).evaluate(HEIGHTS_OF_A_BAR)
    assert heights == sorted(heights)
    assert (len(heights) > 2) == (motion == "no-preference")


@pytest.mark.parametrize("width", [680, 360])
def test_an_embed_fits_its_frame_at_every_stop_and_links_to_the_one_on_show(
    server, open_view, width
):
    frame = {"width": width, "height": 640}
    page = open_view("/?games=2000&slider=cards_down&embed=true", viewport=frame)
    page.evaluate(CUT_THE_LINE)
    for down in range(5):
        page.locator(RAIL).fill(str(down))
        query = f"cards_down={down}&" * (down != 1) + "games=2000&slider=cards_down"
        expect_stop(page, f"/?{query}")
        expect(page.locator("[data-section=answer]")).to_contain_text("even")
        expect(page.locator(".full-view")).to_have_attribute("href", f"{server.url}/?{query}")
        for part in ("h2", "figure", ".stops", ".full-view"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("sent") == 0


def test_a_saved_page_keeps_its_slider(browser, tmp_path):
    link = sheet("/?games=2000&slider=jokers").link
    (path := tmp_path / "page.html").write_text(saved_page(link, "http://localhost"), "utf-8")
    page = visit(browser, path.as_uri(), wait=False, offline=True)
    reminder = page.get_by_text("The rest of this page stays at 0")
    expect(reminder).to_be_hidden()
    page.locator(RAIL).fill("2")
    expect_stop(page, "/?games=2000&jokers=2")
    expect(page.locator("[data-section=answer]")).to_contain_text("take an odd number of rounds")
    expect(reminder).to_be_visible()


def test_share_offers_a_slider_and_shows_what_the_reader_will_get(server, open_view):
    page = open_view("/?games=500")
    share_link(page)
    page.get_by_text("Put it in a blog or a slide").click()
    page.get_by_label("Slider under the chart").select_option("jokers")
    expect(page.frame_locator("dialog iframe").locator(".stops")).to_contain_text("Jokers")
    snippet = page.get_by_label("Code to embed").input_value()
    assert f"{server.url}/?games=500&amp;slider=jokers&amp;embed=true" in snippet

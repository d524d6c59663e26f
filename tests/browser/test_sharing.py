"""Sharing: the QR code, copying, saved pages, pictures, frames and pasted links."""

import io
import os
from xml.etree import ElementTree

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import current_step, expect_view, walk_the_lesson, words_of
from tests.browser.harness import download, share_link, visit
from tests.pages.reading import sheet
from tests.serving import serve
from warsim import Scenario
from warsim._html.saved import saved_page
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._input.repair import open_url
from warsim._pages.common.blocks import Step

NO_CLIPBOARD = """
delete Navigator.prototype.clipboard;
addEventListener("copy", () => {
  const {value, selectionStart, selectionEnd} = document.activeElement;
  self.copied = value.slice(selectionStart, selectionEnd);
});"""
FIGURES = "h2, .tile, .figures"

BLOG_WIDTH = 680


@pytest.fixture(scope="module")
def open_offline(chromium):
    """Opens a file in a tab that can fetch nothing else. `faults` are its requests and errors."""
    page = visit(chromium, "about:blank", wait=False)
    page.route(lambda url: not url.startswith("file:"), lambda route: route.abort())
    page.on("request", lambda sent: sent.url in page.files or page.faults.append(sent.url))
    page.on("pageerror", lambda error: page.faults.append(error))
    page.on("console", lambda said: said.type == "error" and page.faults.append(said.text))

    def open_it(path, **media):
        page.faults, page.files = [], [path.as_uri()]
        page.emulate_media(**media)
        page.goto(path.as_uri())
        return page

    yield open_it
    page.context.close()


def test_the_qr_code_and_copy_give_the_link_without_a_clipboard(browser, server):
    page = visit(browser, server.url_of("/compare?preset=drunkard&games=500"), script=NO_CLIPBOARD)
    page.get_by_role("button", name="Re-roll").click()
    link = share_link(page)
    assert "seed=" in link
    expect(page.get_by_role("dialog")).to_contain_text("warsim --lan")
    page.get_by_role("button", name="Copy").first.click()
    expect(page.get_by_role("button", name="✓ Copied")).to_be_visible()
    assert page.evaluate("[navigator.clipboard, copied]") == [None, link]
    page.get_by_text("Fill the screen").click()
    assert page.get_by_alt_text("QR code").bounding_box()["height"] == 768
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    assert code.text == link


def test_a_hosts_address_and_limit_and_a_link_from_another_server(browser, server, open_view):
    host = {"WARSIM_SHARE_URL": "https://example.org/war", "WARSIM_CPU_LIMIT": "1"}
    with serve(env=os.environ | host) as hosted:
        page = visit(browser, f"{hosted.url}/compare?vary=pickup&games=10M")
        expect(page.locator(".paused")).to_contain_text("This server allows no more")
        expect(page.get_by_role("button", name="Play the rest")).to_have_count(0)
        link, table = share_link(page), page.locator("table").inner_text()
        assert link.startswith("https://example.org/war/compare/?")
        shown = f"Showing the first {open_url(link)[0].games:,} of 10,000,000 games"
        expect(page.locator(".paused")).to_contain_text(shown)
        expect(page.get_by_role("dialog")).not_to_contain_text("only on this computer")

    guest = open_view("/?games=100")
    guest.get_by_role("button", name="Share", exact=True).click()
    guest.get_by_text("Open a link from another warsim").click()
    box = guest.get_by_label("Link to open")
    box.fill("<b>hello</b>")
    box.press("Enter")
    expect(guest.get_by_role("dialog")).to_contain_text("must be a link")
    box.fill("https://example.org/news/article")
    box.press("Enter")
    expect(guest.get_by_role("button", name="Open it anyway")).to_be_visible()
    expect(guest).to_have_url(f"{server.url}/?games=100")
    box.fill(link)
    box.press("Enter")
    expect(guest).to_have_url(
        link.replace("https://example.org/war/compare/", f"{server.url}/compare")
    )
    expect(guest.locator("table")).to_have_text(table, use_inner_text=True)


@pytest.mark.parametrize("name", PAGES)
def test_a_saved_page_opens_offline_with_the_same_numbers(open_offline, open_view, tmp_path, name):
    live = open_view(Link(Scenario(jokers=2), 2000, 7, name).url(""))
    link = share_link(live)
    download(live, "Save this page").save_as(path := tmp_path / "page.html")
    live.keyboard.press("Escape")
    assert path.stat().st_size < 7_000_000

    saved = open_offline(path)
    assert saved.locator(FIGURES).all_text_contents() == live.locator(FIGURES).all_text_contents()
    for part in ("2 jokers", "2,000 games, seed 7", link):
        expect(saved.locator("footer")).to_contain_text(part)
    for chart in saved.locator("[data-scene=chart]:visible").all():
        expect(chart.locator(".nsewdrag")).to_be_attached()
    assert saved.faults == []


def test_the_saved_lesson_is_whole(open_offline, tmp_path):
    lesson = sheet("/parity?games=2000")
    (path := tmp_path / "lesson.html").write_text(
        saved_page(lesson.link, "http://localhost"), "utf-8"
    )
    page = open_offline(path, color_scheme="dark", reduced_motion="reduce")
    expect(page.locator("html")).to_have_css("background-color", "rgb(20, 23, 26)")
    page.get_by_role("button", name="Start the lesson").click()

    def steer(number):
        if number == 6:
            current_step(page).get_by_role("button", name="Win a war").click()
            expect(current_step(page)).to_contain_text("You win 3 cards.")

    titles = walk_the_lesson(page, lambda: page.keyboard.press("ArrowRight"), steer)
    assert titles == [step.title for step in lesson.all(Step)]
    assert page.faults == []
    expect(page.locator("footer")).to_contain_text("only on a computer that is running warsim")


@pytest.mark.parametrize(
    ("path", "name", "words"),
    [
        ("/", "lengths", "War with 3 cards face down in a war: How many rounds a game takes"),
        ("/parity", "pile", "Rounds that the game took"),
        ("/win_rates", "win-rates", "Half the deck, no aces"),
    ],
)
def test_a_picture_downloads_with_its_caption(open_view, path, name, words):
    page = open_view(f"{path}?cards_down=3&games=500&seed=7", color_scheme="dark")
    page.get_by_role("button", name="Download").click()
    files = []
    for button in page.locator(f"[data-of={name}]").all():
        with page.expect_download() as started:
            button.click()
        files.append(started.value)
    png, svg = files
    assert svg.suggested_filename == f"warsim-{name}-cards-down-3-games-500-seed-7.svg"
    for part in (words, "52 cards", "500 games, seed 7"):
        assert part in words_of(svg)
    drawing = ElementTree.parse(svg.path()).getroot()
    caption_size = float(drawing[-1].get("font-size"))
    assert caption_size * BLOG_WIDTH / float(drawing.get("width")) >= 14
    picture = Image.open(png.path())
    assert picture.width >= 2000
    assert len(picture.getcolors(10**6)) > 50


def test_a_frame_shows_the_answer_and_links_to_the_full_view(server, open_view):
    address = "/compare?jokers=2&games=500"
    page = open_view(address)
    share_link(page)
    snippet = page.get_by_label("Code to embed").input_value()
    blog = f"{server.url}/blog/parity"  # on the same origin, under a path that looks like a page
    page.route(blog, lambda route: route.fulfill(body=snippet, content_type="text/html"), times=1)
    page.goto(blog)
    frame = page.frame_locator("iframe")
    expect(frame.locator("h2")).to_contain_text(sheet(address).headline)
    expect(frame.locator(".js-plotly-plot")).to_be_in_viewport(ratio=1)
    expect(frame.locator("table, .bar, [data-testid=stSidebar], .notice")).to_have_count(0)
    with page.expect_popup() as opened:
        frame.get_by_role("link", name="Open the full view").click()
    expect_view(opened.value, server, address)
    opened.value.close()

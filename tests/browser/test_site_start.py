"""The static site before Python has come: built answers, the download, and what can go wrong."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    DRUNKARD,
    current_step,
    expect_a_working_page,
    expect_slider,
    expect_view,
    preset,
    turn_to,
)
from tests.browser.harness import PATIENCE_MS, settled, share_link, slider, visit
from tests.browser.test_site import BACK_TO, CONTENT
from tests.pages.reading import sheet
from tests.serving import Faults, serve_site

PYTHON = "/assets/wasm-"
# Timers of eight seconds or more, such as that for a stalled download, run out in one.
IMPATIENT = """{
  const later = setTimeout;
  self.setTimeout = (act, ms, ...rest) => later(act, ms >= 8000 ? 1000 : ms, ...rest);
}"""


@pytest.fixture
def faults():
    return Faults()


@pytest.fixture
def server(faults):
    with serve_site(faults=faults) as files:
        yield files


@pytest.fixture
def open_link(browser, server):
    """Opens an address as a new visitor, without waiting for its answer."""
    return lambda address, **options: visit(browser, server.url_of(address), wait=False, **options)


def test_a_built_link_needs_no_python_whatever_its_order_and_trackers(open_link, server, faults):
    faults.held.add(PYTHON)
    page = open_link("/?fbclid=IwAR0&seed=0")
    expect_a_working_page(page)
    for address in (
        "/parity?preset=drunkard&utm_source=chat&igsh=MWx",
        "/parity?low_beats_high=true&gclid=1&short=reuse&ranks=9",
    ):
        page.goto(server.url_of(address))
        expect_view(page, server, address)
        expect_slider(page, "ranks", 9)
    expect(page.locator("#status")).to_be_hidden()


def test_sliders_tabs_presets_and_back_work_before_python(open_link, server, faults):
    faults.held.add(PYTHON)
    page = settled(open_link("/"))
    slider(page, "jokers").press("ArrowRight")
    expect_view(page, server, "/?jokers=1")
    turn_to(page, "Replay")
    expect_view(page, server, "/replay?jokers=1")
    slider(page, "jokers").press("ArrowLeft")
    expect_view(page, server, "/replay")
    turn_to(page, "Parity")
    page.locator(".stops input").press("ArrowRight")
    expect_view(page, server, "/parity?cards_down=2")
    slider(page, "suits").press("ArrowLeft")  # which is not built, and is then undone
    expect(page.get_by_text("Your change is kept")).to_be_visible()
    preset(page, "Drunkard")
    expect_view(page, server, f"/parity?ranks=9&{DRUNKARD}")
    expect(page.locator("#status")).to_be_hidden()
    page.go_back()
    expect_view(page, server, "/parity?cards_down=2")
    expect_slider(page, "ranks", 13)


def test_the_lesson_can_be_walked_reloaded_and_left_before_python(open_link, server, faults):
    faults.held.add(PYTHON)
    page = settled(open_link("/parity?seed=3&step=6&games=500"))
    while "step=7" not in page.url:
        page.keyboard.press("ArrowRight")
        page.wait_for_timeout(400)
    title = current_step(page).locator("h3").inner_text()
    page.reload()
    expect(current_step(page).locator("h3")).to_have_text(title)
    page.keyboard.press("Escape")
    expect_view(settled(page), server, "/parity?games=500&seed=3")


def test_a_built_answer_equals_the_one_that_python_gives_in_the_browser(open_link, server, faults):
    faults.held.add(PYTHON)
    page, built = open_link("/"), {}
    for address in ("/?jokers=1", "/parity?games=500&seed=3", "/replay?jokers=1"):
        settled(page).evaluate(BACK_TO, server.url_of(address))
        built[address] = settled(page).evaluate(CONTENT)
    faults.held.clear()
    page.evaluate(BACK_TO, server.url_of("/?games=7"))
    for address, content in built.items():
        settled(page).evaluate(BACK_TO, server.url_of(address))
        assert settled(page).evaluate(CONTENT) == content


def test_a_built_embed_fetches_python_only_when_it_is_needed(open_link, faults):
    page = open_link("/?embed=true&slider=jokers")
    expect_a_working_page(page)
    page.locator(".stops input").press("ArrowRight")
    expect(page.locator("h2")).to_contain_text(sheet("/?jokers=1").headline)
    page.wait_for_timeout(1000)
    fetched = {re.sub(r".*/|-.*", "", path) for path in faults.asked if "/assets/" in path}
    assert fetched == {"program", "plotly", "answer"}
    page.evaluate("import('warsim/host').then(({host}) => host.set({games: 1}))")
    expect(page.locator("h2")).to_contain_text("This game lasts", timeout=PATIENCE_MS)


def test_another_link_shows_its_progress_and_offers_the_standard_game(open_link, server, faults):
    faults.held.add("/assets/libraries-")
    # With a clock that runs a thousand times as fast, the download is slow enough to be timed.
    fast_clock = "performance.now = () => Date.now() * 1000"
    page = open_link("/win_rates?ranks=5&games=100", script=fast_clock)
    expect(page.locator("#status")).to_contain_text(re.compile(r"The rest will take about \d+ "))
    expect(page.locator("#status")).to_contain_text(re.compile(r"\d\.\d of 8\.\d MB has come"))
    expect(page.locator("aside").get_by_role("link", name="Drunkard")).to_be_visible()
    expect(page.locator("[data-page], aside [aria-current], aside input")).to_have_count(0)
    page.get_by_role("link", name="See this page for the standard game").click()
    expect_view(page, server, "/win_rates")
    faults.held.clear()
    page.go_back()
    expect_view(page, server, "/win_rates?ranks=5&games=100")


def test_moves_and_typed_games_wait_visibly_and_survive_a_reload(open_link, server, faults):
    faults.held.add(PYTHON)
    page = settled(open_link("/real_cards"))
    for length in ("12", "31"):
        page.locator("main textarea").fill(length)
        page.keyboard.press("Enter")
    slider(page, "games").press("Home")
    page.reload()
    expect(page.get_by_text("Games waiting to be added: 12, 31")).to_be_visible()
    expect(page.locator("main textarea")).to_be_visible()
    faults.held.clear()
    expect_view(page, server, "/real_cards?games=1&observed=12+31")
    page.reload()
    expect_view(settled(page), server, "/real_cards?games=1&observed=12+31")


def test_a_second_visit_fetches_only_the_html_and_old_builds_are_dropped(open_link, server, faults):
    page = settled(open_link("/parity?games=10"))
    expect(page.locator(".js-plotly-plot").first).to_be_visible()
    the_cache = f"(await caches.open('warsim {server.url}/'))"
    page.evaluate(f"async () => {the_cache}.put('../assets/old.bin', new Response('old'))")
    link = share_link(page)
    faults.asked.clear()
    page.goto(link)
    expect_view(page, server, "/parity?games=10")
    assert faults.asked == ["/war/parity/"]
    assert not page.evaluate(f"async () => Boolean(await {the_cache}.match('../assets/old.bin'))")


def test_a_stalled_download_is_tried_again_even_without_cache_storage(open_link, server, faults):
    faults.stalled_once.add("/assets/plotly-")
    page = open_link("/", script=f"{IMPATIENT}; delete self.caches")
    expect_a_working_page(page)
    assert sum("plotly" in path for path in faults.asked) > 1


@pytest.mark.parametrize("file", ["program", "answer"])
def test_a_lost_connection_is_told_and_no_numbers_are_shown(open_link, server, file):
    page = open_link("/_stcore")
    page.route(f"**/{file}-*", lambda route: route.abort())
    page.goto(server.url_of("/?jokers=1"))
    expect(page.get_by_text("Check your connection")).to_be_visible()
    assert not re.search(r"\d", page.locator("body").inner_text())
    page.unroute(f"**/{file}-*")
    expect_view(page, server, "/?jokers=1")
    expect(page.locator("#status")).to_be_hidden()


@pytest.mark.parametrize("fault", ["missing", "replaced"])
def test_a_file_that_the_host_lacks_is_told(open_link, faults, fault):
    getattr(faults, fault).add("/assets/loader-")
    page = open_link("/?ranks=5")
    expect(page.get_by_text("A file is missing from this site")).to_be_visible()
    expect(page.get_by_text("Check your connection")).to_be_hidden()


def test_a_browser_that_is_too_old_is_told_so(open_link):
    page = open_link("/", script="delete self.DecompressionStream")
    expect(page.get_by_text("This browser cannot run warsim")).to_be_visible()


def test_without_webassembly_built_links_open_and_other_moves_say_why_not(open_link):
    page = open_link("/?jokers=1", script="delete self.WebAssembly")
    expect_a_working_page(page)
    expect(page.locator("#status")).to_be_hidden()
    slider(page, "suits").press("ArrowLeft")
    expect(page.get_by_text("This needs WebAssembly")).to_be_visible()


def test_a_failing_worker_is_told_and_the_link_is_kept(open_link, server):
    fails_twice = """let count = 0;
    self.Worker = class extends Worker {
      constructor(url, options) { super(++count > 2 ? url : "data:,throw 1", options); }
    }"""
    page = open_link("/?ranks=5&games=100", script=fails_twice)
    expect(page.get_by_text("Your link is kept")).to_be_visible()
    expect_view(page, server, "/?ranks=5&games=100")
    expect(page.locator("#status")).to_be_hidden()

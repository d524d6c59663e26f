"""A link opens in an old browser and on a bad connection, or else says why not."""

import itertools

from playwright.sync_api import expect

from tests.browser.checks import expect_a_working_page, expect_view, preset
from tests.browser.harness import download, share_link, slider, visit
from tests.pages.reading import sheet
from warsim._html.saved import saved_page

# What Safari 17.0 lacks, of all that its later versions have gained.
AS_SAFARI_17 = """
const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
for (const name of Object.getOwnPropertyNames(iterators)) delete iterators[name];
delete self.Iterator; delete self.requestIdleCallback;
delete Promise.withResolvers; delete Promise.try; delete Object.groupBy; delete Map.groupBy;
delete URL.parse; delete AbortSignal.any; delete RegExp.escape;
delete Element.prototype.checkVisibility;"""


def losing(browser, pattern, times):
    """A tab whose first requests of this kind are lost."""
    page, count = visit(browser, "about:blank", wait=False), itertools.count()
    page.route(pattern, lambda route: route.abort() if next(count) < times else route.continue_())
    return page


def test_safari_17(browser, server):
    page = visit(browser, f"{server.url}/?games=1000", script=AS_SAFARI_17)
    expect_a_working_page(page)
    slider(page, "jokers").press("ArrowRight")
    expect_view(page, server, "/?jokers=1&games=1000")


def test_a_browser_that_is_too_old_is_told_so(browser, server):
    page = visit(browser, server.url, wait=False, script="delete Array.prototype.toSorted")
    expect(page.get_by_text("This browser cannot run warsim")).to_be_visible()
    expect(page.get_by_text("52 cards")).to_be_visible()


def test_a_lost_part_of_streamlit_is_fetched_again(browser, server):
    page = losing(browser, "**/BidiComponent*.js", 1)
    page.goto(f"{server.url}/?games=1000")
    expect_a_working_page(page)


def test_if_it_stays_lost_the_visitor_is_told(browser, server):
    page = losing(browser, "**/static/js/index.*.js", 100)
    page.goto(server.url, wait_until="commit")
    expect(page.get_by_text("did not arrive")).to_be_visible()


def test_lost_charts_are_told_of_and_fetched_again(browser, server):
    page = losing(browser, "**/plotly.min.js", 3)
    page.goto(f"{server.url}/?games=1000")
    page.locator("[data-scene=chart]").first.wait_for()
    told = "getComputedStyle(document.querySelector('[data-scene=chart]'), '::before')"
    page.wait_for_function(f"{told}.content.includes('Still trying')")
    expect_a_working_page(page)
    assert page.evaluate(f"{told}.content") == "none"


def test_any_path_opens_a_page_with_its_settings(server, open_view):
    for path in ("/home", "/a/b"):
        page = open_view(f"{path}?ranks=9&games=1000")
        expect(page.locator("h2")).to_contain_text(sheet("/?ranks=9&games=1000").headline)
    preset(page, "Fair")
    expect_view(page, server, "/?games=1000")


def test_a_saved_page_is_sent_once_and_not_through_the_socket(browser, server):
    page, sizes, fetched = visit(browser, "about:blank", wait=False), [], []
    page.on("websocket", lambda line: line.on("framereceived", lambda got: sizes.append(len(got))))
    page.on(
        "request", lambda request: f"{server.url}/media/" in request.url and fetched.append(request)
    )
    page.goto(f"{server.url}/?games=1000")
    share_link(page)
    file = download(page, "Save this page")
    assert (file.suggested_filename, file.url.startswith(server.url)) == (
        "warsim-length.html",
        True,
    )
    assert sum(sizes) < 1_000_000 < file.path().stat().st_size
    assert len(fetched) <= 1


def test_a_saved_page_without_scripts_shows_its_words_and_says_how_to_get_more(browser, tmp_path):
    shown = sheet("/compare?games=1000")
    (path := tmp_path / "page.html").write_text(saved_page(shown.link, "http://localhost"), "utf-8")
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(path.as_uri())
    for part in ("h2", "table", "#no-scripts"):
        expect(page.locator(part).first).to_be_visible()
    assert page.locator("figcaption").first.bounding_box()["height"] > 20


def test_a_saved_lesson_in_a_frame_with_no_address(browser):
    page, errors = visit(browser, "about:blank", wait=False), []
    page.on("pageerror", errors.append)
    page.set_content("<iframe width=1200 height=700></iframe>")
    lesson = saved_page(sheet("/parity?games=1000").link, "http://localhost")
    page.locator("iframe").evaluate("(frame, html) => frame.srcdoc = html", lesson)
    frame = page.frame_locator("iframe")
    expect(frame.locator("#no-scripts")).to_have_count(0)
    frame.get_by_role("button", name="Start the lesson").click()
    expect(frame.locator(".lesson .count")).to_contain_text("1 of")
    assert errors == []

"""What only a real browser can show: the address bar, history, downloads and layout."""

import json
import re
from urllib.parse import quote

import pandas as pd
import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.harness import serve, settled, share_link, slider, visit
from warsim import PRESETS, Scenario, simulate
from warsim._api import run_of
from warsim._input.pages import HOME, PAGES
from warsim._words.answers import length_answer

HEAVY = "ranks=32&suits=16&games=10M"


@pytest.fixture(scope="module")
def server(chromium):
    with serve() as started:
        yield started


def expect_answer(page, scenario, **run):
    expect(page.locator("h2")).to_have_text(length_answer(run_of(simulate(scenario, **run))))


def plotted(page):
    return page.locator(".js-plotly-plot").first.evaluate("chart => JSON.stringify(chart.data)")


@pytest.mark.parametrize("name", PAGES)
def test_a_deep_link_to_a_fresh_server(browser, name):
    with serve() as fresh:
        url = f"{fresh.url}/{name * (name != HOME)}?jokers=2&games=3000"
        page = visit(browser, url)
        expect(page.locator(".st-key-here")).to_have_text(PAGES[name].title)
        expect(page.locator(".st-key-jokers")).to_contain_text("2")
        expect(page.locator("h2")).to_be_visible()
        expect(page.get_by_test_id("stException")).to_have_count(0)
        assert page.url == url


def test_a_slider_changes_the_chart_and_the_address(browser):
    with serve() as fresh:
        page = visit(browser, f"{fresh.url}/?ranks=9&seed=5")
        expect_answer(page, Scenario(ranks=9), seed=5)
        before = plotted(page)
        slider(page, "cards_down").press("ArrowRight")
        expect(page).to_have_url(f"{fresh.url}/?ranks=9&cards_down=2&seed=5")
        expect_answer(page, Scenario(ranks=9, cards_down=2), seed=5)
        chart = "JSON.stringify(document.querySelector('.js-plotly-plot').data)"
        page.wait_for_function(f"before => {chart} !== before", arg=before)


@pytest.mark.parametrize("delay", [0, 120, 260])
def test_quick_key_presses_all_count(browser, server, delay):
    page = visit(browser, f"{server.url}/?games=1000")
    for _ in range(8):
        slider(page, "ranks").press("ArrowRight", delay=delay)
    expect(page).to_have_url(f"{server.url}/?ranks=21&games=1000")
    expect_answer(page, Scenario(ranks=21), games=1000)


def test_settings_survive_pages_reload_back_and_forward(browser, server):
    page = visit(browser, f"{server.url}/?preset=aces&log=on")
    page.get_by_text("Drunkard", exact=True).click()
    drunkard = "ranks=9&short=reuse&low_beats_high=true"
    expect(page).to_have_url(f"{server.url}/?{drunkard}&log=true")
    expect_answer(page, PRESETS["drunkard"])

    settled(page).get_by_role("link", name="Parity").click()
    expect(page).to_have_url(f"{server.url}/parity?{drunkard}")
    expect(page.locator("h2")).to_contain_text("Even lengths")
    page.go_back()
    expect_answer(page, PRESETS["drunkard"])
    expect(page.get_by_text("Fitted tail")).to_be_visible()
    page.go_back()
    expect_answer(page, PRESETS["aces"])
    expect(page).to_have_url(f"{server.url}/?preset=aces&log=on")
    page.go_forward()
    expect_answer(page, PRESETS["drunkard"])
    page.reload()
    expect_answer(page, PRESETS["drunkard"])
    page.get_by_text("Other rules").click()
    expect(page.locator(".st-key-short input")).to_have_value("reuse")
    page.go_forward()
    expect(page.locator("h2")).to_contain_text("Even lengths")


def test_a_share_link_shows_the_same_to_another_visitor_on_another_server(browser, server):
    page = visit(browser, f"{server.url}/compare?preset=drunkard&games=5000")
    page.get_by_role("button", name="Re-roll").click()
    expect(page).to_have_url(re.compile("seed="))
    page.locator(".st-key-vary").get_by_text("Short rule").click()
    expect(page.locator("table")).to_contain_text("last-up")
    link = share_link(settled(page))
    expect(page.get_by_text("This is a localhost link")).to_be_visible()
    with serve() as other:
        guest = visit(browser, link.replace(server.url, other.url))
        assert guest.locator("table").inner_text() == page.locator("table").inner_text()


def test_a_bad_link_is_told_as_plain_text_and_the_rest_applies(browser, server):
    hostile = "**a** <i>b</i> www.example.org :red[c]"
    page = visit(browser, f"{server.url}/?jokers=2&suits=99&utm_source=x&pickup={quote(hostile)}")
    notice = page.locator(".notice")
    expect(notice).to_contain_text("suits=99: must be a whole number from 1 to 16")
    expect(notice).to_contain_text(hostile)
    expect(notice.locator("p")).to_have_count(2)
    expect(notice.locator("p *")).to_have_count(0)
    expect_answer(page, Scenario(jokers=2))


def test_downloads(browser, server):
    page = visit(browser, f"{server.url}/?preset=aces&games=1000")
    result = simulate(PRESETS["aces"], games=1000)

    def download(label):
        with page.expect_download() as started:
            page.get_by_role("button", name=label).click()
        return started.value.path().read_text()

    assert download("Lengths (CSV)") == result.to_frame().to_csv(index=False)
    assert json.loads(download("JSON")) == result.to_dict()


@pytest.mark.parametrize(("name", "rows"), [("win_rates", 20), ("compare", 2)])
def test_a_table_downloads_with_its_figures_and_its_reasons(browser, server, name, rows):
    page = visit(browser, f"{server.url}/{name}?suits=2&games=1000")
    with page.expect_download() as started:
        page.get_by_role("button", name="Table (CSV)").click()
    table = pd.read_csv(started.value.path())
    assert len(table) == rows
    assert simulate(Scenario(suits=2), games=1000).a_wins in set(table.a_wins)
    assert all("suits=2" in problem for problem in table.problem[table.a_wins.isna()])
    assert table.a_wins.isna().any()


def test_a_published_scenario_loads_in_one_click(browser, server):
    page = visit(browser, f"{server.url}/published?games=1000")
    page.get_by_role("button", name="Load this scenario").nth(3).click()
    expect_answer(page, PRESETS["drunkard"], games=1000)
    expect(page).to_have_url(re.compile(r"/\?ranks=9&"))


def test_typed_hands_reach_the_address_and_the_table(browser, server):
    page = visit(browser, f"{server.url}/replay?games=100")
    page.get_by_role("button", name="Type hands").click()
    for name, cards in (("a_hand", "5♠,2,k"), ("b_hand", "5 a 3")):
        page.locator(f".st-key-typed_replay_hands_{name} input").fill(cards)
        page.keyboard.press("Enter")
    expect(page).to_have_url(f"{server.url}/replay?a_hand=5+2+K&b_hand=5+A+3&games=100")
    expect(page.locator(".card.up")).to_have_count(4)
    expect(page.get_by_role("img", name="A, face down")).to_be_visible()


def test_the_sidebars_hand_boxes_stay_open_and_show_the_hands_as_read(browser, server):
    page = visit(browser, f"{server.url}/?games=100")
    page.get_by_text("Typed hands", exact=True).click()
    a_box, b_box = (page.locator(f".st-key-typed_hands_{p}_hand input") for p in "ab")
    for box, cards in ((a_box, "as,kh"), (b_box, "[2, 3]")):
        box.fill(cards)
        box.press("Enter")
    expect(page.get_by_role("button", name="Clear the typed hands").first).to_be_visible()
    expect(a_box).to_have_value("A K")
    expect(a_box).to_be_visible()


def test_the_first_screen_holds_the_figures_and_the_histogram(browser, server):
    page = visit(browser, server.url)
    for part in (".tiles", ".js-plotly-plot"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("name", PAGES)
def test_nothing_scrolls_sideways_on_a_phone(browser, server, name):
    url = f"{server.url}/{name * (name != HOME)}?games=1000"
    page = visit(browser, url, viewport={"width": 375, "height": 700})
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def test_heavy_work_pauses_and_its_link_shows_the_same_games(browser, server):
    page = visit(browser, f"{server.url}/?{HEAVY}")
    expect(page.get_by_role("button", name="Play the rest")).to_be_visible()
    link = share_link(settled(page))
    games = int(link.partition("games=")[2])
    expect(page.locator(".st-key-paused")).to_contain_text(f"first {games:,} of 10,000,000")
    for tab in (page, visit(browser, link)):
        expect_answer(tab, Scenario(ranks=32, suits=16), games=games)


def goes_idle(server):
    process = psutil.Process(server.pid)
    return any(process.cpu_percent(interval=0.5) < 20 for _ in range(20))


@pytest.mark.parametrize("leaving", ["closing the tab", "moving a control"])
def test_hours_of_work_are_abandoned(browser, server, leaving):
    page = visit(browser, f"{server.url}/?{HEAVY}&seed=1", wait=False)
    page.get_by_role("button", name="Play the rest").click()
    expect(page.get_by_text(re.compile(r"Showing the first .* left\."))).to_be_visible()
    if leaving == "closing the tab":
        page.close()
    else:
        slider(page, "games").press("Home")
        expect(page.locator("h2")).to_contain_text("This game lasts")
    assert goes_idle(server)

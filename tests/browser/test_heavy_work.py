"""Long runs, downloads in the middle of them, and a server that restarts."""

import re

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.checks import HEAVY, expect_slider, expect_view, preset
from tests.browser.harness import download, share_link, slider, visit
from tests.pages.reading import sheet
from tests.serving import serve
from tests.strategies import ENDLESS_WARS


def test_a_move_and_a_download_after_the_server_restarts(browser):
    with serve() as old:
        tabs = [visit(browser, f"{old.url}/?ranks=9&games=1000") for _ in range(2)]
        moving, saving = tabs
        preset(moving, "Three down")
        three_down = "cards_down=3&short=last-up&pickup=won-pile&games=1000"
        expect_view(moving, old, f"/?{three_down}")
    for tab in tabs:
        expect(slider(tab, "jokers")).to_be_disabled()
    with serve(port=old.port) as new:
        for tab in tabs:
            expect(slider(tab, "jokers")).to_be_enabled()
        slider(moving, "jokers").press("ArrowRight")
        expect_view(moving, new, f"/?jokers=1&{three_down}")
        expected = sheet("/?ranks=9&games=1000").file("lengths.csv")
        assert download(saving, "Lengths (CSV)").path().read_text() == expected
        preset(saving, "Fair")
        expect_view(saving, new, "/?games=1000")
        expect_slider(saving, "ranks", 13)


def test_a_download_in_mid_run_on_a_slow_device_gives_what_was_on_show(browser, server):
    page = visit(browser, f"{server.url}/?{HEAVY}&seed=2")
    page.get_by_role("button", name="Play the rest").click()
    expect(page.get_by_text(re.compile(r"Showing the first .* left\."))).to_be_visible()
    page.get_by_role("button", name="Download").click()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate("addEventListener('click', () => self.shown = document.body.innerText, true)")
    for _ in range(2):
        rows = download(page, "Lengths (CSV)").path().read_text().splitlines()[1:]
        games = sum(int(row.split(",")[1]) for row in rows)
        assert f"{games:,} games, seed 2." in page.evaluate("self.shown")
    assert games < 10**7


def test_heavy_work_pauses_and_its_link_shows_the_same_games(browser, open_view):
    page = open_view(f"/?{HEAVY}")
    link = share_link(page)
    games = int(link.partition("games=")[2])
    expect(page.locator(".paused")).to_contain_text(f"first {games:,} of 10,000,000")
    guest = visit(browser, link)
    expect(guest.locator(".paused")).to_have_count(0)
    assert guest.locator(".tiles").first.inner_text() == page.locator(".tiles").first.inner_text()


@pytest.mark.parametrize("leaving", ["closing the tab", "moving a control"])
def test_hours_of_work_are_abandoned(browser, server, leaving):
    page = visit(browser, f"{server.url}/?{HEAVY}")
    page.get_by_role("button", name="Play the rest").click()
    expect(page.get_by_text("Showing the first")).to_be_visible()
    expect(page.locator(".paused")).to_have_count(0)
    if leaving == "closing the tab":
        page.close()
    else:
        slider(page, "games").press("Home")
        expect(page.locator("h2")).to_contain_text("This game lasts")
    process = psutil.Process(server.pid)
    assert any(process.cpu_percent(interval=0.5) < 10 for _ in range(20))


def test_a_game_of_minutes_pauses_plays_on_and_stops_with_its_tab(server, open_view):
    page = open_view(f"/compare?{ENDLESS_WARS}&vary=a-cards&plot=mean&max_rounds=10000000")
    process = psutil.Process(server.pid)
    page.get_by_role("button", name="Play on").click()
    expect(page.get_by_text("Playing very long games")).to_be_visible()
    assert any(process.cpu_percent(interval=0.5) > 10 for _ in range(20))
    page.goto(f"{server.url}/_stcore/health")
    assert any(process.cpu_percent(interval=0.5) < 10 for _ in range(20))


def test_a_slow_download_says_that_it_is_being_made_and_arrives(open_view):
    page = open_view("/win_rates?games=100", lag=2600)  # so the browser asks a second time
    page.get_by_role("button", name="Download").click()
    with page.expect_download() as started:
        page.get_by_role("button", name="One row per game").click()
        told = "getComputedStyle(document.querySelector('.page-slot'), '::after')"
        page.wait_for_function(f"{told}.content.includes('Making your file')")
    assert started.value.path().read_text() == sheet("/win_rates?games=100").file("games.csv")

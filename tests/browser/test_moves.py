"""No move is lost: however quick the visitor, slow the link, or recently started the server."""

import re

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.checks import HEAVY, expect_slider, expect_view, type_into
from tests.browser.harness import download, settled, share_link, slider, visit
from tests.content.reading import sheet
from tests.serving import serve
from warsim import Scenario, simulate

DRUNKARD = "short=reuse&low_beats_high=true"


def preset(page, name):
    page.get_by_role("link", name=name, exact=True).click()


@pytest.mark.parametrize("pause", [50, 300, 700])
def test_two_quick_moves_on_a_slow_link(server, open_view, pause):
    page = open_view("/?games=1000", lag=400)
    slider(page, "ranks").press("ArrowLeft")
    page.wait_for_timeout(pause)
    slider(page, "cards_down").press("ArrowRight")
    expect_view(page, server, "/?ranks=12&cards_down=2&games=1000")

    preset(page, "Drunkard")
    page.wait_for_timeout(pause)
    slider(page, "jokers").press("ArrowRight")
    expect_view(page, server, f"/?ranks=9&jokers=1&{DRUNKARD}&games=1000")
    for name, shown in {"ranks": 9, "jokers": 1, "cards_down": 1}.items():
        expect_slider(page, name, shown)


def test_a_slider_can_go_straight_back_to_where_a_preset_took_it_from(server, open_view):
    page = open_view("/?ranks=10&games=1000", lag=400)
    preset(page, "Drunkard")
    expect_slider(page, "ranks", 9)
    slider(page, "ranks").press("ArrowRight")
    expect_view(page, server, f"/?ranks=10&{DRUNKARD}&games=1000")


@pytest.mark.parametrize("delay", [0, 260])
def test_quick_key_presses_all_count(server, open_view, delay):
    page = open_view("/?games=1000", lag=400)
    for _ in range(8):
        slider(page, "seed").press("ArrowRight", delay=delay)
    expect_view(page, server, "/?games=1000&seed=8")
    expect_slider(page, "seed", 8)


def test_coming_straight_back_to_a_view_on_a_very_slow_link(server, open_view):
    page = open_view("/?games=1000", lag=1200)
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "Home"):
        slider(page, "seed").press(key, delay=500)
    page.wait_for_timeout(2500)
    slider(page, "jokers").press("ArrowRight")
    expect_view(page, server, "/?jokers=1&games=1000")


def test_hands_typed_in_one_place_are_not_undone_by_the_other(server, open_view):
    page = open_view("/replay?games=100")
    for _ in range(2):
        page.get_by_text("Type hands", exact=True).click()
    page.get_by_text("Typed hands", exact=True).click()
    page.get_by_text("Other rules").click()

    def choose_pickup(label):
        menu = page.locator(".st-key-pickup input")
        menu.scroll_into_view_if_needed()  # a scroll that ends after the click would close it
        page.wait_for_timeout(200)
        menu.click()
        page.get_by_role("option", name=label).click()

    page.locator(".st-key-typed_a_hand input").click()
    page.keyboard.type("5♠,2,k")
    page.keyboard.press("Tab")
    expect(page.locator(".st-key-typed_b_hand input")).to_be_focused()
    page.wait_for_timeout(500)
    expect(page.locator(".notice:visible")).to_have_count(0)
    page.keyboard.type("5 a 3\n")
    hands = "/replay?a_hand=5+2+K&b_hand=5+A+3"
    expect_view(page, server, f"{hands}&games=100")
    expect(page.locator(".st-key-typed_a_hand input")).to_have_value("5 2 K")
    choose_pickup("Highest first")
    expect_view(page, server, f"{hands}&pickup=high-first&games=100")

    page.get_by_role("button", name="Clear the typed hands").click()
    expect_view(page, server, "/replay?pickup=high-first&games=100")
    choose_pickup("Side pile")
    expect_view(page, server, "/replay?pickup=won-pile&games=100")
    page.go_back()
    page.go_back()
    expect_view(page, server, f"{hands}&pickup=high-first&games=100")
    page.get_by_text("Type hands", exact=True).click()
    type_into(page, "replay_b_hand", "9 9")
    expect_view(page, server, "/replay?a_hand=5+2+K&b_hand=9+9&pickup=high-first&games=100")
    preset(page, "Fair")
    choose_pickup("Lowest first")
    expect_view(page, server, "/replay?pickup=low-first&games=100")


def test_settings_survive_pages_reload_back_and_forward(browser, server):
    page = visit(browser, f"{server.url}/?preset=aces&games=1k&log=on")
    drunkard = f"ranks=9&{DRUNKARD}&games=1000"
    preset(page, "Drunkard")
    expect_view(page, server, f"/?{drunkard}&log=true")
    page.get_by_role("link", name="Parity").click()
    expect_view(page, server, f"/parity?{drunkard}")
    page.go_back()
    expect_view(page, server, f"/?{drunkard}&log=true")
    expect(page.get_by_text("Fitted tail")).to_be_visible()
    page.go_back()
    expect_view(page, server, "/?preset=aces&games=1k&log=on")
    expect_slider(page, "a_aces", 4)
    page.go_forward()
    expect_slider(page, "ranks", 9)
    page.reload()
    expect_view(page, server, f"/?{drunkard}&log=true")
    settled(page).go_forward()
    expect_view(page, server, f"/parity?{drunkard}")


def test_back_counts_when_another_request_arrives_with_it(server, open_view):
    page = open_view("/?jokers=3&games=1000")
    preset(page, "Fair")
    expect_view(page, server, "/?games=1000")
    page.evaluate("self.lag = 1500")
    page.go_back()
    page.evaluate("self.lag = 0")  # so the next request catches up with that one
    page.get_by_text("Give a player cards").click()
    expect_view(page, server, "/?jokers=3&games=1000")
    expect_slider(page, "jokers", 3)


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
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.get_by_role("button", name="Play the rest").click()
    expect(page.get_by_text(re.compile(r"Showing the first .* left\."))).to_be_visible()
    page.evaluate("addEventListener('click', () => self.shown = document.body.innerText, true)")
    for _ in range(2):
        rows = download(page, "Lengths (CSV)").path().read_text().splitlines()[1:]
        games = sum(int(row.split(",")[1]) for row in rows)
        assert f"{games:,} games, seed 2." in page.evaluate("self.shown")
    assert games < 10**7


def test_heavy_work_pauses_and_its_link_shows_the_same_games(browser, server):
    page = visit(browser, f"{server.url}/?{HEAVY}")
    link = share_link(page)
    games = int(link.partition("games=")[2])
    expect(page.locator(".st-key-paused")).to_contain_text(f"first {games:,} of 10,000,000")
    guest = visit(browser, link)
    expect(guest.locator(".st-key-paused")).to_have_count(0)
    assert guest.locator(".tiles").first.inner_text() == page.locator(".tiles").first.inner_text()


@pytest.mark.parametrize("leaving", ["closing the tab", "moving a control"])
def test_hours_of_work_are_abandoned(browser, server, leaving):
    page = visit(browser, f"{server.url}/?{HEAVY}")
    page.get_by_role("button", name="Play the rest").click()
    expect(page.get_by_text("Showing the first")).to_be_visible()
    expect(page.locator(".st-key-paused")).to_have_count(0)
    if leaving == "closing the tab":
        page.close()
    else:
        slider(page, "games").press("Home")
        expect(page.locator("h2")).to_contain_text("This game lasts")
    process = psutil.Process(server.pid)
    assert any(process.cpu_percent(interval=0.5) < 10 for _ in range(20))


def test_the_deck_editor_and_the_typed_deck_are_one_setting(server, open_view):
    page = open_view("/?games=1000", lag=400)
    page.get_by_text("Any deck", exact=True).click()
    for _ in range(2):
        page.get_by_role("button", name="One more ace").click()
    page.get_by_role("button", name="No picture cards").click()
    expect_view(page, server, "/?deck=2-10x4+Ax6&games=1000")
    expect(page.locator(".st-key-typed_deck input")).to_have_value("2-10x4 Ax6")
    expect(slider(page, "ranks")).to_be_disabled()
    box = type_into(page, "typed_deck", "10-2")
    expect(page.get_by_test_id("stSidebar").locator(".notice:visible")).to_contain_text("10-2")
    expect(box).to_have_value("10-2")
    page.get_by_role("button", name="Two packs").click()
    expect_view(page, server, "/?suits=8&games=1000")
    expect(
        page.get_by_role("alert").filter(has_text="2-10x4 Ax6, was put away")
    ).to_be_in_viewport()


def test_longest_follows_the_run_until_it_finishes(server, open_view):
    longest = simulate(Scenario(), games=2_000_000, seed=14).longest_game
    assert longest > 1_000_000  # so the button's first target is not its last
    page = open_view("/replay?games=1000000&seed=14")
    slider(page, "games").press("ArrowRight")
    expect(page).to_have_url(re.compile("games=2000000"))
    page.get_by_role("link", name="Longest").click()
    expect(page).to_have_url(f"{server.url}/replay?games=2000000&seed=14&game={longest}")

"""Boxes, sliders, buttons and Back, used one at a time."""

import re

from playwright.sync_api import expect

from tests.browser.checks import (
    DRUNKARD,
    box,
    expect_slider,
    expect_view,
    open_drawer,
    preset,
    type_into,
    watch,
)
from tests.browser.harness import settled, share_link, slider
from warsim import Scenario, simulate


def test_typed_hands_stay_while_rules_change_and_come_back_with_back(server, open_view):
    page = open_view("/replay?games=100")
    for drawer in ("Choose the cards", "Other rules"):
        open_drawer(page, drawer)
    box(page, "a_hand").click()
    page.keyboard.type("5♠,2,k")
    page.keyboard.press("Tab")
    expect(page.get_by_text("Read as 3 cards: 5 2 K.")).to_be_visible()
    expect(box(page, "b_hand")).to_be_focused()
    page.keyboard.type("5 a 3\n")
    hands = "/replay?a_hand=5+2+K&b_hand=5+A+3"
    expect_view(page, server, f"{hands}&games=100")
    expect(box(page, "a_hand")).to_have_value("5 2 K")
    box(page, "pickup").select_option("Highest first")
    expect_view(page, server, f"{hands}&pickup=high-first&games=100")

    page.get_by_role("button", name="Clear the typed hands").click()
    expect_view(page, server, "/replay?pickup=high-first&games=100")
    box(page, "pickup").select_option("Side pile")
    expect_view(page, server, "/replay?pickup=won-pile&games=100")
    page.go_back()
    page.go_back()
    expect_view(page, server, f"{hands}&pickup=high-first&games=100")
    expect(box(page, "pickup")).to_have_value("high-first")
    expect(box(page, "b_hand")).to_have_value("5 A 3")


def test_settings_survive_pages_reload_back_and_forward(server, open_view):
    page = open_view("/?preset=aces&games=1k&log=on")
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
    expect(box(page, "a_aces")).to_have_attribute("aria-valuetext", "4")
    page.go_forward()
    expect_slider(page, "ranks", 9)
    page.reload()
    expect_view(page, server, f"/?{drunkard}&log=true")
    settled(page).go_forward()
    expect_view(page, server, f"/parity?{drunkard}")


def test_a_slider_is_heard_when_dragged_and_when_its_rail_is_clicked(server, open_view):
    page = open_view("/?games=1000")
    rail = page.locator(".st-key-cards_down [data-orientation]").last.bounding_box()
    y, right = rail["y"] + rail["height"] / 2, rail["x"] + rail["width"]
    page.mouse.move(rail["x"] + rail["width"] / 7, y)
    page.mouse.down()
    page.mouse.move(right + 300, y + 100, steps=3)
    page.mouse.up()
    expect_view(page, server, "/?cards_down=rank&games=1000")
    page.mouse.click(rail["x"] + 1, y)
    expect_view(page, server, "/?cards_down=0&games=1000")


def test_back_closes_share_and_share_names_the_round_being_played(server, open_view):
    page = open_view("/replay?games=100")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("[data-scene=player] .felt")).to_contain_text(re.compile("Round [3-9]"))
    assert int(share_link(page).partition("round=")[2]) >= 3
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_clearing_a_refused_seed_keeps_the_seed(server, open_view):
    page = open_view("/?games=1000&seed=7")
    open_drawer(page, "Type a seed")
    type_into(page, "seed", "lucky")
    expect(page.locator(".box .notice:visible")).to_contain_text("whole number")
    expect(type_into(page, "seed", "")).to_have_value("7")
    expect_view(page, server, "/?games=1000&seed=7")


def test_longest_follows_the_run_until_it_finishes(server, open_view):
    longest = simulate(Scenario(), games=2_000_000, seed=14).longest_game
    assert longest > 1_000_000  # so the button's first target is not its last
    page = open_view("/replay?games=1000000&seed=14")
    slider(page, "games").press("ArrowRight")
    expect(page).to_have_url(re.compile("games=2000000"))
    watch(page, "Longest")
    expect(page).to_have_url(server.url_of(f"/replay?games=2000000&seed=14&game={longest}"))

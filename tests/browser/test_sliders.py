"""Once nothing is held or unanswered, the sliders, the address and the figures agree."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DRUNKARD, PHONE, expect_slider, expect_view, preset, swipe
from tests.browser.harness import settled, slider
from warsim._engine.game.scenario import PRESETS
from warsim._input.repair import open_url
from warsim._live.sidebar import STOPS, slider_values, stop_text
from warsim._live.visit import Visit


def spot(page, name, stop):
    rail = page.locator(f".st-key-{name} [data-orientation]").last.bounding_box()
    share = STOPS[name].index(stop) / (len(STOPS[name]) - 1)
    return rail["x"] + min(max(share * rail["width"], 1), rail["width"] - 1), rail["y"] + rail[
        "height"
    ] / 2


def drag(page, name, through, to):
    """It ends with the button still down."""
    page.mouse.move(*spot(page, name, through))
    page.mouse.down()
    page.mouse.move(*spot(page, name, to), steps=3)


def expect_agreement(page, server, visit):
    expect_view(page, server, visit.link.url(""))
    settled(page)
    for name, value in slider_values(visit).items():
        expect_slider(page, name, stop_text(value))


@pytest.mark.parametrize("seed", range(3))
def test_any_order_of_input_on_a_slow_link_and_a_slow_processor(server, open_view, seed):
    dice, page = random.Random(seed), open_view("/?games=100", lag=(0, 150, 400)[seed])
    expected = Visit(open_url("/?games=100")[0])
    (device := page.context.new_cdp_session(page)).send(
        "Emulation.setCPUThrottlingRate", {"rate": 4}
    )
    try:
        for _ in range(10):
            name = dice.choice(["players", "ranks", "suits", "jokers", "cards_down"])
            stops = STOPS[name][:8]
            match dice.choice(["drag", "drag", "drag", "key", "preset"]):
                case "drag":
                    drag(page, name, dice.choice(stops), value := dice.choice(stops))
                    if dice.random() < 0.5:
                        page.keyboard.press("Shift")
                    page.wait_for_timeout(dice.choice([0, 0, 500]))
                    page.mouse.up()
                    expected.change({name: value})
                case "key":
                    slider(page, name).press("Home")
                    expected.change({name: stops[0]})
                case "preset":
                    preset(page, "Drunkard")
                    expected.load(PRESETS["drunkard"])
        expect_agreement(page, server, expected)
    finally:
        device.send("Emulation.setCPUThrottlingRate", {"rate": 1})


@pytest.mark.parametrize("start", ["ranks=13", "ranks=17"])
def test_a_handle_that_is_held_while_an_answer_lands_stays_where_it_is(server, open_view, start):
    page = open_view(f"/?{start}&games=100", lag=400)
    preset(page, "Drunkard")
    page.mouse.move(*spot(page, "ranks", 2))
    page.mouse.down()
    expect_view(page, server, f"/?ranks=9&{DRUNKARD}&games=100")
    expect_slider(page, "ranks", 2)
    page.mouse.up()
    expect_view(page, server, f"/?ranks=2&{DRUNKARD}&games=100")
    expect_slider(page, "ranks", 2)


def test_a_slider_shows_what_the_page_made_of_it(server, open_view):
    page = open_view("/?ranks=3&suits=2&games=100")
    for _ in range(2):  # the second time, nothing changes but the slider
        drag(page, "players", 3, 8)
        expect_slider(page, "players", 8)
        page.mouse.up()
        expect_view(page, server, "/?ranks=3&suits=2&players=6&games=100")
        expect_slider(page, "players", 6)


def test_on_a_phone_a_swipe_along_a_track_moves_it_and_one_across_it_scrolls(server, open_view):
    page = open_view("/?games=100&suits=99", **PHONE)
    page.get_by_test_id("stExpandSidebarButton").tap()
    sheet, notice = page.get_by_test_id("stSidebar"), page.locator(".notice.floating")
    expect(sheet).to_be_in_viewport()
    assert notice.bounding_box()["y"] + notice.bounding_box()["height"] < sheet.bounding_box()["y"]

    swipe(page, *(spot(page, "ranks", stop) for stop in (13, 11, 8, 5)))
    expect_view(page, server, "/?ranks=5&games=100")
    x, y = spot(page, "ranks", 50)
    swipe(page, *((x, y - up) for up in range(0, 90, 10)))
    page.wait_for_function("document.querySelector('[data-testid=stSidebarContent]').scrollTop")
    expect_view(settled(page), server, "/?ranks=5&games=100")

    settled(page.reload() and page)
    expect(sheet).to_be_hidden()


def test_on_a_phone_the_focus_never_hides_under_the_docked_button(open_view):
    page = open_view("/?games=100", **PHONE)
    docked = page.get_by_test_id("stExpandSidebarButton").bounding_box()["y"]
    page.get_by_role("link", name="More in the lesson").focus()
    while not page.locator(".foot a:focus").count():
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.getBoundingClientRect().bottom") <= docked

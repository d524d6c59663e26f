"""The frame around the pages: the first screen, the sliders on a phone, and what must not move."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.checks import box, expect_slider, expect_view, open_drawer, type_into
from tests.browser.harness import share_link, slider, visit
from tests.serving import serve
from warsim import Scenario
from warsim._input.links import Link

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def bottom(locator):
    place = locator.bounding_box()
    return place["y"] + place["height"]


def test_on_a_laptop_the_sliders_are_in_plain_sight(open_view):
    page = open_view("/")
    for name in ("players", "ranks", "suits", "jokers", "cards_down", "games", "seed"):
        expect(page.locator(f".st-key-{name}")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Re-roll")).to_be_in_viewport(ratio=1)


def test_a_chart_follows_a_change_of_theme(open_view):
    page = open_view("/?games=1000", color_scheme="light")
    expect(page.locator(".xtitle").first).to_have_css("fill", "rgb(34, 38, 42)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator(".xtitle").first).to_have_css("fill", "rgb(233, 236, 232)")


def test_on_a_phone_the_chart_stays_in_view_while_a_slider_moves(server, open_view):
    page = open_view("/?games=1000", **PHONE)
    chart, sheet = page.locator("[data-scene=chart]").first, page.get_by_test_id("stSidebar")
    opener = page.get_by_test_id("stExpandSidebarButton")
    for part in (page.get_by_text("♠ warsim"), page.locator("h2"), chart):
        expect(part).to_be_in_viewport(ratio=1)
    assert bottom(chart) <= opener.bounding_box()["y"]

    opener.tap()
    rail = page.locator(".st-key-jokers [data-orientation]").last
    rail.tap(position={"x": rail.bounding_box()["width"] / 3, "y": 10})
    expect_view(page, server, "/?jokers=2&games=1000")
    assert 0 < chart.bounding_box()["y"] < bottom(chart) <= sheet.bounding_box()["y"]
    page.touchscreen.tap(30, 20)
    expect(sheet).to_be_hidden()


def test_nothing_moves_under_the_pointer_in_the_deck_editor(server, open_view):
    page = open_view("/?games=1000", viewport={"width": 1920, "height": 950})
    open_drawer(page, "Choose the cards")
    (more := page.get_by_role("button", name="One more ace")).scroll_into_view_if_needed()
    place = more.bounding_box()
    for aces in (5, 6):
        page.mouse.click(place["x"] + 5, place["y"] + 5)
        expect_view(page, server, f"/?deck=2-Kx4+Ax{aces}&games=1000")
        expect_slider(page, "suits", "your cards")
        assert more.bounding_box() == place


@pytest.mark.parametrize(
    "text", ["3\n9 5 12", "1 9\n2 5\n3 Q", "card\r\n9\r\n5\r\nQ\r\n", "9\t5\tQ", "1 3 5 | 2 4"]
)
def test_a_hand_box_reads_a_paste_as_python_does(server, open_view, text):
    page = open_view("/replay?a_hand=7&b_hand=2+3&games=100")
    open_drawer(page, "Choose the cards")
    type_into(page, "a_hand", text)
    told = page.locator(".box", has=box(page, "a_hand"))
    try:
        scenario = Scenario(a_hand=text, b_hand="2 3")
    except ValueError:
        expect(told.get_by_role("alert")).not_to_be_empty()
        expect(page).to_have_url(f"{server.url}/replay?a_hand=7&b_hand=2+3&games=100")
    else:
        expect_view(page, server, Link(scenario, 100, page="replay").url(""))
        expect(told).to_contain_text(f"Read as {len(scenario.a_hand)} cards")


def test_in_community_clouds_frame_the_outer_address_follows_and_is_shared(browser):
    with serve(env=os.environ | {"STREAMLIT_SERVER_BASE_URL_PATH": "~/+"}) as server:
        page = visit(browser, "about:blank", wait=False)
        host = '<iframe src="/~/+/?games=1000" width="1300" height="740"></iframe>'
        page.route(
            f"{server.url}/", lambda route: route.fulfill(body=host, content_type="text/html")
        )
        page.goto(server.url)
        app = page.frame_locator("iframe")
        slider(app, "jokers").press("ArrowRight")
        expect(page).to_have_url(f"{server.url}/?jokers=1&games=1000")
        assert share_link(app) == page.url

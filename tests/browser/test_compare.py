"""Pinned games, and Compare's chart on a phone and as a file."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.checks import PHONE, box, expect_view, names_in_chart, preset, turn_to, words_of
from tests.browser.harness import download, settled

PINNED = "/compare?games=500&vary=pinned"


def test_a_pin_follows_the_visitor_and_can_be_renamed_loaded_and_removed(server, open_view):
    page = open_view("/compare?cards_down=3&games=500&vary=pinned")
    pins = page.get_by_role("group", name="Pinned games")
    pins.get_by_label("Name for this game").fill("Grandma")
    pins.get_by_role("button", name="Pin this game").click()
    expect(page.locator("h2")).to_contain_text("Now change the settings")
    preset(page, "Drunkard")
    pins.get_by_role("button", name="Pin this game").click()
    expect(pins.get_by_role("button", name="Remove")).to_have_count(2)

    turn_to(page, "Game length")
    page.wait_for_url(lambda url: "/compare" not in url)
    page.reload()
    turn_to(settled(page), "Compare")
    box(page, "vary").select_option("pinned")
    pins.get_by_label("Name of Drunkard").fill("Ivan")
    page.keyboard.press("Enter")
    pins.get_by_role("form", name="Grandma").get_by_role("link", name="Load").click()
    grandma, ivan = "pin=cards_down%3D3%26name%3DGrandma", "pin=preset%3Ddrunkard%26name%3DIvan"
    expect_view(page, server, f"/compare?cards_down=3&games=500&vary=pinned&{grandma}&{ivan}")

    pins.get_by_label("Name of Grandma").fill("half typed")
    pins.get_by_role("form", name="Grandma").get_by_role("button", name="Remove").click()
    expect_view(page, server, f"/compare?cards_down=3&games=500&vary=pinned&{ivan}")
    expect(pins.get_by_label("Name of Ivan")).to_have_value("Ivan")


def test_a_saved_picture_keeps_names_as_text(open_view):
    name = "<b>%{x} & co</b> a]]>b"
    pin = urlencode({"pin": urlencode({"ranks": 3, "name": name})})
    page = open_view(f"{PINNED}&{pin}&pin=ranks%3D4")
    expect(names_in_chart(page)).to_have_count(3)
    assert set(names_in_chart(page).all_text_contents()) == {name, "4 ranks", "Standard War"}
    assert name in words_of(download(page, "SVG"))


def test_on_a_phone_the_legend_takes_less_room_than_the_plot(open_view):
    address = "/compare?b_pickup=high-first&games=100&vary=pickup&split=parity"
    page = open_view(address, **PHONE)
    expect(page.locator(".legendtext")).to_have_count(9)
    legend, plot = (page.locator(part).bounding_box() for part in (".legend .bg", ".nsewdrag"))
    assert legend["height"] < plot["height"]

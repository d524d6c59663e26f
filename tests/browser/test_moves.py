"""No move is lost: however quick the visitor, slow the link, or recently started the server."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    DRUNKARD,
    box,
    expect_slider,
    expect_view,
    open_drawer,
    preset,
    type_into,
)
from tests.browser.harness import slider
from tests.pages.reading import sheet
from tests.serving import serve


@pytest.fixture(scope="module", params=["false", "true"], ids=["in turn", "fast reruns"])
def server(request):
    """Community Cloud forces fast reruns, with which two runs of one visitor can overlap."""
    with serve(env=os.environ | {"STREAMLIT_RUNNER_FAST_RERUNS": request.param}) as started:
        yield started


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
    expect(page).to_have_url(re.compile("seed="))  # an answer is back, and the others are not
    slider(page, "jokers").press("ArrowRight")
    expect_view(page, server, "/?jokers=1&games=1000")


def test_a_slider_moved_just_after_back_counts_and_so_does_back(server, open_view):
    page = open_view("/?jokers=3&games=1000")
    preset(page, "Fair")
    expect_view(page, server, "/?games=1000")
    page.evaluate("self.lag = 1500")
    page.go_back()
    page.evaluate("self.lag = 0")  # so the next request catches up with that one
    slider(page, "suits").press("ArrowLeft")
    expect_view(page, server, "/?suits=3&jokers=3&games=1000")
    expect_slider(page, "jokers", 3)
    page.go_back()
    expect_view(page, server, "/?jokers=3&games=1000")
    expect_slider(page, "suits", 4)


def test_a_preset_undoes_the_slider_moved_just_before_it(server, open_view):
    page = open_view("/?games=1000", lag=400)
    slider(page, "jokers").press("ArrowRight")
    preset(page, "Drunkard")
    expect_view(page, server, f"/?ranks=9&{DRUNKARD}&games=1000")
    expect_slider(page, "jokers", 0)


def test_a_file_has_what_was_typed_but_not_entered(open_view):
    page = open_view("/?games=1000", lag=400)
    box(page, "seconds").fill("6")
    with page.expect_download() as started:  # as on iOS, where a tap leaves the cursor in its box
        page.locator("[data-download='figures.csv']").first.dispatch_event("click")
    assert started.value.path().read_text() == sheet("/?games=1000&seconds=6").file("figures.csv")


def test_the_deck_editor_and_the_typed_deck_are_one_setting(server, open_view):
    page = open_view("/?games=1000", lag=400)
    open_drawer(page, "Choose the cards")
    for _ in range(3):
        page.get_by_role("button", name="One more ace").click()
    page.get_by_role("button", name="No picture cards").click()
    expect_view(page, server, "/?deck=2-10x4+Ax7&games=1000")
    expect(box(page, "deck")).to_have_value("2-10x4 Ax7")
    expect(slider(page, "ranks")).to_be_disabled()
    expect_slider(page, "ranks", "your cards")
    typed = type_into(page, "deck", "10-2")
    expect(page.locator(".drawers-slot .notice:visible")).to_contain_text("10-2")
    expect(typed).to_have_value("10-2")
    page.get_by_role("button", name="Two packs").click()
    expect_view(page, server, "/?suits=8&games=1000")
    expect_slider(page, "ranks", 13)
    expect(page.get_by_text("2-10x4 Ax7, was put away")).to_be_in_viewport()

"""What a stranger sees first, and using it without a mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, expect_view, preset
from warsim._input.pages import PAGES

TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}


@pytest.mark.parametrize("device", [{}, TALL_PHONE], ids=["laptop", "phone"])
def test_the_name_the_answer_the_surprise_and_the_chart_need_no_scrolling(open_view, device):
    page = open_view("/", **device)
    expect(page.locator("h2")).to_contain_text("A computer played the card game War 100,000 times.")
    for part in (".bar", "h2", "[data-section=answer]", ".js-plotly-plot"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)


def test_a_changed_answer_is_announced(open_view):
    page = open_view("/?games=1000")
    preset(page, "Drunkard")
    expect(page.locator(".answer[role=status]")).to_contain_text("the card game Drunkard")


def test_an_embedded_chart_zooms_in_and_out_from_the_keyboard(open_view):
    page = open_view("/?games=5000&embed=true")
    zoom_in, zoom_out = (page.get_by_role("button", name=f"Zoom {way}") for way in ("in", "out"))
    expect(zoom_out).to_be_hidden()
    zoom_in.press("Enter")
    zoom_in.press("Enter")
    expect(page.locator(".xtitle")).to_have_text("Game length (rounds)")  # a bar for each length
    edges = page.get_by_text("Too short for the chart")
    before = edges.inner_text()
    page.get_by_role("button", name="Show longer games").press("Enter")
    expect(edges).not_to_have_text(before)
    zoom_out.press("Enter")
    expect(edges).to_be_hidden()
    expect(zoom_in).to_be_focused()


def test_a_legend_takes_less_room_than_its_plot(server, open_view):
    address = "/compare?games=300&vary=pickup&split=parity"
    page = open_view(address, **TALL_PHONE)
    expect_view(page, server, address)
    chart = page.locator("[data-scene=chart][data-state=tall-legend]").first
    legend, plot = (chart.locator(part).bounding_box() for part in (".legend .bg", ".nsewdrag"))
    assert legend["height"] < plot["height"]


def test_a_wide_table_keeps_its_row_names_in_view(open_view):
    page = open_view("/win_rates?players=8&games=100", **TALL_PHONE)
    table = page.locator(".scroller[data-state=wide]")
    table.evaluate("table => (table.scrollIntoView(), table.scrollLeft = 1000)")
    assert table.evaluate("table => table.scrollLeft") > 0
    expect(table.locator("tbody th").first).to_be_in_viewport(ratio=1)


SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 760}}
MOST_CONTROLS = {"parity": 28, "win_rates": 13, "replay": 15}
# Streamlit's link to skip the sidebar shows only to the keyboard.
CONTROLS = "button, a[href]:not([href='#stMain']), summary, input, select, textarea"


def test_on_a_phone_every_page_starts_its_picture_early_and_has_few_controls(open_view):
    for name in PAGES:
        page = open_view(f"/{name}?games=2000", **SMALL_PHONE)
        picture = page.locator("[data-section=picture] > *").first
        assert picture.bounding_box()["y"] < 760 * 2 / 3, name
        if name in MOST_CONTROLS:
            shown = page.locator(CONTROLS).filter(visible=True).count()
            assert 5 < shown <= MOST_CONTROLS[name], name


def test_bars_are_named_where_they_are_in_the_headlines_own_typeface(open_view):
    page = open_view("/?games=2000", **SMALL_PHONE)
    expect(page.locator(".annotation-text").filter(has_text="■")).to_have_count(2)
    expect(page.locator(".legend")).to_have_count(0)
    assert page.evaluate("[...document.fonts].find(f => f.family == 'Fraunces').status") == "loaded"

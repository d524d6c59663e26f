"""What only a real browser can show of the pages: routes, layout, charts and the replay."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, expect_slider, expect_view, open_drawer, turn_to, type_into
from tests.browser.harness import share_link, visit
from tests.pages.reading import sheet
from tests.serving import serve
from warsim import Scenario, replay
from warsim._input.links import Link
from warsim._input.pages import PAGES


def test_a_deep_link_to_a_fresh_server(browser):
    with serve() as fresh:
        page = visit(browser, f"{fresh.url}/compare?jokers=2&games=3000", **PHONE)
        expect_view(page, fresh, "/compare?jokers=2&games=3000")
        expect(page.get_by_test_id("stSidebar")).to_be_hidden()
        expect_slider(page, "jokers", 2)


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_every_page_opens_from_the_bar_and_fits(server, open_view, device):
    page = open_view("/published?games=1000", **device)
    for name, about in PAGES.items():
        if name == "published":
            page.get_by_role("link", name="Checked against published results").click()
        else:
            turn_to(page, about.title)
        expect_view(page, server, Link(Scenario(), 1000, page=name).url(""))
        for chart in page.locator("[data-scene=chart]:visible").all():
            expect(chart.locator(".main-svg").first).to_be_visible()
        assert page.get_by_test_id("stMain").evaluate("e => e.scrollWidth <= e.clientWidth")
    assert page.locator(".bar").evaluate("e => e.scrollHeight <= e.offsetHeight")
    assert page.locator(".bar").evaluate("e => e.scrollWidth <= e.clientWidth")
    assert page.page_errors() == []


def test_a_wide_table_is_stacked_on_a_phone_or_says_that_it_is_cut_off(open_view):
    page = open_view("/compare?vary=pickup&games=100", **PHONE)
    expect(page.locator("td[data-column='Never end']").first).to_be_visible()
    expect(page.get_by_text("Scroll sideways")).to_be_hidden()
    page.locator(".stacks").evaluate("table => table.classList.remove('stacks')")
    page.set_viewport_size({"width": 360, "height": 700})
    expect(page.get_by_text("Scroll sideways")).to_be_visible()


def test_a_zoom_goes_into_the_link(server, open_view):
    page = open_view("/?games=5000")
    area = page.locator(".nsewdrag").bounding_box()
    page.mouse.move(area["x"] + 50, area["y"] + 100)
    page.mouse.down()
    page.mouse.move(area["x"] + 70, area["y"] + 100, steps=4)
    page.mouse.up()
    expect(page).to_have_url(re.compile(r"games=5000&from=\d\d\d?&to=[12]\d\d$"))
    expect(page.locator(".xtitle")).to_have_text("Game length (rounds)")
    page.get_by_role("button", name="Zoom out").click()
    expect(page).to_have_url(f"{server.url}/?games=5000")


def test_a_bad_link_is_told_as_plain_text_and_the_rest_applies(open_view):
    hostile = "**a** <i>b</i> www.example.org :red[c]"
    page = open_view(f"/?jokers=2&suits=99&utm_source=x&pickup={quote(hostile)}")
    notice = page.locator(".notice:visible")
    expect(notice).to_contain_text("suits=99: must be a whole number from 1 to 16")
    expect(notice).to_contain_text(hostile)
    expect(notice.locator("p")).to_have_count(2)
    expect(notice.locator("p *")).to_have_count(0)
    expect(page.locator("h2")).to_contain_text(sheet("/?jokers=2").headline)
    page.get_by_role("heading", name="How often is there a war?").scroll_into_view_if_needed()
    expect(notice).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("path", "said", "shared"),
    [
        ("/length?games=100", None, "/?games=100"),
        ("/parit?cards_down=3", "Did you mean parity?", "/?cards_down=3"),
        ("/cards_down=3", "settings follow a question mark", "/"),
    ],
)
def test_a_misspelt_path(server, open_view, path, said, shared):
    page = open_view(path)
    expect(page.locator(".notice:visible")).to_contain_text([said] if said else [])
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert share_link(page) == server.url + shared


def test_the_replay_keeps_up_with_clicks_and_plays_by_itself(server, open_view):
    page = open_view("/replay?games=100")
    rounds, told = list(replay(Scenario())), page.locator("[data-scene=player] .felt > p")
    page.get_by_role("button", name="Next", exact=True).click(click_count=12)
    expect(told).to_contain_text("Round 13.")
    expect(page.locator("[data-scene=player] .seat small")).to_have_text(
        [f"has {rounds[12].a_cards}", f"has {rounds[12].b_cards}"]
    )
    expect(page).to_have_url(f"{server.url}/replay?games=100&round=13")
    page.get_by_label("Speed").select_option("Very fast")
    page.get_by_role("slider", name="Round", exact=True).fill("425")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(told).to_contain_text("Round 440. B has too few cards")
    page.get_by_label("Show their cards").check()
    assert len(page.locator(".hands span").first.inner_text().split()) == 52
    open_drawer(page, "Watch another game")
    type_into(page, "game", "1")
    expect(told).to_contain_text("Round 1.")


def test_the_next_war_of_a_long_game_with_the_cards_in_view(open_view):
    page = open_view("/replay?ranks=100&suits=1&jokers=2&game=27&games=100")
    page.get_by_role("button", name="Next war").click()
    felt = page.locator("[data-scene=player] .felt")
    expect(felt).to_contain_text("Round 4,749.")
    expect(felt).to_be_in_viewport(ratio=1)
    phone = open_view("/replay?games=100", **PHONE)
    expect(phone.get_by_role("button", name="Play", exact=True)).to_be_in_viewport(ratio=1)
    expect(phone.locator("[data-scene=player] .laid").first).to_be_in_viewport(ratio=1)

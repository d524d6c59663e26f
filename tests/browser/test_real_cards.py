"""Entering a class's games in a real browser, and printing its sheet."""

import io
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import expect_view
from tests.browser.harness import visit
from tests.pages.test_real_cards import CLASS

ADDRESS = "/real_cards?ranks=6&suits=2&short=last-up&games=2000"


def with_games(lengths):
    return f"{ADDRESS}&observed={'+'.join(map(str, lengths))}"


def entry_box(page):
    return page.get_by_label("Rounds in a game you played")


def test_twenty_lengths_typed_ahead_of_the_server_all_arrive(server, open_view):
    page = open_view(ADDRESS, lag=200)
    entry_box(page).focus()
    page.keyboard.type("".join(f"{length}\n" for length in CLASS) + "4", delay=30)
    expect_view(page, server, with_games(CLASS))
    expect(entry_box(page)).to_be_focused()
    expect(entry_box(page)).to_have_value("4")
    expect(page.locator("[data-scene=dots] circle")).to_have_count(20)
    expect(page.locator("[data-scene=dots]")).to_contain_text("16 even")

    page.get_by_role("button", name="Take back", exact=True).dblclick()
    page.keyboard.type("4\n")
    expect_view(page, server, with_games([*CLASS[:-2], 44]))


def test_a_table_is_shown_and_changed_before_it_counts(server, open_view):
    page = open_view(with_games([6]))
    entry_box(page).fill("4")
    page.keyboard.insert_text("Name\tRounds\tMinutes\n<b>x</b>\t12\t2\nBo\t31\t3\nTotal\t43\t5\n")
    panel = page.get_by_role("region", name="Pasted table")
    expect(panel.get_by_role("cell", name="<b>x</b>")).to_be_visible()
    expect(panel.get_by_role("status")).to_have_text("Rounds in each game: 12, 31")
    expect(entry_box(page)).to_have_value("4")
    expect(page).to_have_url(server.url + with_games([6]))

    panel.get_by_label("Tally: column 3").press("Space")
    panel.get_by_label("Use row 3").uncheck()
    panel.get_by_role("button", name="Add 2 games").press("Enter")
    expect_view(page, server, with_games([6, 12, 12]))
    expect(panel).to_have_count(0)
    page.get_by_role("button", name="Take back", exact=True).click()
    expect_view(page, server, with_games([6]))
    page.go_back()
    expect_view(page, server, with_games([6, 12, 12]))


def test_quick_clicks_on_chips_each_remove_their_own_game(server, open_view):
    page = open_view(with_games([8, 3, 8, 5, 8]), lag=300)
    page.get_by_text("Your games (5)").click()
    for _ in range(2):
        page.get_by_role("button", name="Take back 8").first.click()
    expect_view(page, server, with_games([3, 5, 8]))
    expect(page.locator("details [data-drop]")).to_have_text(["3 ✕", "5 ✕", "8 ✕"])


def test_the_sheet_is_one_page_whose_code_opens_the_rules(browser, server):
    script = "print = () => self.printed = true"
    page = visit(browser, server.url + with_games(CLASS), script=script)
    page.get_by_role("button", name="Print the rules").click()
    page.wait_for_function("self.printed")
    page.emulate_media(media="print")
    expect(page.locator("h2")).to_be_hidden()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    assert code.text == server.url + ADDRESS
    margin = dict.fromkeys(("top", "bottom", "left", "right"), "12mm")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter", margin=margin))) == 1

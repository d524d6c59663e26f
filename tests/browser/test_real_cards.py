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


def test_a_paste_keeps_its_good_entries_and_back_undoes_it(server, open_view):
    page = open_view(with_games([6]))
    entry_box(page).focus()
    page.keyboard.insert_text("Rounds\r\n12\r\n\r\n<b>x</b>\r\n31\r\n")
    expect_view(page, server, with_games([6, 12, 31]))
    expect(page.get_by_role("alert").filter(has_text="Left out “<b>x</b>”")).to_be_visible()
    page.get_by_text("Your games (3)").click()
    page.get_by_role("button", name="Take back 12").click()
    expect_view(page, server, with_games([6, 31]))
    page.go_back()
    expect_view(page, server, with_games([6, 12, 31]))


def test_the_sheet_is_one_page_whose_code_opens_the_rules(browser, server):
    script = "print = () => self.printed = true"
    page = visit(browser, server.url + with_games(CLASS), script=script)
    page.get_by_text("How it is played").click()
    page.get_by_role("button", name="Print the rules").click()
    page.wait_for_function("self.printed")
    page.emulate_media(media="print")
    expect(page.locator("h2")).to_be_hidden()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    assert code.text == server.url + ADDRESS
    margin = dict.fromkeys(("top", "bottom", "left", "right"), "12mm")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter", margin=margin))) == 1

"""Entering a class's games in a real browser, and printing its sheet."""

import io
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import expect_view
from tests.browser.harness import settled, visit
from tests.pages.test_real_cards import CLASS

ADDRESS = "/real_cards?ranks=6&suits=2&short=last-up&games=2000"


def with_games(lengths):
    return f"{ADDRESS}&observed={'+'.join(map(str, lengths))}"


def entry_box(page):
    return page.get_by_label("Rounds in a game you played")


def take_back(page):
    return page.get_by_role("button", name="Take back")


def paste(page, text):
    entry_box(page).focus()
    page.keyboard.insert_text(text)
    return page.get_by_role("region", name="Pasted table")


def test_twenty_lengths_typed_ahead_of_the_server_all_arrive(server, open_view):
    page = open_view(ADDRESS, lag=200)
    entry_box(page).focus()
    page.keyboard.type("".join(f"{length}\n" for length in CLASS) + "4", delay=30)
    expect_view(page, server, with_games(CLASS))
    expect(entry_box(page)).to_be_focused()
    expect(entry_box(page)).to_have_value("4")
    expect(page.locator("[data-scene=dots] circle")).to_have_count(20)
    expect(page.locator("[data-scene=dots]")).to_contain_text("16 even")

    take_back(page).dblclick()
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
    expect(page).to_have_url(server.url_of(with_games([6])))

    panel.get_by_label("Tally: column 3").press("Space")
    panel.get_by_label("Use row 3").uncheck()
    panel.get_by_role("button", name="Add 2 games").press("Enter")
    expect_view(page, server, with_games([6, 12, 12]))
    expect(panel).to_have_count(0)
    take_back(page).click()
    expect_view(page, server, with_games([6]))
    page.go_back()
    expect_view(page, server, with_games([6, 12, 12]))


def test_pupils_links_are_pooled_and_the_proposal_can_be_changed(server, open_view):
    shared = [6, 40, 17, 6]
    page = open_view(with_games(shared))
    first, second, third = (server.url_of(with_games([*shared, own])) for own in (24, 11, 30))
    other_rules = server.url_of("/real_cards?observed=250")
    panel = paste(page, f"Pair 1\n{first}<{first}>\nPair 2\n{second}\n{third}\n{other_rules}")
    expect(panel.get_by_role("row")).to_have_count(5)
    expect(panel.get_by_role("row").last).to_contain_text("It is for Standard War.")
    expect(panel.get_by_role("status")).to_have_text("Rounds in each game: 24, 11, 30")

    panel.get_by_label("Use row 5").check()
    panel.get_by_label("Use row 1").uncheck()
    panel.get_by_label("Add those games again: row 4").check()
    expect(panel.get_by_role("status")).to_have_text(
        "Rounds in each game: 11, 6, 40, 17, 6, 30, 250"
    )
    panel.get_by_label("Add those games again: row 4").uncheck()
    panel.get_by_role("button", name="Add 3 games").click()
    expect_view(page, server, with_games([*shared, 11, 30, 250]))


def test_take_back_removes_what_it_names(server, open_view):
    page = open_view(with_games([6]))
    paste(page, "9\n14\n20")
    expect(take_back(page)).to_have_text("Take back 3 games")

    panel = paste(page, "Rounds\n5\n7")
    expect(take_back(page)).to_have_text("Take back the paste")
    take_back(page).click()
    expect(panel).to_have_count(0)
    expect(take_back(page)).to_have_text("Take back 3 games")
    expect_view(page, server, with_games([6, 9, 14, 20]))

    page.reload()
    expect(take_back(settled(page))).to_have_text("Take back 20")
    take_back(page).click()
    expect_view(page, server, with_games([6, 9, 14]))

    paste(page, "3\n8")
    expect(take_back(page)).to_have_text("Take back 2 games")
    page.get_by_role("link", name="Start again").click()
    expect(take_back(page)).to_be_disabled()
    paste(page, "12\n")
    expect(take_back(page)).to_have_text("Take back 12")
    take_back(page).click()
    expect_view(page, server, ADDRESS)


def test_quick_clicks_on_chips_each_remove_their_own_game(server, open_view):
    page = open_view(with_games([8, 3, 8, 5, 8]), lag=300)
    page.get_by_text("Your games (5)").click()
    for _ in range(2):
        page.get_by_role("button", name="Remove 8").first.click()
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

"""The replay's table and the clock, with many players and on a phone."""

from playwright.sync_api import expect

from tests.browser.checks import PHONE, current_step, expect_view
from tests.browser.harness import settled, share_link
from warsim import PRESETS, Scenario, replay


def test_eight_seats_fit_a_phone_and_say_who_is_out(open_view):
    page = open_view("/replay?players=8&games=10", **PHONE)
    felt = page.locator("[data-scene=player] .felt")
    expect(felt.locator(".seat .card")).to_have_count(8)
    page.get_by_role("button", name="Next one out").tap()
    first = next(turn for turn in replay(Scenario(players=8)) if turn.out)
    expect(felt).to_contain_text(f"Round {first.number}.")
    expect(felt.locator("em", has_text="is out")).to_have_count(len(first.out))
    assert (
        page.locator("[data-scene=player]").bounding_box()["height"] < PHONE["viewport"]["height"]
    )
    legend, plot = (page.locator(part).bounding_box() for part in (".legend", ".nsewdrag"))
    assert legend["height"] < plot["height"]


def test_a_side_pile_has_a_row_of_its_own(open_view):
    page = open_view("/replay?preset=three-down&games=10&round=24")
    page.get_by_label("Show their cards").check()
    seat = page.locator("[data-scene=player] .seat").first
    expect(seat.locator(".pile")).to_contain_text("Side pile")
    expect(seat.locator("i")).to_have_count(list(replay(PRESETS["three-down"]))[23].a_cards)
    expect(page.get_by_role("button", name="Next one out")).to_be_hidden()


def test_from_the_lessons_last_step_to_the_clock_and_back_to_two(server, open_view):
    page = open_view("/parity?games=1000&step=13")
    current_step(page).get_by_role("link", name="See the clock").click()
    expect(page.locator("h2")).to_contain_text("round 1, 5, 9, 13 and so on")
    expect(page.locator("h2")).to_be_visible()
    expect(page.locator(".legend .traces")).to_have_count(4)
    page.get_by_role("link", name="Switch to two players").click()
    expect_view(page, server, "/parity?cards_down=3&short=last-up&games=1000")


def test_a_button_that_leads_to_the_view_of_the_last_answer_still_moves_the_table(open_view):
    page = open_view("/replay?games=100")
    felt = page.locator("[data-scene=player] .felt")
    page.get_by_role("link", name="Longest").click()
    settled(page).get_by_role("button", name="Next war").click()
    expect(felt).not_to_contain_text("Round 1.")
    page.get_by_role("link", name="Longest").click()
    expect(felt).to_contain_text("Round 1.")
    assert "round=" not in settled(page).url


def test_a_round_of_the_last_game_is_not_carried_into_the_next(open_view):
    page = open_view("/replay?games=100&round=30", lag=400)
    page.get_by_role("link", name="Longest").click()
    page.get_by_role("button", name="Next →").click()
    expect(page.locator("[data-scene=player] .felt")).to_contain_text("Round 1.")
    assert "round=" not in share_link(page)

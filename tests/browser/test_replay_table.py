"""The replay's table and the clock, with many players and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    PHONE,
    current_step,
    expect_view,
    names_in_chart,
    open_drawer,
    watch,
)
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
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_in_viewport(ratio=1)
    expect(felt).to_be_in_viewport(ratio=1)


def test_a_side_pile_is_shown_apart(open_view):
    page = open_view("/replay?preset=three-down&games=10&round=24")
    page.get_by_label("Show their cards").check()
    hand = page.locator(".hands p").first
    expect(hand).to_contain_text("Side pile")
    cards = " ".join(hand.locator("span").all_inner_texts()).split()
    assert len(cards) == list(replay(PRESETS["three-down"]))[23].a_cards
    expect(page.locator("[data-do=exit]")).to_be_hidden()


def test_four_players_can_skip_to_a_war_which_shows_who_fights(open_view):
    page = open_view("/replay?players=4&games=10", reduced_motion="reduce")
    war = next(turn for turn in replay(Scenario(players=4)) if turn.wars)
    expect(page.get_by_role("button", name="Next one out")).to_be_enabled()
    page.get_by_role("button", name="Next war").click()
    felt = page.locator("[data-scene=player] .felt")
    expect(felt).to_contain_text(f"Round {war.number}.")
    watching = [seat.upper() for seat in "abcd" if seat not in war.ties[0].fighters]
    expect(felt.locator(".watches .name b")).to_have_text(watching)
    expect(felt.locator(".watches .card")).to_have_count(2)
    # The hands are bars on one scale, too thin to pass for cards.
    bars = [bar.bounding_box() for bar in felt.locator(".spread").all()]
    assert max(bar["height"] for bar in bars) < 8
    per_card = [bar["width"] / cards for bar, cards in zip(bars, war.cards, strict=True)]
    assert min(per_card) == pytest.approx(max(per_card), rel=0.1)


def test_choosing_a_game_brings_the_table_into_view(open_view):
    page = open_view("/replay?games=100", **PHONE)
    felt = page.locator("[data-scene=player] .felt")
    open_drawer(page, "Watch another game")
    longest = page.get_by_role("link", name="Longest")
    longest.evaluate("link => link.scrollIntoView()")
    expect(felt).not_to_be_in_viewport()
    longest.tap()
    expect(felt).to_be_in_viewport(ratio=1)
    expect(page.locator("h2")).to_be_in_viewport(ratio=1)


def test_from_the_lessons_last_step_to_the_clock_and_back_to_two(server, open_view):
    page = open_view("/parity?games=1000&step=13")
    current_step(page).get_by_role("link", name="With four players").click()
    expect(page.locator("h2")).to_contain_text("round 1, 5, 9, 13 and so on")
    expect(page.locator("h2")).to_be_visible()
    expect(names_in_chart(page)).to_have_count(2)
    page.get_by_role("link", name="Switch to two players").click()
    expect_view(page, server, "/parity?cards_down=3&short=last-up&games=1000")


def test_a_button_that_leads_to_the_view_of_the_last_answer_still_moves_the_table(open_view):
    page = open_view("/replay?games=100")
    felt = page.locator("[data-scene=player] .felt")
    watch(page, "Longest")
    settled(page).get_by_role("button", name="Next war").click()
    expect(felt).not_to_contain_text("Round 1.")
    watch(page, "Longest")
    expect(felt).to_contain_text("Round 1.")
    assert "round=" not in settled(page).url


def test_a_round_of_the_last_game_is_not_carried_into_the_next(open_view):
    page = open_view("/replay?games=100&round=30", lag=400)
    watch(page, "Longest")
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator("[data-scene=player] .felt")).to_contain_text("Round 1.")
    assert "round=" not in share_link(page)


def test_the_chart_and_the_piles_follow_the_game_and_do_not_give_away_its_end(open_view):
    page, turn = open_view("/replay?games=10&round=99"), list(replay(Scenario()))[99]
    page.get_by_role("button", name="Next", exact=True).click()
    lines = "document.querySelector('.js-plotly-plot')?.data"
    page.wait_for_function(f"{lines}?.[0].x.at(-1) == 100")
    assert page.evaluate(f"Math.max(...{lines}.flatMap(line => line.x))") == 100
    a_pile, b_pile = (pile.bounding_box()["width"] for pile in page.locator(".spread").all())
    assert a_pile / b_pile == pytest.approx(turn.a_cards / turn.b_cards, rel=0.2)


@pytest.mark.parametrize(("motion", "flying"), [("no-preference", 2), ("reduce", 0)])
def test_cards_fly_to_the_winner_unless_motion_is_unwanted(open_view, motion, flying):
    page = open_view("/replay?games=10", reduced_motion=motion)
    press = "next => (next.click(), document.querySelectorAll('.card.flying').length)"
    assert page.locator("[data-do=next]").evaluate(press) == flying
    expect(page.locator(".card.flying")).to_have_count(0)

"""What a visitor's moves do to their settings. Nothing is lost without a word."""

import json

import pytest

from warsim import PRESETS, Scenario
from warsim._errors import SettingError
from warsim._input.links import Link
from warsim._input.repair import open_url
from warsim._live.deck_editor import edit_deck
from warsim._live.visit import Visit


def test_a_slider_that_breaks_the_deal_resets_it_and_names_it_by_its_label():
    visit = Visit(Link(Scenario(a_cards=40, a_aces=2)))
    visit.change({"ranks": 5})
    assert visit.link.scenario == Scenario(ranks=5, a_aces=2)
    (notice,) = visit.notices
    assert visit.setting("a_cards").label in notice
    assert "a_cards" not in notice


def test_the_cards_held_outlive_a_joker_and_are_named_when_they_no_longer_fit():
    visit = Visit()
    visit.change({"holding": 40, "from": 10, "to": 90})
    visit.change({"jokers": 1})
    assert (visit.link.view, visit.notices) == ({"holding": 40}, [])
    visit.change({"ranks": 9})
    assert visit.notices == [
        "“Cards that A holds now” went back to half: A cannot hold 40 cards of 37."
    ]


def test_each_page_keeps_its_view_but_a_replay_belongs_to_its_scenario():
    visit = Visit()
    visit.change({"log": True})
    visit.go_to_page("replay")
    visit.change({"game": 3, "round": 50})
    visit.change({"game": 4})
    assert visit.link.url("") == "/replay?game=4"
    visit.load(PRESETS["aces"])
    assert visit.link.view == {}
    visit.go_to_page("length")
    assert visit["log"] is True


def test_times_follow_the_visitor_even_at_one_pages_default():
    visit = Visit()
    visit.go_to_page("house_rules")
    visit.change({"minutes": 20.0, "seconds": 4.0})
    for page in ("length", "parity", "house_rules"):
        visit.go_to_page(page)
        visit = Visit.unpacked(json.loads(json.dumps(visit.packed())))
    assert visit.link.url("") == "/house_rules?minutes=20&seconds=4"


def test_one_hand_waits_for_the_other_and_says_so():
    visit = Visit()
    visit.type("a_hand", "5♠, queen")
    assert visit.cards_read("a_hand").startswith("Read as 2 cards: 5 Q. Nothing changes until")
    assert (visit.link.scenario, visit.refusals, visit.text("a_hand")) == (
        Scenario(),
        {},
        "5♠, queen",
    )
    visit.type("b_hand", "[2, 14]")
    assert visit.link.scenario == Scenario(a_hand="5 Q", b_hand="2 A")
    assert (visit.text("a_hand"), visit.text("b_hand")) == ("5 Q", "2 A")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("minutes", "soon", "number"),
        ("seed", "-1", "whole number"),
        ("a_hand", "A banana", "banana"),
        ("a_holds", "A A A A A", "4"),
        ("deck", "Ax9999999", "512"),
    ],
)
def test_refused_text_stays_in_its_box_with_the_cause(name, text, cause):
    visit = Visit()
    visit.type(name, text)
    assert (visit.link, visit.text(name)) == (Visit().link, text)
    assert cause in visit.refusals[name]
    visit.type(name, "")
    assert visit.refusals == {}


def test_minutes_need_not_be_whole():
    visit = Visit()
    visit.type("minutes", "7.5")
    assert (visit["minutes"], visit.text("minutes")) == (7.5, "7.5")


def test_the_editor_starts_from_the_sliders_and_goes_back_to_them_when_it_can():
    visit = Visit(Link(Scenario(ranks=9)))
    edit_deck(visit, {"card": 14, "add": 2})
    assert visit.link.url("") == "/?deck=6-Kx4+Ax6"
    edit_deck(visit, {"card": 14, "add": -2})
    assert visit.link.scenario == Scenario(ranks=9)


def test_an_edit_that_leaves_no_playable_deck_changes_nothing():
    visit = Visit(Link(scenario := Scenario(deck="K A")))
    with pytest.raises(SettingError, match="rank"):
        edit_deck(visit, {"card": 14, "add": -1})
    assert visit.link.scenario == scenario


def test_a_classs_games_follow_the_visitor_and_survive_a_reload_elsewhere():
    visit = Visit()
    visit.go_to_page("real_cards")
    visit.change({"observed": (12, 8)})
    visit.go_to_page("parity")
    assert visit.link.url("") == "/parity?observed=12+8"
    reloaded = Visit(open_url(visit.link.url("http://localhost"))[0])
    reloaded.go_to_page("real_cards")
    assert reloaded["observed"] == (12, 8)


@pytest.mark.parametrize("box", ["a_hand", "b_hand"])
@pytest.mark.parametrize("text", ["A: K 7\nB: Q 2 3", "Player 2: Q 2 3\r\nPlayer 1: K 7"])
def test_two_headed_hands_in_one_box_fill_both(box, text):
    visit = Visit(Link(Scenario(a_hand="5", b_hand="6")))
    visit.type(box, text)
    assert (visit.text("a_hand"), visit.text("b_hand"), visit.refusals) == ("K 7", "Q 2 3", {})

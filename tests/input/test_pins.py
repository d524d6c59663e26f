"""What follows a visitor from page to page: pinned games, and the carried settings."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import ANY_PLAYERS, scenarios
from warsim import PRESETS, Scenario, SettingError
from warsim._cli.flags import read_view
from warsim._input.links import Link, Pin
from warsim._input.pages import PAGES
from warsim._input.pins import edit_pins, pin_key
from warsim._input.repair import open_url

TWO = "http://localhost/compare?pin=preset%3Ddrunkard&pin=cards_down%3D3%26name%3DGrandma"
DRUNKARD, GRANDMA = Pin(PRESETS["drunkard"]), Pin(Scenario(cards_down=3), "Grandma")


def test_pins_are_read_and_written_as_queries_of_their_own():
    link, notices = open_url(TWO)
    assert (link.pins, notices) == ((DRUNKARD, GRANDMA), [])
    assert link.url("http://localhost") == TWO
    assert read_view({"link": [TWO]}, {}) == link


@given(scenarios(players=ANY_PLAYERS), st.text(max_size=40), st.sampled_from(list(PAGES)))
def test_any_pin_survives_a_turn_of_the_page_and_a_reload(scenario, name, page):
    link = edit_pins(Link(scenario), {"name": name}).on(page)
    assert link.pins[0].scenario == scenario
    assert open_url(link.url("http://localhost")) == (link, [])


@pytest.mark.parametrize(
    ("pin", "cause"),
    [
        ("ranks%3D1", "2 to 100"),
        ("rnaks%3D9", "Did you mean ranks?"),
        ("a_cards%3D60", "1 to 51"),
        ("name%3Da%26name%3Db", "two names"),
        (f"name%3D{'x' * 41}", "at most 40"),
    ],
)
def test_a_bad_pin_gets_a_notice_and_the_others_stay(pin, cause):
    link, (notice,) = open_url(f"{TWO}&pin={pin}")
    assert link.pins == (DRUNKARD, GRANDMA)
    assert cause in notice.for_link


def test_five_pins_are_the_most():
    link, (notice,) = open_url("?" + "&".join(f"pin=ranks%3D{n}" for n in (2, 2, 3, 4, 5, 6, 7)))
    assert [pin.scenario.ranks for pin in link.pins] == [2, 3, 4, 5, 6]
    assert "5 games are pinned already" in notice.for_link
    with pytest.raises(SettingError, match="Remove one"):
        edit_pins(link, {})


def test_edits_name_one_pin():
    link = open_url(f"{TWO}&cards_down=3")[0]
    assert edit_pins(link, {}) == link
    assert edit_pins(link, {"name": " Our\n rules "}).pins[1].name == "Our rules"
    assert (
        edit_pins(link, {"rename": pin_key(link, DRUNKARD), "name": "Ivan"}).pins[0].name == "Ivan"
    )
    removal = {"remove": pin_key(link, DRUNKARD)}
    renamed = edit_pins(link, {"rename": pin_key(link, DRUNKARD), "name": "Ivan"})
    removed = edit_pins(renamed, removal)  # pressed before the new name had come back
    assert removed.pins == (GRANDMA,)
    assert edit_pins(removed, removal) == removed


def test_a_double_click_removes_only_one_of_two_pins_of_the_same_game():
    link = Link(Scenario(), pins=(GRANDMA, twin := GRANDMA._replace(name="Gran")))
    removal = {"remove": pin_key(link, GRANDMA)}
    assert edit_pins(edit_pins(link, removal), removal).pins == (twin,)


def test_the_pace_and_the_time_follow_the_visitor_and_a_pages_own_view_does_not():
    link = open_url("/?seconds=4&minutes=15&log=true")[0]
    assert link.on("length") == link
    assert link.on("parity").url("") == "/parity?seconds=4&minutes=15"
    reloaded, notices = open_url(link.on("parity").url("http://localhost"))
    assert (reloaded.on("house_rules").view, notices) == ({"seconds": 4, "minutes": 15}, [])

"""A figure that leaves games out says so: on the page, in the terminal and in a saved picture."""

import pytest
from hypothesis import given, settings

from tests.pages.reading import Sheet, captions, sheet
from tests.pages.shown import assert_shows, estimate_in
from tests.strategies import ANY_PLAYERS, scenarios
from warsim import Scenario, simulate
from warsim._cli import main
from warsim._html.render import Renderer
from warsim._input.links import Link
from warsim._pages.common.blocks import Downloads, File

COUNTED_OUT = "max_rounds=120&at_limit=most-cards&games=2000"
COLUMN = "the share of odd lengths on show is played_out_odd_share, and not odd_share."


def test_the_first_one_out_says_in_how_few_games_anyone_is():
    page = sheet(f"/compare?players=3&{COUNTED_OUT}&vary=players")
    two = simulate(Scenario(max_rounds=120, at_limit="most-cards"), games=2000)
    cell = page.table["2 players"]["First one out, on average"]
    assert_shows(cell.note.split("\n")[1], sum(two.first_out.values()) / 2000)
    assert (
        "“First one out, on average” counts only the games that end with someone out" in page.text
    )


@pytest.mark.parametrize(
    "address", ["/?", "/parity?", "/parity?players=3&", "/compare?", "/win_rates?show=odd&"]
)
def test_only_the_download_menu_names_the_odd_shares_column_and_only_where_two_differ(address):
    page = sheet(address + COUNTED_OUT)
    notes = [file.note for file in page.all(File) if COLUMN in file.note]
    assert page.text.count("played_out_odd_share") == len(notes) > 0
    assert "odd_share" not in " ".join(captions(page))
    assert COLUMN in Renderer(page.link, 2000, live=True).blocks(page.all(Downloads))
    assert "odd_share" not in sheet(f"{address}games=200").text


def test_that_column_is_the_one_on_show():
    page = sheet(f"/compare?{COUNTED_OUT}")
    fair, *_ = page.csv("compare")
    shown = page.table["Fair deal (yours)"]["Odd lengths"]
    assert_shows(shown, estimate_in(fair, "played_out_odd_share"))
    assert float(fair["odd_share"]) < float(fair["played_out_odd_share"]) / 4


def test_a_saved_picture_says_so():
    (caption,) = captions(sheet(f"/compare?{COUNTED_OUT}&plot=odd"))
    assert "The chart counts only the games that are played to the end." in caption


@pytest.mark.parametrize("command", [["run"], ["sweep", "cards_down=1,2"]])
def test_the_terminal_says_so(command, capsys):
    main([*command, "--link", f"?players=3&{COUNTED_OUT}"])
    printed = capsys.readouterr().out
    assert printed.count('"First out" counts only the games that end with someone out.') == 1
    assert printed.count(COLUMN) == 1


@settings(max_examples=40)
@given(scenarios(players=ANY_PLAYERS))
def test_any_table_or_result_speaks_of_just_the_games_that_it_leaves_out(scenario):
    def counted_by(results):
        return {
            "that end.": any(r.ended < r.games for r in results),
            "that are played to the end.": any(
                r.ended - r.decided_at_limit < r.games for r in results
            ),
        }

    def said_in(text):
        return {games: f"only the games {games}" in text for games in counted_by([])}

    result = simulate(scenario, games=40)
    assert said_in(repr(result)) == said_in(result._repr_html_()) == counted_by([result])
    page = Sheet(Link(scenario, 40, page="compare", view={"vary": "pinned"}))
    assert said_in(page.text) == counted_by([result])

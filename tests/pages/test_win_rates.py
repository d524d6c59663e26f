"""“Who wins?”: the table, its file, and the sentences above it."""

import re
from dataclasses import replace
from io import StringIO

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, sheet, views
from tests.pages.shown import assert_numbers, assert_shows, estimate_in
from tests.strategies import ANY_PLAYERS, scenarios
from warsim import PRESETS, Scenario, game_table, simulate
from warsim._engine.game.scenario import rules_of
from warsim._input.links import Link
from warsim._pages.catalogue import page_layout, page_needs
from warsim._pages.common.blocks import File, Go, Prose, Table
from warsim._pages.common.layout import Menu, SideBySide
from warsim._pages.common.page import view_of
from warsim._pages.win_rates import questions as games_file
from warsim._pages.win_rates.who import riddler_answer
from warsim._words.numbers import percent


def cells_and_records(page):
    """Each cell that holds a figure, with its line of the CSV."""
    cells = [c for _, *row in page.all(Table)[0].rows for c in row if not c.wraps]
    records = [r for r in page.csv("win-rates") if r["games"] and r["column"]]
    return list(zip(cells, records, strict=True))


def assert_is_a_line_of_the_file(page, player):
    """A headline about another deal than the visitor's, which must be a fair one."""
    deal, scenario = rules_of(page.link.scenario).deal, page.link.scenario
    assert (len(set(deal.sizes)), deal.is_random) == (1, True)
    alone = " only " in page.headline
    top = {"a_cards": 4, "a_aces": 4} if alone else {"a_aces": deal.deck.counts[deal.deck.highest]}
    result = simulate(replace(scenario, **top), games=page.link.games)
    rate = result.wins[player] / result.games
    assert (
        f"{player.upper()} wins {percent(result.estimate(f'{player}_wins'))} of games"
        in page.headline
    )
    assert rate in [float(r[f"{player}_win_rate"] or "nan") for r in page.csv("win-rates")]


@pytest.mark.parametrize(
    ("query", "headline"),
    [
        ("", "With only the four aces against the other 48 cards, A wins 81% of games."),
        ("&player=b", "When A starts with only the four aces against the other 48 cards"),
        ("&suits=2", "From a fair deal, A wins"),
        ("&preset=aces", "With only the four aces against the other 48 cards, A wins 81%"),
        ("&preset=continuous", "From a fair deal, A wins"),
        ("&a_cards=10", "From your deal, A wins"),
        ("&b_pickup=high-first", "From your deal, A wins"),
        ("&players=4", "From a fair deal, A wins"),
    ],
)
def test_only_the_standard_game_leads_with_the_four_aces_and_the_riddler(query, headline):
    page = sheet(f"/win_rates?games=3000{query}")
    assert page.headline.startswith(headline)
    assert ("Riddler" in page.text) == ("four aces" in headline)


@pytest.mark.parametrize(
    ("query", "headline"),
    [
        (
            "rows=pickups",
            "Against a player who shuffles, picking up “Highest first” is among the best orders: "
            "A wins 72% of games instead of 52%.",
        ),
        (
            "rows=aces",
            "A wins 9% of games when A starts with 0 of the 4 aces, "
            "and 90% when A starts with 4 of the 4 aces.",
        ),
        (
            "rows=hand&player=b",
            "B wins 99% of games when A starts with 1 card, and 2% when A starts with 51 cards.",
        ),
        ("show=mean", "In this table, games take from 140 rounds to 570 rounds on average."),
        ("show=odd", "In this table, from 13% to 54% of games take an odd number of rounds."),
    ],
)
def test_the_headline_answers_the_table_on_show(query, headline):
    page = sheet(f"/win_rates?games=400&{query}")
    assert page.headline == headline
    assert_words_hold_against_the_file(page)


@pytest.mark.parametrize("player", "ab")
def test_the_four_aces_headline_holds_against_the_file(player):
    page = sheet(f"/win_rates?games=400&player={player}")
    assert "only the four aces" in page.headline
    assert_words_hold_against_the_file(page)


def test_the_table_of_pickups_has_a_menu_for_its_player():
    link = Link(Scenario(), page="win_rates", view={"rows": "pickups"})
    (controls,) = (part for part in page_layout(link) if isinstance(part, SideBySide))
    assert Menu("player") in controls.parts


def test_among_three_the_extra_card_is_worth_two_points():
    page, result = (
        sheet("/win_rates?players=3&games=30k"),
        simulate(Scenario(players=3), games=30_000),
    )
    a, *others = (wins / result.games for wins in result.wins.values())
    assert_numbers(page.headline, [a, min(others), max(others)])
    assert "so A gets one more. That card is worth 2 points." in page.text
    assert "go round" not in sheet("/win_rates?players=3&games=300").text


@settings(max_examples=30)
@given(
    scenarios(200, ANY_PLAYERS.filter(lambda players: players > 2)),
    st.sampled_from(["deals", "aces", "hand"]),
)
def test_the_table_by_seat_holds_against_the_file(scenario, rows):
    page = Sheet(Link(scenario, 40, page="win_rates", view={"rows": rows, "player": "b"}))
    seats, table = rules_of(scenario).seats, page.all(Table)[0]
    assert table.header[1 : len(seats) + 1] == [f"{seat.upper()} wins" for seat in seats]
    columns = [*(f"{seat}_win_rate" for seat in seats), "no_winner_rate"]
    for (name, *cells), record in zip(table.rows, page.csv("win-rates"), strict=False):
        assert name.text == record["row"]
        if record["games"]:
            for cell, column in zip(cells, columns, strict=False):
                assert_shows(cell, estimate_in(record, column))
            assert len(cells) > len(seats) or float(record["no_winner_rate"]) == 0
    if page.headline.startswith("With"):
        assert_is_a_line_of_the_file(page, "a")


@pytest.mark.parametrize("view", ["rows=pickups", "question=deal", "question=strategy"])
def test_what_is_about_two_players_offers_two(view):
    page = sheet(f"/win_rates?players=3&ranks=9&{view}")
    assert page.headline.endswith("is only about two players.")
    assert [go.scenario for go in page.all(Go) if go.scenario] == [Scenario(ranks=9)]


def test_a_card_has_a_worth_among_more_players_too():
    page = sheet("/win_rates?players=3&question=cards&games=5000")
    games = game_table(page.link.scenario, games=5000)
    slope = np.polyfit(games.a_14, games.outcome == "a", 1)[0]
    assert float(page.csv("card-values")[-1]["points"]) == pytest.approx(100 * slope)
    assert "from another player" in page.text
    assert "no winner" not in page.text


@settings(max_examples=60)
@given(scenarios(300), views("win_rates"), st.sampled_from([1, 40]))
def test_the_headline_and_the_table_hold_against_the_file(scenario, view, games):
    link = Link(scenario, games, page="win_rates", view=view | {"question": "who"})
    assert_words_hold_against_the_file(Sheet(link))


def assert_words_hold_against_the_file(page):
    scenario, games, view = page.link.scenario, page.link.games, view_of(page.link)
    player, show, result = view["player"], view["show"], simulate(scenario, games=games)
    column = {"wins": f"{player}_win_rate", "mean": "mean", "odd": "played_out_odd_share"}[show]
    for cell, record in cells_and_records(page):
        assert_shows(cell, estimate_in(record, column))
        if show == "wins":
            notes, share = re.findall(".*no winner", cell.note), float(record["no_winner_rate"])
            assert_numbers("".join(notes), [share] if share else [])
        elif show == "mean":
            notes, share = re.findall("in .* of games", cell.note), 1 - float(record["no_end_rate"])
            assert_numbers("".join(notes), [share] if 0 < share <= 0.995 else [])
        if cell.framed:
            assert (int(record["a_wins"]), int(record["b_wins"])) == (result.a_wins, result.b_wins)
    assert ("are framed" in page.text) == any(cell.framed for cell, _ in cells_and_records(page))

    said, undecided = page.headline, 1 - (result.a_wins + result.b_wins) / games
    figures = [value for _, r in cells_and_records(page) if (value := r[column])]
    if show != "wins":
        ends = sorted({pick(map(float, figures)) for pick in (min, max)}) if figures else []
        for part, end in zip(said.split(" to ", len(ends) - 1), ends or [None], strict=False):
            assert_numbers(part, [] if end is None else [end])
        return
    if view["rows"] == "pickups":
        assert "pickup order" in said or "picking up" in said
        return
    if hands := re.findall(
        r"(?:wins|and) (\S*(?: \S*%)?)(?: of games)? when A starts with (.*?)[,.]", said
    ):
        for share, hand in hands:
            rows = [r for r in page.csv("win-rates") if r["row"].lower() == hand]
            own = [r for r in rows if r["cards_down"] == str(scenario.cards_down)]
            assert_shows(share, float((own or rows)[0][column]))
        said = page.all(Prose)[0].text
    if said.startswith(("With", "When")):
        assert_is_a_line_of_the_file(page, player)
        said = page.all(Prose)[0].text
    if "this game" in said.lower():
        assert games in (
            result.a_wins,
            result.b_wins,
            result.draws,
            result.cycles,
            result.unfinished,
        )
        claims = {
            "A wins": result.a_wins,
            "B wins": result.b_wins,
            "draw": result.draws,
            "never": result.cycles,
            "after": result.unfinished,
        }
        assert [words in said for words in claims] == list(map(bool, claims.values()))
    else:
        wins = getattr(result, f"{player}_wins") / games
        assert f"{player.upper()} wins" in said
        assert_numbers(said, [wins, undecided] if undecided else [wins])
        assert wins in [float(r[f"{player}_win_rate"] or "nan") for r in page.csv("win-rates")]


@pytest.mark.parametrize(
    ("query", "row", "column", "scenario"),
    [
        ("", "Four aces", "2 down", Scenario(a_cards=4, a_aces=4, cards_down=2)),
        ("", "Half the deck, no aces", "1 down", Scenario(a_aces=0)),
        (
            "&ranks=5",
            "Half the deck, all aces",
            "4 down",
            Scenario(ranks=5, a_aces=4, cards_down=4),
        ),
        ("&rows=aces", "3 of the 4 aces", "0 down", Scenario(a_aces=3, cards_down=0)),
        (
            "&rows=hand&max_rounds=99",
            "9 cards",
            "3 down",
            Scenario(a_cards=9, cards_down=3, max_rounds=99),
        ),
        (
            "&rows=pickups",
            "Highest first",
            "Loser's card first",
            Scenario(pickup="high-first", b_pickup="loser-first"),
        ),
    ],
)
def test_the_file_holds_the_engines_figures(query, row, column, scenario):
    records, result = (
        sheet(f"/win_rates?games=400{query}").csv("win-rates"),
        simulate(scenario, games=400),
    )
    (record,) = (r for r in records if (r["row"], r["column"]) == (row, column))
    assert result.a_wins != result.b_wins
    for name, figure in {
        "a_win_rate": "a_wins",
        "b_win_rate": "b_wins",
        "mean": "mean",
        "odd_share": "odd_share",
    }.items():
        assert estimate_in(record, name) == result.estimate(figure)
    assert float(record["no_winner_rate"]) == (400 - result.a_wins - result.b_wins) / 400
    assert float(record["no_end_rate"]) == (400 - result.ended) / 400


def test_the_default_view_plays_twenty_runs_and_no_study():
    needs = page_needs(Link(Scenario(), page="win_rates"))
    assert (len(needs.rules), needs.study) == (20, None)


@pytest.mark.parametrize(("player", "published"), [("a", "80.9%"), ("b", "19.1%")])
def test_the_riddlers_figure_stands_beside_ours(player, published):
    page = sheet(f"/win_rates?games=400&player={player}")
    assert page.table["Four aces"]["1 down"].note.endswith(f"published: {published}")
    assert (
        riddler_answer(simulate(PRESETS["aces"], games=400).b_wins, 400).replace("**", "")
        in page.text
    )


def test_the_riddler_gets_only_the_digits_that_its_games_have():
    assert "about **19%**" in riddler_answer(simulate(PRESETS["aces"]).b_wins, 100_000)
    assert "between 19% and 20%" in riddler_answer(19_450, 100_000)
    assert "between 15% and 23%" in riddler_answer(188, 1000)
    assert "more games" in riddler_answer(9, 50)


def test_four_of_eight_aces_is_not_the_riddlers_puzzle():
    page = sheet("/win_rates?suits=8&games=20")
    assert "4 of the 8 aces" in page.table
    assert not re.search("Riddler|Four aces|published", page.text)


@pytest.mark.parametrize("deck", ["ranks=20&suits=2", "preset=continuous", "deck=1-5x3"])
@pytest.mark.parametrize("view", ["rows=deals", "rows=aces", "question=cards", "question=deal"])
def test_a_numbered_deck_has_no_aces(deck, view):
    assert not re.search(r"\baces?\b", sheet(f"/win_rates?{deck}&{view}&games=200").text)


def test_a_deck_without_ties_has_one_column():
    table = sheet("/win_rates?preset=continuous&rows=aces&games=200").table
    assert {row: cells["No wars"].text for row, cells in table.items()} == {
        "No 36": "0%",
        "The 36": "100%",
    }
    assert list(table["No 36"]) == ["No wars"]


def test_exact_hands_leave_the_other_rows_to_the_standard_deck():
    page = sheet("/win_rates?a_hand=5+3&b_hand=2+4&rows=aces&games=400")
    assert "standard deck" in page.text
    assert page.table == sheet("/win_rates?games=400&rows=aces").table


@pytest.mark.parametrize("player", "AB")
def test_the_pickup_sentence_follows_the_player_and_gives_a_baseline(player):
    page = sheet(f"/win_rates?rows=pickups&games=400&player={player}")
    a, b = ("Highest first", "Random order")[:: 1 if player == "A" else -1]
    best, baseline = (
        page.table[f"A: {a}"][f"B: {b}"],
        page.table["A: Random order"]["B: Random order"],
    )
    assert f"{player} wins {best.text} of games instead of {baseline.text}." in page.text
    assert "For B, “A's card first” is the same as “Loser's card first”" in page.text


@pytest.mark.parametrize("question", ["who", "cards", "deal"])
def test_the_download_is_the_table_of_games(question):
    page = sheet(f"/win_rates?question={question}&ranks=4&jokers=1&games=300&seed=4")
    games = game_table(page.link.scenario, games=300, seed=4)
    assert pd.read_csv(StringIO(page.file("games.csv"))).to_dict() == games.to_dict()
    assert "One row per game (CSV, 300 games)" in page.text


@pytest.mark.parametrize(
    ("limit", "most"), [("FILE_ROWS", 70), ("FILE_CELLS", 17 * 75), ("FILE_WORK", 36_000)]
)
def test_a_download_that_is_cut_short_says_so(monkeypatch, limit, most):
    monkeypatch.setattr(games_file, limit, most)
    page = Sheet(Link(Scenario(), 300, page="win_rates"))
    (file,) = (file for file in page.all(File) if file.name == "games.csv")
    assert file.label == "One row per game (CSV, the first 70 of 300 games)"
    assert file.note == "The command “warsim games” writes any number of games."
    assert len(page.csv("games")) == 70
    assert not file.in_saved_page

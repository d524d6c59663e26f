"""A class's game lengths, as they are typed, pasted and linked."""

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pages.reading import sheet
from warsim._input.repair import open_link
from warsim._live.real_games import edit_real_games
from warsim._live.visit import Visit

CLEAN = (12, 8, 31, 108, 8)
NAMES = ("Ann & Bo", "Pair 2", "Zoë", '"Lee, Jo"', "9B")
TALLIED = (4, 4, 4, 5, 10, 10)


def added(text, to=()):
    visit = Visit.opened("/real_cards", [("observed", " ".join(map(str, to)))])
    reply = edit_real_games(visit, {"add": text})
    return visit["observed"], reply


def proposed(text):
    """What “Add” would add if the visitor changed nothing. Until then, nothing is added."""
    lengths, reply = added(text)
    assert lengths == ()
    table = reply["table"]
    return tuple(
        row[column]
        for at, row in enumerate(table["numbers"])
        for column in table["lengths"]
        if row[column] and at not in table["left_out"]
        for _ in range(1 if table["counts"] is None else row[table["counts"]] or 0)
    )


def table(heading, row, *foot):
    rows = (row.format(n=n, name=NAMES[n - 1], length=x) for n, x in enumerate(CLEAN, start=1))
    return "\r\n".join([heading, *rows, *foot, ""])


@pytest.mark.parametrize("around", ["{}", "\ufeff{}\r\n", "[{}]"])
@pytest.mark.parametrize(
    "between", [" ", "\n", "\r\n", "\r", "\n\n", "\t", ",", ", ", ";", " ; ", "+", "\u00a0", ",\n"]
)
def test_bare_numbers_are_added_at_once(around, between):
    text = around.format(between.join(map(str, CLEAN)))
    lengths, reply = added(text)
    assert (lengths, reply["text"]) == (CLEAN, "Added 5 games.")


@pytest.mark.parametrize(
    "text",
    [
        "Rounds\t12\t8\t31\t\t108\t8",
        "Rounds 12 8 31 108 8",
        "12 8 oops 31 108 8",
        "12 rounds, 8 rounds, 31, 108, 8.",
        table("Rounds", '"{length}"'),
        table("Week 3\nRounds (group 2)", "{length}"),
        table("", "{length}.0"),
        table("Rounds,Wars", "{length:.18e},2"),
        table("", "- {length}"),
        table("", "{n}. {length}"),
        table("", "{n}\t{length}"),
        table("", "Game {n}: {length}"),
        table("", "It took {length} rounds"),
        table("", "{name}\t{length}", "Average\t33", "Maximum\t108"),
        table("Timestamp,Names,Your result", "2026/03/0{n} 9:41:07 AM GMT+1,{name},{length}"),
        table("Desk,Minutes,Rounds,Rounds with wars", "20{n},45,{length},1"),
        table("Game;Rounds;Wars", "{n};{length};3", "Total;167;15"),
        table("| Game | Rounds |\n|---|---|", "| {n} | {length} |"),
        "Players\tGame 1\tGame 2\tGame 3\nAnn\t12\t8\t31\nBo\t108\t8\t",
        "12 8 31\n108 8",
        "results = [12, 8, 31, 108, 8]",
        "np.array([ 12,   8,  31, 108,   8])",
        str(pd.DataFrame({"turns": CLEAN})),
        str(pd.DataFrame({"who": list("vwxyz"), "length": CLEAN, "wars": 200}, [2, 3, 5, 7, 11])),
        str(pd.Series(CLEAN, name="length")),
        table("", "Table {n} took {length} rounds"),
        "9 May 2026\n12\n8\n31\n108\n8",
        "Pupil;Turns\nMin;12\nAl;8\nMax;31\nJo;108\nMax and Bo;8",
        "Pupil;Turns\nMax;12\nAl;8\nBo;31\nJo;108\nCy;8\nMin;8\nMax;108",
        "Pupil,Turns,Comment\nAl,12,war at the end\nBo,8,\nCy,31,mean cards\nDi,108,\nEd,8,",
        'Table\tTurns\nWindow\t12\n"\t8\nDoor\t31\n"\t108\nBack\t8',
        'Table,Turns\n"Aces,12\nKings,8\nJacks,31\nTens,108\nNines,8',
        'Comment,Turns\n"good\nfun",12\n,8\n,31\n,108\n,8',
    ],
)
def test_anything_else_is_proposed_first(text):
    assert proposed(text) == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        "Length;How many times\n4;3\n5;1\n10;2",
        "4\t3\n5\t1\n10\t2",
        "Rounds,Tally\n4,III\n5,I\n10,II",
        "Rounds\t4\t5\t10\nCount\t3\t1\t2",
        "4 x 3\n5 x 1\n10 x 2",
        "4×3, 5×1, 10×2",
        "4 (3)\n5 (1)\n10 (2)",
        "{4: 3, 5: 1, 10: 2}",
    ],
)
def test_a_tally_keeps_its_counts(text):
    assert proposed(text) == TALLIED


def test_one_length_with_its_count_is_a_tally():
    assert proposed("14 x 2") == (14, 14)


def test_warsims_own_files_are_proposed_rightly():
    address = "/real_cards?preset=classroom&games=50&observed=12+8+31+108+8"
    page, rows = sheet(address), sheet("/win_rates?preset=classroom&games=50")
    assert proposed(page.file("real-cards.csv")) == CLEAN
    played = tuple(int(row["length"]) for row in rows.csv("games"))
    assert proposed(rows.file("games.csv")) == played
    assert proposed(page.file("lengths.csv")) == tuple(sorted(played))


@pytest.mark.parametrize(
    "text",
    [
        "1,234",
        "1 2 3 4",
        "12;8;12,5",
        "12\n1,204",
        "12 0 8",
        "2²",
        "game1 = []",
        "[1] 12 8",
        "56\t1\u00a0234\t78",
        "?observed=12,7",
    ],
)
def test_doubtful_numbers_are_not_bare(text):
    assert added(text, to=(4,))[0] == (4,)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("twelve", "“twelve” is not a length"),
        ("0", "from 1 to 9,999"),
        ("-4", "“-4”"),
        ("12.5", "“12.5”"),
        ("9" * 5000, "from 1 to 9,999"),
        ("8 " * 999, "that makes 1,001 games, and the page holds 1,000 at most"),
        ("8 " * 200_000, "too much text"),
        ("8,8\n" * 20_000, "too much text"),
        ("a" + ",2" * 20_000 + "\n1,2" * 20_000, "too much text"),
        ("https://example.org/real_cards?ranks=6", "that link has no games"),
        ("?observed=8 " * 301, "too many links"),
    ],
    ids=lambda text: text[:24],
)
def test_what_cannot_be_a_table_is_refused_with_its_cause(text, cause):
    lengths, reply = added(text, to=(4, 6))
    assert lengths == (4, 6)
    assert cause in reply["problem"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("12 8 31", ""),
        ("12,8,31", ""),
        ("[12, 8, 31]", ""),
        ("Rounds: 12 rounds, 8.0, 31.", ""),
        ("Name\tRounds\nAnn\t12\nBo\t8\nCy\t31", ""),
        ("Game 1: 12, Game 2: 8, Game 3: 31", ""),
        ("12\n8\n31\nTotal 51", "Total 51"),
        ("12 8 oops 31", "oops"),
        ("12;8;12,5;31", "12,5"),
        ("12 0 8 -4 31", "0 -4"),
    ],
)
def test_a_link_keeps_its_good_lengths_and_names_the_others(text, named):
    link, notices = open_link("real_cards", [("observed", text)])
    assert link.view["observed"] == (12, 8, 31)
    assert [f"observed={named}:" in notice.for_link for notice in notices] == [True] * bool(named)


@given(st.text('0123456789 ,;.\t\n"-+:|aR²٣\0') | st.text())
def test_any_text_gives_games_a_table_or_a_reason(text):
    lengths, reply = added(text)
    assert bool(lengths) + ("table" in reply) + ("problem" in reply) == 1
    assert all(1 <= length <= 9999 for length in lengths)
    assert open_link("real_cards", [("observed", text)])[0].page == "real_cards"

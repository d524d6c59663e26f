"""A class's game lengths, as they are typed, pasted and linked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warsim._input.observed import edit_observed

CLEAN = (12, 8, 31, 108, 8)
NAMES = ("Ann & Bo", "Pair 2", "Zoë", '"Lee, Jo"', "9B")


def added(text, to=()):
    return edit_observed(to, {"add": text})


def table(heading, row):
    rows = (row.format(n=n, name=NAMES[n - 1], length=x) for n, x in enumerate(CLEAN, start=1))
    return "\r\n".join([heading, *rows, ""])


@pytest.mark.parametrize("heading", ["", "Rounds\n", "\ufeffHow many rounds?\r\n\r\n", "Length: "])
@pytest.mark.parametrize(
    "between", [" ", "\n", "\r\n", "\r", "\n\n", "\t", ",", ", ", ";", " ; ", "+", "\u00a0", ",\n"]
)
def test_headings_and_separators_make_no_difference(heading, between):
    assert added(heading + between.join(map(str, CLEAN)) + between.strip("+"))[::2] == (CLEAN, "")


@pytest.mark.parametrize(
    "text",
    [
        "[12, 8, 31, 108, 8]",
        "Rounds\t12\t8\t31\t\t108\t8",
        "Rounds 12 8 31 108 8",
        "12 rounds, 8 rounds, 31, 108, 8.",
        table("", '"{length}"'),
        table("", "{length}.0"),
        table("", "- {length}"),
        table("", "Game {n}: {length}"),
        table("", "{name}\t{length}"),
        table("Timestamp,Names,Your result", "2026/03/0{n} 9:41:07 AM GMT+1,{name},{length}"),
        table("game,length,parity", "{n},{length},even"),
        table("Game;Rounds;Wars", "{n};{length};3"),
        table("| Game | Rounds |\n|---|---|", "| {n} | {length} |"),
    ],
)
def test_one_column_among_labels_is_read(text):
    assert added(text)[::2] == (CLEAN, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (table("", "{n}\t{length}"), "row numbers"),
        (table("", "{n}. {length}"), "row numbers"),
        (table("Round,Winner", "{n},{name}"), "row numbers"),
        (table("", "{length};20"), "several columns"),
        (table("Monday,Tuesday", "{length},20"), "several columns"),
        ("12 8 31\n14 22", "several columns"),
        ("1,234", "one number or two"),
        ("twelve", "“twelve”: a length is a whole number"),
        ("0", "from 1 to 9,999"),
        ("-4", "“-4”"),
        ("12.5", "“12.5”"),
        ("1.234", "“1.234”"),
        ("2²", "“2²”"),
        ("9" * 5000, "from 1 to 9,999"),
        ("?", "no number"),
        ("8 " * 999, "that makes 1,001 games, and the page holds 1,000 at most"),
        ("8 " * 200_000, "too much text"),
    ],
    ids=lambda text: text[:24],
)
def test_doubtful_text_is_named_and_adds_nothing(text, cause):
    lengths, _, problem = added(text, to=(4, 6))
    assert lengths == (4, 6)
    assert cause in problem


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("12 8 oops 31", "“oops”"),
        ("12\n8\nforgot\n31", "“forgot”"),
        ("l4\n12\n8\n31", "“l4”: it was taken for a heading"),
        ("Pair 1: forgot\nPair 2: 12\nPair 3: 8\nPair 4: 31", "“Pair 1: forgot”"),
        ("12\n8\n12,5\n31", "“12,5”"),
        ("12;8;12,5;31", "“12,5”"),
        ("12\n8\n1,204\n31", "“1,204”"),
        ("Ann\t12\nBo\t8\nCy\t31\nAverage\t17", "“Average 17”"),
        ("Ann\t12\nBo\t8\nDi\t\nCy\t31", "“Di”"),
        ("12 8 31 a b c d e f", "“d” and 2 more"),
    ],
)
def test_the_good_entries_stay_beside_bad_ones(text, named):
    lengths, done, problem = added(text)
    assert (lengths, done) == ((12, 8, 31), "Added 3 games.")
    assert named in problem


def test_taking_back_removes_one_game():
    assert edit_observed(CLEAN, {"drop": "last"})[:2] == (CLEAN[:-1], "Took back 8.")
    assert edit_observed((8, 3, 8, 5), {"drop": 8}).lengths == (8, 3, 5)
    assert edit_observed((), {"drop": "last"}).lengths == ()


@given(st.text('0123456789 ,;.\t\n"-+:aR²٣\0') | st.text())
def test_any_text_adds_lengths_or_says_why_not(text):
    lengths, _, problem = added(text)
    assert lengths or problem
    assert all(1 <= length <= 9999 for length in lengths)

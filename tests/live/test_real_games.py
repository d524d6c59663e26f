"""Pooling pupils' links on the Real cards page, and taking games back."""

from urllib.parse import quote

import pytest

from warsim._live.real_games import edit_real_games
from warsim._live.visit import Visit

TAKE_BACK = {"drop": "last"}


def link(*games, rules="preset=classroom"):
    return f"https://school.test/real_cards?{rules}&observed={'+'.join(map(str, games))}"


def page_with(*games):
    params = [("preset", "classroom"), ("observed", " ".join(map(str, games)))]
    return Visit.opened("/real_cards", params)


def rows_for(text, on_page=()):
    visit = page_with(*on_page)
    rows = edit_real_games(visit, {"add": text})["links"]["rows"]
    assert visit["observed"] == on_page
    return rows


def proposed(rows):
    return [game for row in rows if row["use"] for game in row["games"][row["shared"] :]]


def test_the_teachers_games_come_back_in_every_link_and_count_once():
    shared = (6, 40, 17, 6)
    text = "\n".join(link(*shared, own) for own in (24, 11, 30))
    rows = rows_for(text, on_page=shared)
    assert proposed(rows) == [24, 11, 30]
    assert [row["notes"] for row in rows] == [["Its first 4 games are on this page already."]] * 3

    rows = rows_for(text)
    assert proposed(rows) == [*shared, 24, 11, 30]
    assert rows[2]["notes"] == ["Its first 4 games are in row 1 already."]


def test_one_game_in_common_between_two_links_is_taken_for_chance():
    assert proposed(rows_for(f"{link(6, 9)} {link(6, 20)}")) == [6, 9, 6, 20]
    assert proposed(rows_for(f"{link(4, 6, 9)} {link(4, 6, 20)}", (4,))) == [6, 9, 6, 20]


def test_a_link_with_nothing_new_is_unticked_so_that_one_tick_adds_it():
    (row,) = rows_for(link(6, 40), on_page=(6, 40, 8))
    assert (row["use"], row["shared"], row["games"]) == (False, 0, (6, 40))
    assert row["notes"] == ["Every game in it is on this page already."]


@pytest.mark.parametrize("twice", ["{0}<{0}>", "[{0}]({0})", "{0},{0}", "{0}\r\n\r\n{0}"])
def test_a_link_that_comes_twice_counts_once(twice):
    rows = rows_for(twice.format(link(18, 5)))
    assert proposed(rows) == [18, 5]
    assert rows[1]["notes"] == ["It is the same as row 1. Tick it if it came from another table."]


def test_a_link_with_other_rules_is_left_out():
    (row,) = rows_for(link(250, 98, rules="jokers=2"))
    assert not row["use"]
    assert row["notes"] == ["Its rules are not this page's.", "It is for War with 2 jokers."]


@pytest.mark.parametrize(
    "text",
    [
        link(18, 5),
        link(18, 5, rules="ranks=6&amp;suits=2&amp;short=last-up&amp;seed=3&amp;a_cards=6"),
        f"\ufeffOur games: <{link(18, 5)}>.\r\n",
        f"Name,Link,Table\nAl,{link(18, 5)},7",
        "localhost:8501/parity?preset=classroom&observed=18%205#top",
        f"https://mail.test/?url={quote(link(18, 5), safe='')}&data=05",
    ],
)
def test_one_link_with_the_pages_rules_is_added_at_once_to_an_empty_page(text):
    assert edit_real_games(visit := page_with(), {"add": text})["text"] == "Added 2 games."
    assert visit["observed"] == (18, 5)


def test_text_between_links_labels_them():
    empty = "https://school.test/real_cards?preset=classroom"
    rows = rows_for(f"Pair 1\n{link(18, 5)}\nPair 2: {link(7)}\n\n{empty}\n12 14\nThanks!")
    assert [row["label"] for row in rows] == ["Pair 1", "Pair 2", "", ""]
    assert proposed(rows) == [18, 5, 7]
    assert rows[2]["notes"] == ["This link has no games."]
    assert (rows[3]["games"], rows[3]["use"]) == ((12, 14), False)


@pytest.mark.parametrize(
    ("games", "read", "doubt"),
    [("18+oops+5", [18, 5], "Ignored observed=oops"), ("18,5", [18, 5], "after its commas")],
)
def test_a_doubtful_link_is_shown_first(games, read, doubt):
    rows = rows_for(link(games))
    assert proposed(rows) == read
    assert doubt in rows[0]["notes"][0]


def edited(visit, *edits):
    reply = [edit_real_games(visit, edit) for edit in edits][-1]
    return visit["observed"], reply.get("text") or reply["problem"]


def test_accepted_games_are_checked_too():
    assert edited(page_with(3), {"accept": [8, 9]}) == ((3, 8, 9), "Added 2 games.")
    assert edited(page_with(3), {"accept": [8, 0]})[0] == (3,)
    assert "1,001 games" in edited(page_with(3), {"accept": [8] * 1000})[1]


@pytest.mark.parametrize(
    ("edits", "left", "told"),
    [
        ([TAKE_BACK], (3, 5, 8, 9, 8), "Took back 7."),
        ([TAKE_BACK] * 2, (3, 5), "Took back 3 games."),
        ([TAKE_BACK] * 3, (3,), "Took back 5."),
        ([TAKE_BACK] * 5, (), "There is nothing to take back."),
        ([{"drop": 3, "after": 0}, TAKE_BACK, TAKE_BACK], (5,), "Took back 3 games."),
        ([{"drop": 9, "after": 0}, TAKE_BACK, TAKE_BACK], (3, 5), "Took back 2 games."),
        ([{"drop": 7, "after": 0}, TAKE_BACK], (3, 5), "Took back 3 games."),
    ],
)
def test_taking_back_undoes_a_whole_paste_and_then_one_game_at_a_time(edits, left, told):
    assert edited(page_with(3, 5), {"add": "8 9 8"}, {"add": "7"}, *edits) == (left, told)


def test_taking_back_removes_the_games_that_the_button_named_or_none():
    assert edited(page_with(3, 5, 8), TAKE_BACK | {"games": [5, 8]})[0] == (3,)
    assert edited(page_with(3, 5, 8), TAKE_BACK | {"games": [5]}) == (
        (3, 5, 8),
        "The list has changed, so nothing was taken back.",
    )


def test_a_list_that_was_replaced_forgets_its_pastes():
    edited(visit := page_with(), {"add": "8 9 8"})
    visit.change({"observed": (1, 5, 6, 7)})
    assert edited(visit, TAKE_BACK) == ((1, 5, 6), "Took back 7.")


@pytest.mark.parametrize(("after", "left"), [(0, (3, 8, 5)), (1, (8, 3, 5)), (2, (8, 3, 8, 5))])
def test_a_games_own_button_removes_that_game(after, left):
    assert edited(page_with(8, 3, 8, 5), {"drop": 8, "after": after})[0] == left

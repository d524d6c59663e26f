# ruff: noqa: RUF001
"""Brackets, bars, counts and line breaks either mean something or are refused by name."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warsim import SettingError
from warsim._reading import read_cards, read_hands
from warsim._reading.decks import read_deck


def hand(text, setting="a_hand"):
    return list(read_cards(setting, text).cards)


def hands(value):
    return [list(reading.cards) for reading in read_hands(value)]


@pytest.mark.parametrize(
    "text",
    [
        *("8 | 4 | J", "8/4/J", "[[8], [4], [11]]", "[[8, 4, 11]]", "8 [4] J", "(8) (4) (11)"),
        *("Player 2: (3) [8, 4, 11]", "[8, 4, 11] (3)", "(3 cards) 8 4 J", "Ann (3): 8 4 J"),
    ],
)
def test_structure_that_leaves_one_hand(text):
    assert hand(text) == [8, 4, 11]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("8 4 | J 2 6", "these are two hands"),
        ("[[8, 4, 3], [11]]", "these are two hands"),
        ("(A K) (Q J)", "these are two hands"),
        ("K vs Q", "these are two hands"),
        ("1. K 7\n2. Q 2", "these are two hands"),
        (["8 4 | J 2"], "these are two hands"),
        ("A: 8\nB: 4\nC: J", "these are 3 hands"),
        ("(4) [8, 4, 11]", "the count says 4, but the cards number 3"),
        ("My hand (2 cards): 8 4 J", "the count says 2, but the cards number 3"),
        ("K (2) Q (1)", r"\(2\) may be a count or a card"),
        ("K [Q 7] 2", "hold only some of the cards"),
        ("[8, 4", r"\[ is never closed"),
        ("[8, 4)", r"\) closes nothing"),
        ("8 * 4 * 2", r"the \* must stand between cards and their count"),
        ("[8, 4] * 300", "600 cards"),
        ("{0: 8, 1: 4}", "0: is not a card"),
    ],
)
def test_structure_that_cannot_be_one_hand(text, cause):
    with pytest.raises(SettingError, match=cause):
        hand(text)


def test_a_count_repeats_cards_in_their_order():
    assert hand("[8, 4] * 2 Jx2") == [8, 4, 8, 4, 11, 11]


@pytest.mark.parametrize(
    ("text", "deck"),
    [
        ("[5, 6, 7] * 3", "5-7x3"),
        ("[5] * 4 + [9] * 2", "5x4 9x2"),
        ("(2-5)x2 9", "2-5x2 9"),
        ("three queens, 2 jacks", "Jx2 Qx3"),
        ("TWO ACES, 3 KINGS", "Kx3 Ax2"),
        ("9-D Kx2 Dx2", "9-J Qx3 Kx2"),
        ("Two sixes and a king", "6x2 K"),
        ("4 aces, 4 10s, 1 king", "10x4 K Ax4"),
        ("four 2s, two 7's, an ace", "2x4 7x2 A"),
        ("two kings, A 7", "7 Kx2 A"),
        ("2-Ax4 and a joker", "2-Ax4 joker"),
        ("deck: 2-Ax4 + two red jokers", "2-Ax4 jokerx2"),
        ("{'A': 3, '9': 1}", "9 Ax3"),
        ('{\n  "J": 2,\n  "5": 4\n}', "5x4 Jx2"),
        ("Counter({13: 2, 7: 1})", "7 Kx2"),
        ('```json\n{"J": 2.0, "5": "4"}\n```', "5x4 Jx2"),
        ("A: 4\nK: 2", "Kx2 Ax4"),
        ("2" + " " * 4990 + "3", "2-3"),
    ],
    ids=lambda text: text[:30],
)
def test_a_deck_as_people_say_it(text, deck):
    assert read_deck(text).text == deck


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A-9x2", "9-A, or 1-9 if the ace is low"),
        ("K 4\nQ 6", "may be counts or cards. Write Kx4"),
        ('{"J": 2, "5": null}', "the count of 5 must be a whole number from 0, not null"),
        ("2 3 | 4 5", "two hands"),
        ("3 * [5, 6]", "between cards and their count"),
        ("Deck (52 cards): 2-Kx4", "the count says 52, but the cards number 48"),
    ],
)
def test_a_deck_whose_structure_is_unclear(text, cause):
    with pytest.raises(SettingError, match=cause):
        read_deck(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [("two aces", [14, 14]), ("a king", [13]), ("a joker", ["joker"]), ("{'Q': 2}", [12, 12])],
)
def test_cards_that_a_player_is_sure_to_hold(text, cards):
    assert hand(text, "a_holds") == cards


@pytest.mark.parametrize(
    "value",
    [
        *("J 4 / 8 / 6 Q 2", "J 4|8|6 Q 2", "J 4 vs. 8 VS 6 Q 2", "| J 4 | 8 | 6 Q 2 |"),
        *(
            "J 4\n8\n6 Q 2",
            "\ufeffJ,4,\r\n8,,\r\n6,Q,2\r\n",
            "J 4\n\n8\n\n6 Q 2",
            "- J 4\n- 8\n- 6 Q 2",
        ),
        *("J\n4\n\n8\n\n6\nQ\n2", "J\n4\nvs\n8\nvs\n6\nQ\n2", "1. J 4\n2. 8\n3. 6 Q 2"),
        *(
            "[[11, 4], [8], [6, 12, 2]]",
            "((11, 4), (8,), (6, 12, 2))",
            "hands = [11, 4], [8], [6, 12, 2]",
        ),
        *("(2) [11, 4]\n(1) [8]\n(3) [6, 12, 2]", "2\nJS\n4H\n1\n8C\n3\n6D\nQS\n2H"),
        *("A: J 4\nB: 8\nC: 6 Q 2", "C: 6 Q 2 A: J 4 B: 8", "Ann: J 4, Bob: 8, Cy: 6 Q 2"),
        *("Player 1\nJ\n4\nPlayer 2\n8\nPlayer 3\n6\nQ\n2", "P0: J 4\nP1: 8\nP2: 6 Q 2"),
        *("P1 J♥ 4♣\nP2 8♦\nP3 6♠ Q♠ 2♥", "p2 8 p1 J 4 p3 6 Q 2", "q2 = 8\nq1 = J 4\nq3 = 6 Q 2"),
        *("Player 1 J 4\nPlayer 2 8\nPlayer 3 6 Q 2", "q = [11, 4]\nk = [8]\nt = [6, 12, 2]"),
        json.dumps({"a": [11, 4], "b": [8], "c": [6, 12, 2]}, indent=2),
        json.dumps([[11, 4], [8], [6, 12, 2]], indent=2),
        ["J 4", [8], np.array([6, 12, 2])],
    ],
)
def test_three_hands(value):
    assert hands(value) == [[11, 4], [8], [6, 12, 2]]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("J 4 8 6", "this is one hand"),
        ([11, 4], "this is one hand"),
        ("", "there are no cards"),
        ("J / / 8", "hand 2 is empty"),
        ("A: J\nB:\nC: 8", "hand 2 is empty"),
        ([[11], []], "hand 2 is empty"),
        ("A: J\nC: 8", "skip or repeat a player"),
        ("J 4 | 8\n6 2", r"at each line or at each \|"),
        ("J 4\n8\n\n6 2", "at each line or at each gap"),
        ("Player 1\tPlayer 2\nJ\t4\n8\t6", "several columns"),
        ("0 J\n1 8\n2 6", "row numbers"),
        ("3\n2\n7 6 10\n4 4", "may be counts or hands"),
        ("3\n7 6 10\n2\n4 4", "may be counts or hands"),
        ("3 2\n7 6 10\n4 4", "may be counts or hands"),
        ("3\n7 6 10\n4 4 9", "may be counts or hands"),
        ("A: Т 6\nB: T 7", "ten or an ace"),
        ("A: R V\nB: 1 7", "may be an ace"),
        ("A 4 / 20", "use numbers"),
        (7, "a list of hands"),
    ],
)
def test_what_is_not_a_deal(value, cause):
    with pytest.raises(SettingError, match=f"^hands=.*{cause}"):
        hands(value)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Ann: V 9\nBob: As D 7", [[11, 9], [14, 12, 7]]),
        ("Ann: 7 D\nBob: B 9", [[7, 12], [11, 9]]),
    ],
)
def test_one_hand_shows_the_language_of_the_others(text, cards):
    assert hands(text) == cards


def test_a_first_line_that_fits_no_hands_size_is_a_hand():
    assert hands("5\n7 6 10\n4 4") == [[5], [7, 6, 10], [4, 4]]
    assert hands("2 2\n3 3") == [[2, 2], [3, 3]]


# No card is as low as a hand's size, so no line can be taken for a count.
deals = st.lists(
    st.lists(st.integers(5, 100) | st.just("joker"), min_size=1, max_size=4), min_size=2, max_size=8
)


@given(deals, st.sampled_from([" / ", "|", " vs ", "\n"]))
def test_any_deal_reads_back(deal, divider):
    typed = [" ".join(map(str, cards)) for cards in deal]
    headed = "\n".join(f"{seat}: {cards}" for seat, cards in zip("ABCDEFGH", typed, strict=False))
    assert hands(divider.join(typed)) == hands(headed) == hands(str(deal)) == deal


pieces = st.sampled_from([*"AK27 \n,:-*x|/([{}])", "B:", " vs ", "two ", "aces", "(2)", "x0"])


@settings(max_examples=300)
@given(st.lists(pieces, max_size=10).map("".join), st.sampled_from([hand, hands, read_deck]))
def test_any_structure_gives_cards_or_the_one_error(text, read):
    try:
        read(text)
    except SettingError:
        return
    # Nothing was read past: each bracket has its partner, unless a heading holds it.
    assert ":" in text or all(text.count(a) == text.count(b) for a, b in ("()", "[]", "{}"))

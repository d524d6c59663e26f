# ruff: noqa: RUF001
"""Hands as people paste them from books, spreadsheets, programs and other languages."""

from array import array
from collections import deque

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warsim import Scenario, SettingError
from warsim._reading import read_cards


def read(value, setting="a_hand"):
    return list(read_cards(setting, value).cards)


@pytest.mark.parametrize(
    "text",
    [
        *("A: Q 10 3", "b: q t 3", "Player 2:\n12\n10\n3", "Player 1\r\nQ\r\n10\r\n3\r\n"),
        *("\ufeffCards\nQ\n10\n3", "My hand (3 cards): Q 10 3", "A's final pile: Q 10 3"),
        *("Alice: Q 10 3", "a_hand = [12, 10, 3]", '{"hand": [12, 10, 3]}', "Карты\nД\n10\n3"),
        *("rank,suit\nQ,Spades\n10,Hearts\n3,Clubs", "rank;suit\nQ;S\n10;D\n3;C"),
        *("3\nQS\n10H\n3C", "3\n\nQ♠ 10♥ 3♣", "Hand 1:\n3\n♠ Q\n♥ 10\n♣ 3"),
        *("1. Q\n2. 10\n3. 3", "1) 12 2) 10 3) 3", "0: Q\n1: 10\n2: 3", "- Q\n- 10\n- 3"),
        *("Queen of Spades, Ten of Hearts and 3 of Clubs", "queen ten three"),
        *("queen_of_spades 10_of_hearts 3_of_clubs", "Q-Spade; 10-Heart; 3-Club", "Q of ♠ 10♥ 3♣"),
        *("♠Q ♥10 ♣3", "♠Q♥10♣3", "♠ Q ♥ 10 ♣ 3", "♠QT ♣3", "Spades: Q 10\nClubs: 3"),
        *("SQ HT C3", "SQ D10 D3", "Q S 10 D 3 C", "Q ♠\ufe0f 10 ♥\ufe0f 3 ♣\ufe0f", "🂭🂺 🃓"),
        *("S-Q D-10 C-3", "q-s 10-h 3-d", "Q_S 10_H 3_C", "Hand(cards=[12, 10, 3])"),
        *(
            "D-Q D-10 D-3",
            "t2 = [12, 10, 3]",
            "J1: Q 10 3",
            "q = deque([12, 10, 3])",
            "P2 Q♣ 10♦ 3♥",
        ),
        *("QS 0H 3C", "[('Q', 'Spades'), ('Hearts', 10), (3, 'Clubs')]"),
        *("Д 10 3", "д♠ 10♥ 3♣", "дама пик, 10 червей, 3 треф", "D 10 3", "D♠ 10♥ 3♣"),
        *("Dame de pique, 10 de cœur, 3 de trèfle", "Pik-Dame, Herz 10, Kreuz 3"),
        *("deque([12, 10, 3], maxlen=52)", "np.array([12, 10,  3], dtype=int8)", "c(12, 10, 3)"),
        *("[np.int64(12), np.int64(10), np.int64(3)]", "[12. 10.  3.]", "12.0\n10.00\n3.0"),
        *("1.20e+01 1.00e+01 3.00e+00", "{12, 10, 3}", "| Q | 10 | 3 |", "Q103", "QT3"),
        *("12E+00 1E+01 3E+00", "```text\nQ 10 3\n```", "Ｑ，１０，３"),
        "[Card(rank='Q', suit='spades'), Card(rank='10', suit='hearts'), Card('3', 'clubs')]",
        '[{"rank": "Q", "suit": "S"}, {"rank": 10, "suit": "H"}, {"suit": "C", "rank": 3}]',
    ],
)
def test_a_queen_a_ten_and_a_three(text):
    assert read(text) == [12, 10, 3]


@pytest.mark.parametrize(
    "text",
    [
        "Т К Д В",
        "Т K Д B",
        "Pik-As, Herz König, Karo Dame, Kreuz Bube",
        "туз король дама валет",
        "A R D V",
        "as roi dame valet",
        "A K D B",
    ],
)
def test_court_cards_in_other_languages(text):
    assert read_cards("a_hand", text) == ((14, 13, 12, 11), True)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("3\nQ\n10\n5", [3, 12, 10, 5]),
        ("3 QS 10H 5C", [3, 12, 10, 5]),
        ("7\nQS\n10H", [7, 12, 10]),
        ("A\nK\n7", [14, 13, 7]),
        ("0 1 2", [0, 1, 2]),
        ("0S 1S 20H", [0, 1, 20]),
        ("QD 9D", [12, 9]),
        ("57 92", [57, 92]),
        ("A12", [14, 12]),
        ("A952", [14, 9, 5, 2]),
        ("(12, 3)", [12, 3]),
        ("A joker", [14, "joker"]),
        ("k a joker", [13, 14, "joker"]),
        ("A king queen", [14, 13, 12]),
        ("4 2s", [4, 2]),
        ("ten KS", [10, 13]),
        ("2 a ace", [2, 14, 14]),
        ("one two three", [1, 2, 3]),
        ("AK QJ", [14, 13, 12, 11]),
        ("5 [3] 9", [5, 3, 9]),
        ("5 K\n6 Q\n7 J", [5, 13, 6, 12, 7, 11]),
        ("1 1\n2 2\n3 3", [1, 1, 2, 2, 3, 3]),
        ("9 12\n7 5\n8 6", [9, 12, 7, 5, 8, 6]),
        ("2\nKS\njoker", [13, "joker"]),
        ("🃏 red joker", ["joker", "joker"]),
        ("['Joker2', '9H', 'joker_1']", ["joker", 9, "joker"]),
        ("joker 2", ["joker", 2]),
        ("8 ♦, As ♣", [8, 14]),
        ("As♥ R♣", [14, 13]),
    ],
)
def test_what_only_looks_like_something_else(text, cards):
    assert read(text) == cards


@pytest.mark.parametrize(
    "text",
    [
        "A: 9 K\nB: 4 2",
        "A: 9 K B: 4 2",
        "Player 1:\n9\n13\n\nPlayer 2:\n4\n2",
        "Player B: 4 2\nPlayer A: 9 K",
        "a_hand = [9, 13]\nb_hand = [4, 2]",
        "2\n9S\nKH\n2\n4D\n2C",
    ],
)
def test_each_player_takes_their_own_part_of_a_whole_deal(text):
    assert Scenario(a_hand=text, b_hand=text) == Scenario(a_hand="9 K", b_hand="4 2")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[(12, 0), (10, 1), (3, 3)]", "which is the rank"),
        ("[('Q', 2), ('J', 3)]", "which is the rank"),
        ("[(12, 3)]", "which is the rank"),
        ("12,0\n10,1", "which is the rank"),
        ("rank suit\n12 4\n10 2\n7 3", "which is the rank"),
        ("Card(rank=12, suit=3)", "which is the rank"),
        ("1\tQ\n2\t10", "row numbers"),
        (",card\n0,12\n1,10\n2,3", "row numbers"),
        ("0 Q Spades\n1 10 Hearts", "row numbers"),
        ("0 12 9\n1 10 8\n2 3 7", "row numbers"),
        (str(pd.Series([12, 10], index=[7, 4])), "row numbers"),
        ("[1] 12 10 3", "row numbers"),
        ("KH 1D", "may be an ace"),
        ("1 of clubs", "may be an ace"),
        ("1 R D V", "may be an ace"),
        ("0H 10S", "may be a ten"),
        ("Q 3.25", "not a whole number"),
        ("K D 9 D", "diamonds or a queen"),
        ("T Д 6", "ten or an ace"),
        ("A Q Т", "ten or an ace"),
        ("A V B 10", "both be the jack"),
        ("A H 10 9", "H is not a card"),
        ("K♠ hearts", "Hearts is a suit with no rank"),
        ("Player 1\tPlayer 2\nK\t7\n9\t5", "several columns"),
        ("card,value\nK,13\nQ,12", "several columns"),
        ("rank suit\n12 3\n10 2", "several columns"),
        ("Monday's game\ncard\nK\n7", "Monday is not a card"),
        ("2²", "not a card"),
        ("A,B\nK,7\n9,5", "heading or cards"),
        ("Ann: K 7\nBob: 9 5", "two hands"),
        ("Quene\n7", "Did you mean queen?"),
        ("K 7: 9", "7: is not a card"),
        ("aces", "aces is not a card"),
        ("8k 3a 6s", "a and k may be suits or cards"),
        ("A 9 4\nB 8 3", "A and B may be headings or cards"),
        ("Player 5 7 9", "Player is not a card"),
        ("K = 13", "= is not a card"),
        ("K-D 9", "K-D is not a card"),
        ("3 of K", "of is not a card"),
        ("range(2, 15)", "range is not a card"),
        ("2-10", "2-10 is not a card"),
        ("1. K", "1. is not a card"),
        ("🂬", "KNIGHT is not a card"),
        ("cards", "cards is not a card"),
    ],
)
def test_what_could_be_misread_is_refused_with_its_cause(text, cause):
    with pytest.raises(SettingError, match=r"^a_hand=") as caught:
        read(text)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    "cards",
    [
        deque([12, 10, 3]),
        pd.Series([12, 10, 3], index=[7, 0, 2]),
        pd.Series([12.0, 10.0, 3.0]),
        pd.Series(["Q", "10", "3"], dtype="category"),
        np.array([12, 10, 3], np.uint8),
        array("b", [12, 10, 3]),
        ["Queen of Clubs", 10, "3\n"],
    ],
)
def test_python_sequences(cards):
    assert Scenario(a_hand=cards, b_hand="2").a_hand == (12, 10, 3)


@pytest.mark.parametrize(
    "cards",
    [
        *({12, 10}, {"Q": 1}, iter([12]), pd.DataFrame({"card": [12]}), np.array(12), [[12, 3]]),
        *(pd.Series([12, None]), pd.Series([12, None], dtype="Int8"), [7.5], [True], range(10**12)),
    ],
)
def test_what_is_not_a_sequence_of_cards(cards):
    with pytest.raises(SettingError):
        read(cards)


pieces = st.sampled_from(
    [*"AKQDBVTSHC♠Д🂭0124 \n,.:=-([)]'", "10", "player ", "hand", " of ", "clubs", "joker", "array"]
)


@settings(max_examples=500)
@given(st.lists(pieces, max_size=12).map("".join) | st.text(max_size=12))
def test_any_text_gives_cards_or_the_one_error(text):
    try:
        cards = read(text)
    except SettingError:
        return
    assert all(card == "joker" or 0 <= card <= 100 for card in cards)


@given(st.lists(st.integers(0, 100) | st.just("joker")), st.sampled_from([" ", ", ", "\n", "\t"]))
def test_plain_numbers_in_one_row_or_column_are_always_themselves(cards, separator):
    assert read(separator.join(map(str, cards))) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [("R D As", (13, 12, 14)), ("As V D 7", (14, 11, 12, 7)), ("K H As", (13, 14))],
)
def test_as_is_the_french_ace_beside_french_letters(text, cards):
    assert Scenario(a_hand=text, b_hand="2").a_hand == cards


def test_a_d_before_as_is_refused_where_nothing_says_which_language_it_is():
    with pytest.raises(SettingError, match="diamonds or a queen"):
        Scenario(a_hand="K D As", b_hand="2")

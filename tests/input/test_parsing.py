"""Input as people type it."""

import pytest

from warsim import Scenario, SettingError
from warsim._engine.game.scenario import setting_text
from warsim._input.links import RUN_SETTINGS, build_scenario, read_strictly
from warsim._input.pages import MINUTES, SECONDS
from warsim._input.parsing import read_value


def read(name, text):
    return next(iter(read_strictly([(name, text)], RUN_SETTINGS).values()))


def hand(text):
    return build_scenario({"a_hand": read("a_hand", text), "b_hand": "2"}).a_hand


@pytest.mark.parametrize(
    "text",
    [
        *("1000000", "1,000,000", "1 000 000", "1_000_000", "1'000'000", "1\u00a0000\u00a0000"),
        *("1e6", "1E+06", "1e 06", "1.00E+06", "1M", "1 m", "1000k", "1,000k", "0.001B"),
        *("  1000000\t", "+1000000", "1000000.0", "01000000"),
    ],
)
def test_a_million(text):
    assert read("games", text) == 1_000_000


def test_large_seeds_are_read_exactly():
    assert read("seed", "9007199254740991") == 2**53 - 1
    assert read("seed", "9.007199254740991e15") == 2**53 - 1


@pytest.mark.parametrize(
    ("yes", "no"), [("true", "false"), ("1", "0"), ("Yes", "NO"), (" on", "off ")]
)
def test_switches(yes, no):
    assert (read("low_beats_high", yes), read("Low-Beats-High", no)) == (True, False)


@pytest.mark.parametrize(
    ("setting", "text", "value"),
    [
        *((SECONDS, "4s", 4), (SECONDS, "2.5 Sec.", 2.5), (SECONDS, "1 min", 60)),
        *((MINUTES, "15 min", 15), (MINUTES, "15m", 15), (MINUTES, "1.5 hours", 90)),
        *((MINUTES, "90 seconds", 1.5), (MINUTES, "1k", 1000)),
    ],
)
def test_a_time_may_name_its_unit(setting, text, value):
    assert read_value(setting, text) == value


@pytest.mark.parametrize("text", ["1 h 30 min", "2 days", "1 h", "s"])
def test_a_time_that_cannot_be_used_is_quoted_whole(text):
    with pytest.raises(SettingError, match=f"^seconds={text}: must be a number from 0.1 to 600"):
        read_value(SECONDS, text)


def test_words_in_any_case_with_either_joiner():
    assert read("B-PICKUP", "Won_Pile") == "won-pile"
    assert read("preset", "Three Down") == "three-down"
    assert read("a_cards", " HALF") == "half"


@pytest.mark.parametrize(
    "text",
    [
        *("A K 10", "a,k,10", "A; K; T", "AS KH 10D", "A♠ K♥ 10♦", "A♠\ufe0f K♥\ufe0f 10♦\ufe0f"),
        *("[14, 13, 10]", "['A', 'K', '10']", "A\r\nK\r\n10\r\n", "A,K,10,", "\ufeffA\tK\t10"),
        *("AK10", "AKT", "AsKhTd", "ace king ten"),
    ],
)
def test_cards(text):
    assert hand(text) == (14, 13, 10)


def test_runs_of_letters_split_and_runs_of_digits_do_not():
    assert hand("AAKK") == (14, 14, 13, 13)
    assert hand("23") == (23,)
    assert hand("jack Joker J") == (11, "joker", 11)


def test_a_hand_is_shown_back_as_it_was_read():
    assert setting_text(Scenario(a_hand="as;kh,T 11", b_hand="2"), "a_hand") == "A K 10 J"
    assert setting_text(Scenario(a_hand="14 13", b_hand="23"), "a_hand") == "14 13"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("games", "1,5", "comma"),
        ("games", "1.000", "Did you mean 1000?"),
        ("games", "1.500k", "thousands or decimals"),
        ("games", "1,000 000", "whole number"),
        ("games", "1 5", "whole number"),
        ("games", "1e999", "1 to 1,000,000,000,000"),
        ("games", "1e99999999999", "whole number"),
        ("games", "10²", "whole number"),
        ("games", "", "whole number"),
        ("games", "1.0000000000000000000000000000000001", "whole number"),
        ("cards_down", "2.7", "whole number from 0 to 10"),
        ("seed", "-1", "from 0 to"),
        ("seed", "nan", "whole number"),
        ("seed", "9007199254740992", "9,007,199,254,740,991"),
        ("a_cards", "hlaf", "Did you mean half?"),
        ("pickup", "shufled", "Did you mean shuffled?"),
        ("low_beats_high", "ture", "Did you mean true?"),
        ("card_down", "2", "Did you mean cards_down?"),
        ("a_hand", "A K 1098", "1098 is not a card"),
        ("a_hand", "A jocker", "Did you mean joker?"),
        ("a_hand", "2.5", "2.5 is not a card"),
        ("a_hand", "-2", "-2 is not a card"),
        ("a_hand", "2 " * 513, "512"),
        ("a_hand", "2" * 5001, "limit of 5,000"),
    ],
)
def test_what_is_ambiguous_or_impossible_names_its_cause(name, text, cause):
    with pytest.raises(SettingError) as caught:
        read(name, text)
    assert str(caught.value).startswith(f"{name}={text[:20]}")
    assert cause in str(caught.value)


def test_a_repeat_must_mean_the_same():
    same = [("games", "1k"), ("Games", "1000"), ("a_holds", "AK"), ("a_holds", "a,k")]
    assert read_strictly(same, RUN_SETTINGS) == {"games": 1000, "a_holds": "AK"}
    with pytest.raises(SettingError, match="seed=1: also given as 2"):
        read_strictly([("seed", "1"), ("SEED", "2")], RUN_SETTINGS)


def test_a_message_holds_no_control_characters():
    with pytest.raises(SettingError) as caught:
        read("pickup", "\x1b[31m\nred")
    assert str(caught.value).isprintable()

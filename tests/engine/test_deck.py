"""Any deck: how it is read and written, and how it meets the other settings."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import own_decks, regular_decks, scenarios
from warsim import PRESETS, Scenario, SettingError, replay, simulate
from warsim._cards.deck import Deck
from warsim._engine.game.scenario import rules_of
from warsim._input.links import Link
from warsim._input.repair import open_link
from warsim._reading.decks import read_deck


def test_a_deck_knows_its_cards():
    deck = Deck.of(["joker", 14, 3, 14, 2])
    assert list(deck.counts.items()) == [(2, 1), (3, 1), (14, 2), ("joker", 1)]
    assert (deck.size, deck.ranks, deck.jokers) == (5, (2, 3, 14), 1)
    assert (deck.lowest, deck.highest, deck.text) == (2, 14, "2-3 Ax2 joker")
    assert {deck} == {Deck.of({14: 2, 2: 1, 3: 1, "joker": 1, 9: 0})}
    assert Deck.regular(13, 4, 0).tie_chance == 3 / 51


@pytest.mark.parametrize(("other", "shown"), [(2, "A"), (1, "14"), (15, "14")])
def test_letters_are_for_the_ranks_of_a_real_pack(other, shown):
    assert Deck.of([other, 14]).name(14) == shown


@pytest.mark.parametrize(
    ("given_as", "text"),
    [
        ("2-10x4 Ax6 joker", "2-10x4 Ax6 joker"),
        ("joker, a X 6; 2 – 10 × 4", "2-10x4 Ax6 joker"),
        ("2 to ace*4 jokerx2", "2-Ax4 jokerx2"),
        ("six sixx2 7", "6x3 7"),
        ("2-Ax4 A A", "2-Kx4 Ax6"),
        ("2-5 Ax0", "2-5"),
        ("1-Kx2", "1-13x2"),
        ("K♠ K♥ 2", "2 Kx2"),
        ([9, "A", 9, "joker"], "9x2 A joker"),
        ({"K": 2, 13: 1, 2: 4, "joker": 0}, "2x4 Kx3"),
    ],
)
def test_a_deck_is_kept_as_its_compact_text(given_as, text):
    assert Scenario(deck=given_as).deck == text


@given(own_decks() | regular_decks())
def test_the_text_reads_back(drawn):
    _, deck = drawn
    assert read_deck(deck.text) == read_deck(list(deck.cards)) == deck


@given(scenarios())
def test_a_link_holds_any_scenario(scenario):
    link, notices = open_link("length", Link(scenario).params().items())
    assert (link.scenario, notices) == (scenario, [])


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        ("Ax0", "no cards"),
        ([], "no cards"),
        ("Ax4 joker", "only one rank"),
        ("jokerx2", "only jokers"),
        ("10-2", "lower rank first: 2-10"),
        ("Ax9999999", "at most 512"),
        ("2 Ax" + "9" * 4500, "at most 512"),
        ({2: 1, 3: 10**5000}, "at most 512"),
        ("2-Ax40", "520 cards"),
        ([2, 3] * 300, "at most 512"),
        ("2-joker", "joker has no rank"),
        ("2-101", "101"),
        ("2-A 20", "use numbers"),
        ("2-Ax4 Kx0", "cannot take K out"),
        ("4xA 2", "between cards and their count"),
        ("2-5-9", "one card at each end"),
        ("AKx2", "single card"),
        ({2: 1, 3: -1}, "whole number"),
        ({2: 1, 3: 1.5}, "whole number"),
        (52, "must be"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else type(value).__name__,
)
def test_a_bad_deck_names_its_cause(deck, cause):
    with pytest.raises(SettingError, match=cause) as caught:
        Scenario(deck=deck)
    assert list(caught.value.settings) == ["deck"]


@given(st.text("0123456789AKjoker x×-., ", max_size=14))
def test_any_text_is_a_deck_or_the_one_error(text):
    try:
        deck = read_deck(text)
    except SettingError:
        return
    assert read_deck(deck.text) == deck


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"ranks": 9}, ["ranks", "deck"]),
        ({"a_aces": 7}, ["a_aces", "deck"]),
        ({"a_holds": "K"}, ["a_holds", "deck"]),
        ({"b_holds": "joker joker"}, ["b_holds", "deck"]),
        ({"a_hand": "2", "b_hand": "3"}, ["deck"]),
    ],
)
def test_settings_that_do_not_fit_the_deck_are_named(settings, named):
    with pytest.raises(SettingError) as caught:
        Scenario(deck="2-10x4 Ax6 joker", **settings)
    assert list(caught.value.settings) == named


def test_a_deck_takes_the_place_of_a_presets():
    own = replace(PRESETS["drunkard"], deck="3-9x2")
    assert own == Scenario(deck="3-9x2", low_beats_high=True, short="reuse")
    assert rules_of(own).upset == (3, 9)


def test_aces_are_the_decks_own_top_rank():
    a_hand, b_hand = replay(Scenario(deck="2-8x4 9x20 joker", a_aces=17)).hands
    assert (a_hand.count(9), b_hand.count(9)) == (17, 3)


def test_spelling_out_a_regular_deck_gives_the_same_games():
    regular, spelt = Scenario(ranks=9, jokers=1, a_aces=1), Scenario(deck="joker 6-Ax4", a_aces=1)
    assert rules_of(regular) == rules_of(spelt)
    assert simulate(regular, games=500).lengths == simulate(spelt, games=500).lengths

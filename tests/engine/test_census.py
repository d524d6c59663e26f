"""A census plays every deal exactly once."""

from collections import Counter
from itertools import islice, permutations

import pytest

from warsim import Scenario, SettingError, census, replay, simulate
from warsim._api.results import run_of
from warsim._cards.card import strength
from warsim._cards.deck import Deck
from warsim._engine.game.deal import count_orders, order_at
from warsim._engine.game.scenario import rules_of
from warsim._engine.running.census import take_census
from warsim._engine.running.workers import shared_workers

DELAHAYE = Scenario(ranks=3, cards_down=0, pickup="newest-first")


def test_orders_are_numbered_as_in_a_dictionary():
    deck = Deck.of([2, 2, 5, 9, 9, "joker"])
    orders = sorted(set(permutations(deck.cards)), key=lambda cards: list(map(strength, cards)))
    assert [order_at(deck, number) for number in range(count_orders(deck))] == orders


@pytest.mark.parametrize(
    ("deal", "rules"),
    [
        ({"ranks": 3, "suits": 2}, {"pickup": "a-first", "cards_down": 0}),
        ({"deck": "2x3 5 A joker", "a_cards": 2}, {"pickup": "low-first", "low_beats_high": True}),
        ({"deck": "2-4x2 5", "players": 3}, {"pickup": "loser-first", "short": "last-up"}),
    ],
)
def test_a_census_is_the_plain_game_on_every_deal(deal, rules):
    result = census(Scenario(**deal, **rules))
    plan, lasts = rules_of(result.scenario).deal, []
    for order in map(iter, set(permutations(plan.deck.cards))):
        hands = [list(islice(order, size)) for size in plan.sizes]
        lasts.append(list(replay(Scenario(hands=hands, **rules)))[-1])
    assert (result.games, result.cycles) == (len(lasts), sum(t.outcome == "cycle" for t in lasts))
    for outcome, lengths in result.lengths_by_winner.items():
        assert lengths == Counter(last.number for last in lasts if last.outcome == outcome)


@pytest.mark.parametrize(
    ("scenario", "deals", "cycles", "longest"),
    [
        (DELAHAYE, 34_650, 720, 37),
        (Scenario(ranks=9, suits=1, pickup="winner-first"), 362_880, 218_680, 28),  # OEIS A400411
    ],
)
def test_published_counts_and_their_games_in_replay(scenario, deals, cycles, longest):
    result = census(scenario)
    assert (result.games, result.cycles, max(result.lengths)) == (deals, cycles, longest)
    assert (replay(result.longest).length, replay(result.endless).outcome) == (longest, "cycle")
    assert replay(result.longest).hands == tuple(map(tuple, result.to_dict()["longest_hands"]))


@pytest.mark.parametrize("piece_work", [1, 5000])
def test_the_size_of_the_pieces_changes_nothing(piece_work):
    scenario = Scenario(deck="2-4x2 5", pickup="winner-first")
    workers = shared_workers()._replace(piece_work=piece_work)
    assert take_census(rules_of(scenario), workers) == run_of(census(scenario, threads=1))


def test_a_census_is_never_shown_as_a_sample():
    result = census(DELAHAYE)
    assert result.to_dict().keys().isdisjoint({"seed", "intervals", "longest_game"})
    assert result != simulate(DELAHAYE, games=result.games)
    assert repr(result).startswith("Census of 34,650 deals\n")
    assert "95%" not in repr(result) + result._repr_html_()
    assert "720" in repr(result)


def test_exact_hands_are_one_deal():
    result = census(Scenario(hands="K Q / 2 3", pickup="a-first"))
    assert (result.lengths, result.longest, result.endless) == ({2: 1}, result.scenario, None)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"pickup": "shuffled"}, "pickup=shuffled: .* winner-first, .* or low-first"),
        ({"b_pickup": "won-pile"}, "b_pickup=won-pile: "),
        ({"ranks": 3, "a_aces": 0}, "a_aces=0: .* nobody can be sure"),
        ({"ranks": 15, "suits": 1}, "ranks=15 and suits=1: .* 1,307,674,368,000 deals"),
        ({}, r"about 9.2e\+49 deals"),
        ({"ranks": 100, "suits": 5}, r"about \d.\de\+926 deals"),
    ],
)
def test_what_cannot_be_counted_is_refused(settings, message):
    with pytest.raises(SettingError, match=message):
        census(Scenario(**{"pickup": "a-first"} | settings))

"""Games worked out step by step, one rule at a time, in both the plain game and the kernel."""

import pytest

from warsim import Scenario, replay, simulate
from warsim._api.results import run_of
from warsim._engine.game.scenario import rules_of
from warsim._engine.running.playback import Playback


def game(a, b, **rules):
    return replay(Scenario(a_hand=a, b_hand=b, **{"pickup": "winner-first"} | rules))


def ending(a, b, **rules):
    played = game(a, b, **rules)
    *_, last = played
    assert (played.outcome, played.length) == (last.outcome, last.number)
    return last.outcome, last.number


def first_round(a, b, **rules):
    turn = next(iter(game(a, b, **rules)))
    return len(turn.a_laid), len(turn.b_laid), turn.winner


def test_the_higher_card_takes_both():
    assert ending("K Q", "2 3") == ("a", 2)


def test_a_chain_of_wars_is_one_round():
    (turn,) = game("5 2 7 2 9", "5 A 7 A 8")
    assert (turn.wars, turn.outcome, turn.a_cards) == (2, "a", 10)
    assert [laid.face_up for laid in turn.a_laid] == [True, False, True, False, True]


def test_a_joker_beats_every_rank_and_ties_with_a_joker():
    assert ending("joker", "100") == ("a", 1)
    assert ending("joker 2", "joker 3", cards_down=0) == ("b", 1)


@pytest.mark.parametrize(
    ("a", "b", "winner"),
    [("6 9", "A 9", "a"), ("A 9", "6 9", "b"), ("7 6", "A 9", "b"), ("6 A", "joker 9", "b")],
)
def test_only_the_lowest_rank_beats_the_highest(a, b, winner):
    assert first_round(a, b, low_beats_high=True) == (1, 1, winner)


@pytest.mark.parametrize(
    ("short", "expected"),
    [
        ("forfeit", (1, 1, "b")),
        ("draw", (1, 1, None)),
        ("last-up", (2, 4, "a")),  # A's king meets B's fourth card, the 4
        ("reuse", (2, 4, "a")),
        ("match", (2, 2, "b")),  # A's king meets B's second card, the ace
    ],
)
def test_a_short_player_with_a_card_left(short, expected):
    assert first_round("5 K", "5 A 3 4 6", cards_down=2, short=short) == expected


@pytest.mark.parametrize(
    ("short", "outcome"),
    [("forfeit", "b"), ("last-up", "b"), ("match", "b"), ("draw", "draw"), ("reuse", "a")],
)
def test_a_player_with_no_card_left(short, outcome):
    assert ending("5", "5 A 3", short=short) == (outcome, 1)


@pytest.mark.parametrize("short", ["forfeit", "last-up", "match", "reuse", "draw"])
def test_a_tie_of_both_last_cards_is_a_draw(short):
    assert ending("5", "5", short=short) == ("draw", 1)


def test_equally_short_players_draw_by_forfeit():
    assert ending("5 A", "5 2") == ("draw", 1)


@pytest.mark.parametrize(
    ("pickup", "order"),
    [
        ("winner-first", [5, 3, 9, 5, 8, 2]),
        ("loser-first", [5, 8, 2, 5, 3, 9]),
        ("a-first", [5, 8, 2, 5, 3, 9]),
        ("high-first", [9, 8, 5, 5, 3, 2]),
        ("low-first", [2, 3, 5, 5, 8, 9]),
        ("newest-first", [9, 2, 3, 8, 5, 5]),
    ],
)
def test_the_order_in_which_b_plays_a_won_war(pickup, order):
    rounds = list(game("5 8 2 A A A A A A", "5 3 9", pickup="shuffled", b_pickup=pickup))
    assert [turn.b_laid[0].card for turn in rounds[1:]] == order


def test_newest_first_ends_with_the_longer_row():
    rounds = list(
        game("5 2 3 4 A A A A A A", "5 K", cards_down=2, short="last-up", pickup="newest-first")
    )
    assert [turn.b_laid[0].card for turn in rounds[1:]] == [13, 4, 5, 3, 2, 5]


def test_shuffled_orders_an_ordinary_pair_both_ways():
    scenario = Scenario(a_hand="9", b_hand="2 A A")
    seconds = [list(replay(scenario, game=n))[1].a_laid[0].card for n in range(400)]
    assert 160 < seconds.count(9) < 240
    assert set(seconds) == {2, 9}


def test_the_won_pile_waits_for_the_hand_and_is_shuffled_in_mid_war():
    scenario = Scenario(a_hand="K Q 5", b_hand="2 3 5 4 4", pickup="won-pile")
    wars = [list(replay(scenario, game=n))[2].a_laid for n in range(200)]
    assert {laid[0].card for laid in wars} == {5}
    assert len({(laid[1].card, laid[2].card) for laid in wars}) == 4 * 3


def test_a_cycle_is_a_return_to_the_latest_saved_position():
    cycle = game("5 3", "2 4", pickup="a-first")
    positions = list(Playback(rules_of(cycle.scenario), 0, 0).holdings(0, cycle.length).values())
    start, period = cycle.cycle_start, cycle.cycle_period
    assert ending("5 3", "2 4", pickup="a-first")[0] == "cycle"
    assert positions[start] == positions[start + period]
    assert len(set(positions)) == start + period
    assert ending("5 3", "2 4", pickup="a-first", max_rounds=cycle.length)[0] == "cycle"
    assert ending("5 3", "2 4", pickup="a-first", max_rounds=cycle.length - 1)[0] == "unfinished"


def test_a_game_that_ends_in_the_last_allowed_round_has_ended():
    assert ending("K Q", "2 3", max_rounds=2) == ("a", 2)
    assert ending("K Q", "2 3", max_rounds=1) == ("unfinished", 1)


@pytest.mark.parametrize(("tied", "laid"), [(0, 1), (1, 1), (3, 3), (14, 14), ("joker", 15)])
def test_by_rank_each_lays_the_tied_rank(tied, laid):
    a, b = [tied, *[9] * 20], [tied, *[8] * 20]
    assert first_round(a, b, cards_down="rank") == (1 + laid, 1 + laid, "a")
    assert ending(a[: 1 + laid], b[: 1 + laid], cards_down="rank") == ("a", 1)


def test_by_rank_a_further_tie_goes_by_its_own_rank():
    assert first_round("2 K 3 K K 5 7", "2 Q 3 Q Q 9 7", cards_down="rank") == (6, 6, "b")
    assert ending("2 K 3 K K", "2 Q 3 Q Q 9 7", cards_down="rank") == ("b", 1)


@pytest.mark.parametrize(
    ("a", "b", "outcome"),
    [("K Q 2", "2 3 A", "a"), ("2 3 A", "K Q 2", "b"), ("K 2", "3 A", "draw")],
)
def test_at_the_limit_most_cards_wins(a, b, outcome):
    limit = {"max_rounds": 2, "at_limit": "most-cards"}
    assert ending(a, b, **limit) == (outcome, 2)
    result = simulate(game(a, b, **limit).scenario, games=7)
    assert result.lengths_by_winner[outcome] == {2: 7}
    assert (result.decided_at_limit, result.to_dict()["decided_at_limit"]) == (7, 7)
    assert (result.first_exception, run_of(result).played_out.games) == (None, 0)


def test_a_game_won_in_the_last_allowed_round_is_not_decided_by_the_limit():
    scenario = game("K Q", "2 3", max_rounds=2, at_limit="most-cards").scenario
    assert simulate(scenario, games=1).decided_at_limit == 0


def test_with_most_cards_nothing_is_a_cycle():
    outcome, length = ending("5 3", "2 4", pickup="a-first", max_rounds=100, at_limit="most-cards")
    assert (outcome in ("a", "b", "draw"), length) == (True, 100)


@pytest.mark.parametrize(
    ("settings", "law"),
    [
        ({}, "ODD_WARS"),
        ({"suits": 1, "cards_down": 2, "short": "match"}, "NO_TIES"),
        ({"cards_down": 2, "short": "match"}, "EVEN_WARS"),
        ({"short": "match"}, "MATCHED_WARS"),
        ({"cards_down": "rank"}, "MIXED_WARS"),
        ({"cards_down": "rank", "deck": "2x4 3 4x4 Ax2 joker"}, "ODD_WARS"),
        ({"cards_down": "rank", "deck": "2x4 4x4 jokerx2"}, "MIXED_WARS"),
        ({"cards_down": "rank", "deck": "0x4 4x4"}, "MIXED_WARS"),
    ],
)
def test_the_parity_verdict_comes_with_its_reason(settings, law):
    assert rules_of(Scenario(**settings)).parity.name == law


def test_aces_are_safe_with_no_cards_down():
    assert simulate(Scenario(a_cards=4, a_aces=4, cards_down=0), games=20_000).a_wins == 20_000

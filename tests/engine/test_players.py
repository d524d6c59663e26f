"""Three to eight players: the deal, rounds worked out by hand, and what is known exactly."""

import json
import pickle
from collections import Counter
from dataclasses import FrozenInstanceError, replace
from math import sqrt

import pytest

from warsim import PRESETS, Scenario, SettingError, game_table, replay, simulate
from warsim._api.results import run_of
from warsim._engine.game.scenario import rules_of
from warsim._engine.running.playback import Playback


def game(hands, **rules):
    return Playback(rules_of(Scenario(hands=hands, **{"pickup": "winner-first"} | rules)), 0, 0)


def first_round(hands, **rules):
    """The round, and the hands after it as text. The kernel must agree on a game that goes on."""
    played = game(hands, **rules)
    turn, hands = next(iter(played)), played.hands_after(1)
    if played.length > 1:
        assert played.holdings(2, 2)[2] == played.holdings(0, 2)[2]
    return turn, " / ".join(played.rules.deck.names(hand) or "-" for hand in hands)


@pytest.mark.parametrize(
    ("settings", "sizes"),
    [
        ({"players": 3}, (18, 17, 17)),
        ({"players": 5}, (11, 11, 10, 10, 10)),
        ({"players": 4, "a_cards": 2}, (2, 17, 17, 16)),
        ({"players": 8, "ranks": 4, "suits": 2}, (1,) * 8),
    ],
)
def test_the_others_share_the_rest_evenly_and_earlier_seats_first(settings, sizes):
    assert tuple(map(len, replay(Scenario(**settings)).hands)) == sizes


def test_the_other_aces_fall_at_random_among_the_other_players():
    scenario = Scenario(players=3, ranks=2, suits=3, a_aces=1, b_holds="A")
    deals = [replay(scenario, game=n).hands for n in range(1500)]
    aces = Counter(tuple(hand.count(14) for hand in hands) for hands in deals)
    assert aces.keys() == {(1, 1, 1), (1, 2, 0)}
    assert aces[1, 2, 0] == pytest.approx(500, abs=60)  # B has one of the three free places


def test_hands_set_the_players_and_two_are_a_hand_and_b_hand():
    three = Scenario(hands="A K / 2 / 3 3")
    assert (three.players, three.hands) == (3, ((14, 13), (2,), (3, 3)))
    assert three == Scenario(hands=[["A", "K"], [2], "3 3"], players=3)
    assert three == Scenario(**json.loads(json.dumps(simulate(three).to_dict()))["settings"])
    assert replace(three, hands="2 / 3 / 4 / 5").players == 4
    assert replace(PRESETS["drunkard"], hands=three.hands).players == 3
    assert Scenario(hands="A K / 2") == Scenario(a_hand="A K", b_hand="2")


def test_who_fights_makes_no_difference_between_two():
    assert rules_of(Scenario(war_players="all")) == rules_of(Scenario())


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"players": 9}, {"players"}),
        ({"players": 5, "ranks": 2, "suits": 2}, {"players", "ranks", "suits"}),
        ({"players": 3, "deck": "2 3"}, {"players", "deck"}),
        ({"players": 4, "a_cards": 50}, {"players", "a_cards"}),
        ({"players": 2, "hands": "2 / 3 / 4"}, {"players", "hands"}),
        ({"players": 3, "hands": "2 / 3"}, {"players", "hands"}),
        ({"players": 3, "a_hand": "2", "b_hand": "3"}, {"players", "a_hand", "b_hand"}),
        ({"hands": "2 / 3 / 4", "a_hand": "2"}, {"hands", "a_hand"}),
        ({"hands": [[2]] * 9}, {"hands"}),
        ({"hands": "2 / 3 / 4", "ranks": 9}, {"ranks"}),
        ({"players": 3, "a_cards": 49, "a_aces": 0}, {"players", "a_cards", "a_aces"}),
    ],
)
def test_an_impossible_table_names_its_settings(settings, named):
    with pytest.raises(SettingError) as caught:
        Scenario(**settings)
    assert set(caught.value.settings) == named


@pytest.mark.parametrize(
    ("pickup", "taken"),
    [
        ("winner-first", "9 4 K 9 5 6 2"),
        ("loser-first", "9 5 6 2 9 4 K"),
        ("a-first", "2 9 4 K 9 5 6"),
        ("newest-first", "K 6 2 4 5 9 9"),
        ("high-first", "K 9 9 6 5 4 2"),
        ("low-first", "2 4 5 6 9 9 K"),
    ],
)
def test_the_pickup_goes_round_the_table(pickup, taken):
    _, hands = first_round("2 3 / 9 4 K / 9 5 6 7", pickup=pickup)
    assert hands == f"3 / {taken} / 7"


def test_b_pickup_is_that_of_everyone_but_a():
    assert first_round("2 5 / 3 5 / 4", b_pickup="low-first")[1] == "5 / 5 / 2 3 4"


@pytest.mark.parametrize(("war_players", "winner"), [("tied", "b"), ("all", "a")])
def test_a_war_is_fought_by_those_tied_or_by_all(war_players, winner):
    turn, _ = first_round("2 3 A / 9 4 K / 9 5 6", war_players=war_players)
    assert (turn.winner, turn.ties[0].tied) == (winner, ("b", "c"))
    assert turn.ties[0].on_table == ((1, 3, 3) if war_players == "tied" else (3, 3, 3))


def test_the_lowest_rank_beats_the_highest_but_not_beside_a_joker():
    assert first_round("2 / 9 / A", low_beats_high=True)[0].winner == "a"
    assert first_round("2 / 9 A / 3", low_beats_high=True)[0].winner == "b"
    assert first_round("2 / joker / A", low_beats_high=True)[0].winner == "b"


@pytest.mark.parametrize(
    ("short", "gave_up", "hands"),
    [
        ("forfeit", ("b", "c"), "2 3 4 9 9 K 9 5 / - / - / -"),
        ("last-up", ("c",), "4 / 9 K 9 5 9 2 3 / - / -"),
        ("match", ("c",), "3 4 / 9 K 9 5 9 2 / - / -"),
        ("reuse", (), "4 / 9 K 9 5 9 2 3 / - / -"),
    ],
)
def test_who_gives_up(short, gave_up, hands):
    turn, after = first_round("9 2 3 4 / 9 K / 9 / 5", short=short)
    assert turn.ties[0].gave_up == gave_up
    assert turn.handed_over == ((), (13,) if short == "forfeit" else (), (), ())
    assert after == hands


def test_one_short_fighter_draws_the_game_and_puts_everyone_out():
    result = simulate(Scenario(hands="9 2 3 / 9 / 4 4 4", short="draw"), games=5)
    assert (result.draws, result.first_out) == (5, {1: 5})


def test_those_beaten_earlier_play_on_when_every_fighter_gives_up():
    turn, hands = first_round("9 / 9 / 5 2 K / 5 3 4 / 4 8")
    assert [tie.fighters for tie in turn.ties] == [("a", "b"), ("c", "d")]
    assert (turn.winner, turn.out) == ("c", ("a", "b", "d"))
    assert hands == "- / - / 5 2 K 5 3 4 4 9 9 / - / 8"


@pytest.mark.parametrize(("rounds", "outcome"), [(1, "a"), (2, "draw")])
def test_at_the_limit_one_player_alone_must_hold_the_most(rounds, outcome):
    played = game("9 2 2 / 3 9 2 / 4 4 4", max_rounds=rounds, at_limit="most-cards")
    assert (played.outcome, played.ending, played.exits) == (outcome, "limit", {})


def test_a_round_is_a_frozen_record_of_every_seat():
    (first, *_), (other, *_) = (replay(Scenario(hands=f"2 5 / 3 / {card}")) for card in (4, 9))
    assert (first.cards, first.out, first.laid[2]) == ((1, 0, 3), ("b",), ((4, True),))
    assert first != other
    assert {first} == {pickle.loads(pickle.dumps(first))}
    assert replace(first, outcome="c").laid == first.laid
    with pytest.raises(FrozenInstanceError):
        first.number = 2
    with pytest.raises(TypeError):
        iter(first)


def test_results_count_every_seat():
    scenario = Scenario(players=4, ranks=4)
    result, table = simulate(scenario, games=2000), game_table(scenario, games=2000)
    assert list(table.outcome.cat.categories) == [*"abcd", "draw", "cycle", "unfinished"]
    assert result.wins == {seat: (table.outcome == seat).sum() for seat in "abcd"}
    assert sum(result.wins.values()) + result.draws == sum(result.first_out.values()) == 2000
    assert result.estimate("d_wins").value == result.to_frame().d_wins.sum() / 2000
    assert result.to_dict().keys() >= {"wins", "first_out", "cards_laid_per_game"}


@pytest.mark.parametrize("pickup", ["shuffled", "won-pile"])
@pytest.mark.parametrize(("a", "b", "c"), [(4, 7, 7), (6, 6, 6), (9, 2, 1)])
def test_engels_formulas(a, b, c, pickup):
    cards, games = a + b + c, 100_000
    scenario = Scenario(players=3, ranks=cards, suits=1, a_cards=a, pickup=pickup)
    run = run_of(simulate(scenario, games=games))
    first_out = a * b * c / (cards - 2)
    for lengths, mean in (
        (run.first_out, first_out),
        (run.lengths, a * b + b * c + c * a - 2 * first_out),
    ):
        assert lengths.mean == pytest.approx(mean, abs=4 * sqrt(lengths.variance / games) + 1e-9)
    shares = [wins / games for wins in run.wins.values()]
    assert shares == pytest.approx([a / cards, b / cards, c / cards], abs=2 / sqrt(games))


@pytest.mark.parametrize(
    "settings",
    [
        {"players": 3, "ranks": 20, "suits": 1},
        {"players": 3, "cards_down": 2, "ranks": 7},
        {"players": 4, "cards_down": 3, "short": "last-up", "war_players": "all"},
    ],
)
def test_the_first_player_goes_out_by_the_clock_unless_a_war_ran_short(settings):
    rules, lawful = rules_of(Scenario(**settings)), 0
    assert rules.keeps_clock
    for number in range(40):
        for turn in Playback(rules, 0, number):
            before = [(1,) * rules.players, *(tie.on_table for tie in turn.ties)]
            if any(
                tie.on_table[seat] - laid[seat] < rules.war_cards(tie.card)
                for tie, laid in zip(turn.ties, before, strict=False)
                for seat in map(rules.seats.index, tie.fighters)
            ):
                break
            if turn.out:
                start = rules.deal.sizes[rules.seats.index(turn.out[0])]
                assert (turn.number - start) % rules.players == 0
                lawful += 1
                break
    assert lawful >= 10


def test_with_four_players_and_three_down_most_first_exits_keep_the_clock():
    first_out = simulate(Scenario(players=4, cards_down=3, short="last-up"), games=50_000).first_out
    on_time = sum(games for rounds, games in first_out.items() if rounds % 4 == 1)
    assert on_time / 50_000 == pytest.approx(0.82, abs=0.01)
    assert not rules_of(Scenario(players=4)).keeps_clock

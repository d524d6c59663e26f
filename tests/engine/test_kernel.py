"""The kernel plays exactly the games of the plain rules."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import ANY_PLAYERS, scenarios, seeds
from warsim import Scenario, replay, simulate
from warsim._api.results import run_of
from warsim._cards.deck import Deck
from warsim._engine.calls.encoding import word_of
from warsim._engine.calls.seeking import seek
from warsim._engine.game.scenario import rules_of
from warsim._engine.game.settings import PICKUPS, SHORT_RULES, WAR_PLAYERS
from warsim._engine.kernel import codes, ordinary
from warsim._engine.results.game_rows import OUTCOME_NAMES
from warsim._engine.results.run_data import games_by_length
from warsim._engine.results.tally import ENDINGS, Records
from warsim._engine.running.playback import Playback


def ending_of(scenario, last):
    """What decided a game, read off its last round."""
    if last.outcome in ("cycle", "unfinished") or last.winner is None:
        return None
    rules = rules_of(scenario)
    if max(last.cards) < rules.deck.size:
        return "limit"
    fell_short, before = set(), [min(len(cards), 1) for cards in last.laid]
    for tie in last.ties:
        laid = dict(zip(rules.seats, np.subtract(tie.on_table, before), strict=True))
        fell_short |= {seat for seat in tie.fighters if laid[seat] < rules.war_cards(tie.card)}
        before = tie.on_table
    return "short-war" if fell_short - {last.winner} else "war" if last.ties else "card"


def first_out_of(rounds):
    return next((turn.number for turn in rounds if turn.out or turn.winner is None), None)


def assert_same_games(scenario, seed, games):
    result = simulate(scenario, games=games, seed=seed)
    played = [list(replay(scenario, seed=seed, game=n)) for n in range(games)]
    lasts = [rounds[-1] for rounds in played]
    ended = {n: last for n, last in enumerate(lasts) if last.outcome not in ("cycle", "unfinished")}
    played_out = {n: last for n, last in ended.items() if ending_of(scenario, last) != "limit"}
    won = {n: last for n, last in played_out.items() if last.outcome != "draw"}
    outcomes = [last.outcome for last in lasts]

    assert (result.cycles, result.unfinished) == (
        outcomes.count("cycle"),
        outcomes.count("unfinished"),
    )
    for outcome, lengths in result.lengths_by_winner.items():
        assert lengths == Counter(last.number for last in lasts if last.outcome == outcome)
    assert result.decided_at_limit == len(ended) - len(played_out)
    natural = games_by_length(run_of(result).played_out)
    assert natural == Counter(last.number for last in played_out.values())
    wars = Counter(turn.wars for n in ended for turn in played[n] if turn.wars)
    assert +Counter(result.wars_by_depth) == wars
    assert run_of(result).tally.wars_squared == sum(
        sum(t.wars > 0 for t in played[n]) ** 2 for n in ended
    )
    endings = Counter((ending_of(scenario, t), ("even", "odd")[t.number % 2]) for t in won.values())
    assert endings == Counter(
        {(e, p): n for e, row in result.endings.items() for p, n in row.items()}
    )

    assert result.shortest_game == min(ended, key=lambda n: ended[n].number, default=None)
    assert result.longest_game == max(ended, key=lambda n: ended[n].number, default=None)
    assert result.first_cycle == (outcomes.index("cycle") if result.cycles else None)
    assert result.first_out == Counter(filter(None, (first_out_of(played[n]) for n in ended)))
    cards_laid = sum(max(map(len, turn.laid)) for n in ended for turn in played[n])
    assert run_of(result).tally.cards_laid == cards_laid
    assert run_of(result).tally.rounds == sum(map(len, played))
    if scenario.players > 2:
        return
    start = {"a": rules_of(scenario).deal.b_size, "b": rules_of(scenario).deal.a_size}
    exceptions = [n for n, last in won.items() if (last.number + start[last.outcome]) % 2]
    assert run_of(result).record("first_exception") == min(exceptions, default=None)


@settings(max_examples=600)
@given(scenarios(players=ANY_PLAYERS), seeds)
def test_random_scenarios(scenario, seed):
    assert_same_games(scenario, seed, games=4)


@pytest.mark.parametrize("short", SHORT_RULES)
@pytest.mark.parametrize("pickup", PICKUPS)
def test_every_short_rule_with_every_pickup(short, pickup):
    scenario = Scenario(ranks=4, cards_down=2, short=short, pickup=pickup, max_rounds=500)
    assert_same_games(scenario, seed=1, games=100)


@pytest.mark.parametrize("short", SHORT_RULES)
@pytest.mark.parametrize("pickup", PICKUPS)
@pytest.mark.parametrize("war_players", WAR_PLAYERS)
@pytest.mark.parametrize("players", [3, 8])
def test_every_short_rule_with_every_pickup_in_a_crowd(short, pickup, war_players, players):
    scenario = Scenario(
        ranks=4, suits=players + 1, short=short, pickup=pickup, low_beats_high=True,
        max_rounds=200, players=players, war_players=war_players,
    )  # fmt: skip
    assert_same_games(scenario, seed=1, games=30)


@pytest.mark.parametrize("short", SHORT_RULES)
@pytest.mark.parametrize("pickup", ["shuffled", "won-pile", "low-first"])
def test_the_house_rules_together(short, pickup):
    scenario = Scenario(
        deck="0-5x3 9x2 jokerx2", cards_down="rank", short=short, pickup=pickup,
        max_rounds=25, at_limit="most-cards",
    )  # fmt: skip
    assert_same_games(scenario, seed=3, games=100)


@pytest.mark.parametrize("pickup", PICKUPS)
@pytest.mark.parametrize(("players", "cards_down"), [(2, 10), (3, 0)])
def test_long_games_of_the_largest_deck(pickup, players, cards_down):
    scenario = Scenario(
        ranks=32, suits=16, cards_down=cards_down, pickup=pickup, max_rounds=9000,
        players=players, at_limit="most-cards" if players > 2 else "unfinished",
    )  # fmt: skip
    assert_same_games(scenario, seed=2, games=2)


@pytest.mark.parametrize("pickup", PICKUPS)
@pytest.mark.parametrize("a_size", [1, 256])
def test_a_war_of_the_whole_deck(pickup, a_size):
    hands = {"a_hand": [7] * a_size, "b_hand": [7] * (511 - a_size) + [3]}
    assert_same_games(Scenario(**hands, cards_down=0, short="reuse", pickup=pickup), 0, games=1)


@settings(max_examples=200)
@given(scenarios(players=ANY_PLAYERS), seeds, st.integers(0, 10**12 - 1), st.integers(1, 3000))
def test_any_stretch_of_a_game_can_be_reached_without_playing_up_to_it(
    scenario, seed, number, first
):
    game = Playback(rules_of(scenario), seed, number)
    rounds = list(game)
    first, last = min(first, len(rounds)), rounds[-1]
    assert (game.outcome, game.length) == (last.outcome, len(rounds))
    assert game.ending == ending_of(scenario, last)
    reached, played = game.rounds(first, first + 30), rounds[first - 1 : first + 30]
    assert [(turn, vars(turn)) for turn in reached] == [(turn, vars(turn)) for turn in played]
    assert game.exits == {seat: turn.number for turn in rounds for seat in turn.out}
    counts = [tuple(map(len, game.hands)), *(turn.cards for turn in rounds)]
    assert all(counts[n] == cards for n, cards in game.outline(7).items())
    assert game.counts_after(first) == counts[first]
    for after in (0, first - 1, first):
        assert game.next_war(after) == next((t.number for t in rounds[after:] if t.wars), None)


def test_the_worked_example_beside_the_vector_step():
    drawn = {line[4:22].strip(): line[22:70].split() for line in ordinary.__doc__.splitlines()}
    scenario = Scenario(a_hand=drawn["a"], b_hand=drawn["b"], pickup="winner-first")
    game = Playback(rules_of(scenario), 0, 0)
    (a, b), _ = seek(game.rules, 0, 0, rounds=5)
    assert game.rules.deck.names(a.hand).split() == drawn["a"][5:] + drawn["written at a_end"]
    assert game.rules.deck.names(b.hand).split() == drawn["b"][5:] + drawn["written at b_end"]
    assert game.next_war(0) == 6


def test_the_kernels_codes_are_the_engines_words():
    assert set(map(word_of, codes.Short)) == set(SHORT_RULES)
    assert set(map(word_of, codes.Pickup)) == set(PICKUPS)
    assert all(OUTCOME_NAMES[code] == word_of(code) for code in codes.Outcome)
    assert tuple(map(word_of, codes.Ending)) == (*ENDINGS, "limit")
    assert tuple(record.name.lower() for record in codes.Record) == Records._fields


def test_a_far_off_war_is_found():
    game = Playback(rules_of(Scenario(ranks=100, suits=1, jokers=2)), 0, 27)
    assert game.next_war(0) == next(turn.number for turn in game if turn.wars) == 4749


@given(scenarios(players=ANY_PLAYERS), seeds)
def test_cards_are_conserved(scenario, seed):
    game = Playback(rules_of(scenario), seed, 0)
    deck = game.rules.deck
    assert all(sum(turn.cards) == deck.size for turn in game)
    assert game.hands_after(0) == game.hands
    for n, holdings in game.holdings(game.length - 3, game.length).items():
        hands = tuple(hand + pile for hand, pile in holdings)
        assert Deck.of(sum(hands, ())) == deck
        assert game.hands_after(n) == hands

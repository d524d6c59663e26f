"""What decides a game, against exact values and against runs that fix the deal."""

from collections import Counter
from functools import cache
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import hypergeom

from tests.engine.test_exact import successors
from tests.strategies import scenarios
from warsim import PRESETS, Scenario, game_table, simulate
from warsim._engine.game.scenario import rules_of
from warsim._engine.game.settings import PICKUPS
from warsim._engine.running.simulation import play_run
from warsim._figures.wins import Wins, bands, total_wins
from warsim._pages.common.page import findings_of
from warsim._pages.common.studies import LEAST_WORK, STEP_WORK, rounded_down, work_for
from warsim._pages.win_rates.deal_study import DealStudy, varying_cards
from warsim._pages.win_rates.duels import DuelStudy, duel, same_orders
from warsim._pages.win_rates.worth import card_value, clear_of_zero

SMALL_DECK, SMALL = (2, 2, 3, 3, 4, 4), Scenario(deck="2-4x2", short="last-up")


@cache
def study(scenario, games=100_000, seed=0):
    return findings_of(DealStudy(rules_of(scenario), games, seed, work_for(games)))


@cache
def solved():
    """For each equally likely deal of the small deck: A's hand, and A's and B's exact chances."""
    orders = sorted(set(permutations(SMALL_DECK)))
    positions = [(order[:cut], order[cut:]) for order in orders for cut in range(1, 6)]
    index = {position: n for n, position in enumerate(positions)}
    moves, wins = np.zeros((len(index), len(index))), np.zeros((len(index), 2))
    for position, n in index.items():
        for following in (options := successors(*position, 1, "last-up")):
            if following in index:
                moves[n, index[following]] += 1 / len(options)
            elif following != "draw":
                wins[n, "ab".index(following)] += 1 / len(options)
    chances = np.linalg.solve(np.eye(len(index)) - moves, wins)
    return [(order[:3], *chances[index[order[:3], order[3:]]]) for order in orders]


def exact_value(card):
    held, chances = zip(*((hand.count(card), a) for hand, a, _ in solved()), strict=True)
    return np.polyfit(held, chances, 1)[0]


@pytest.mark.parametrize("card", [2, 3, 4])
def test_card_values_of_a_solved_deck(card):
    worth = card_value(study(SMALL, 400_000).by_card[card])
    assert abs(worth.value - exact_value(card)) < 2 * worth.margin < 0.01


@pytest.mark.parametrize("card", [2, 3, 4])
def test_a_small_samples_interval_holds_the_exact_value(card):
    worths = [card_value(study(SMALL, 400, seed).by_card[card]) for seed in range(300)]
    exact = exact_value(card)
    assert np.mean([worth.low < exact < worth.high for worth in worths]) > 0.92


def test_an_interval_is_as_wide_as_the_values_vary_between_seeds():
    worths = [card_value(study(Scenario(ranks=4), 1000, seed).by_card[13]) for seed in range(300)]
    spread = np.std([worth.value for worth in worths])
    assert np.mean([worth.margin for worth in worths]) == pytest.approx(1.96 * spread, rel=0.12)


def test_the_best_guess_is_as_good_as_any_in_a_solved_deck():
    a_wins, b_wins = Counter(), Counter()
    for hand, a, b in solved():
        a_wins[tuple(sorted(hand))] += a
        b_wins[tuple(sorted(hand))] += b
    best = (a_wins | b_wins).total() / (a_wins + b_wins).total()
    hit_rate = study(SMALL, 400_000).accuracy.hit_rate
    assert abs(hit_rate.value - best) < 2 * hit_rate.margin


def test_an_ace_is_worth_what_runs_with_the_aces_fixed_say():
    found, held = study(Scenario()), np.arange(5)
    fixed = [
        simulate(Scenario(a_aces=int(n)), games=40_000, seed=1).estimate("a_wins") for n in held
    ]
    for aces, run in enumerate(fixed):
        dealt = found.by_card[14][aces].a_chance
        assert abs(dealt.value - run.value) < 2 * np.hypot(dealt.margin, run.margin)
    weights = hypergeom(52, 4, 26).pmf(held) ** 0.5
    slope = np.polyfit(held, [run.value for run in fixed], 1, w=weights)[0]
    worth = card_value(found.by_card[14])
    assert abs(worth.value - slope) < 2 * worth.margin
    assert 0.19 < worth.value < 0.20
    assert 0 < card_value(found.by_card[13]).value < 0.02


def test_in_drunkard_the_six_is_worth_about_a_jack():
    worth = {card: card_value(by).value for card, by in study(PRESETS["drunkard"]).by_card.items()}
    assert min(set(worth) - {6}, key=lambda card: abs(worth[card] - worth[6])) == 11


def test_without_ties_the_top_card_foretells_every_game():
    found = study(PRESETS["continuous"], 20_000)
    assert card_value(found.by_card[36]).value == pytest.approx(1)
    assert found.accuracy.right == found.accuracy.games == 10_000


def test_luck_alone_seldom_makes_a_card_clear():
    dice = np.random.default_rng(0)
    alarms = 0
    for _ in range(100):
        games = [50, 250, 400, 250, 50]
        luck = [
            {n: Wins(g, int(dice.binomial(g, 0.5))) for n, g in enumerate(games)} for _ in range(13)
        ]
        alarms += bool(clear_of_zero(dict(enumerate(map(card_value, luck)))))
    assert alarms <= 3


def test_the_guess_is_marked_only_on_games_it_did_not_learn_from():
    found, games = (
        study(Scenario(ranks=4, suits=2), 1001),
        game_table(Scenario(ranks=4, suits=2), games=1001),
    )
    tested = games.outcome[500:]
    assert (found.fitted, found.accuracy.games) == (500, tested.isin(["a", "b"]).sum())
    assert found.accuracy.a_won == tested.eq("a").sum()


@settings(max_examples=40)
@given(scenarios(300))
def test_the_study_counts_the_table_of_games(scenario):
    found, games = study(scenario, 120), game_table(scenario, games=120)
    for card, by_held in found.by_card.items():
        outcomes = games.outcome.groupby(games[f"a_{card}"])
        assert by_held == {n: (len(o), o.eq("a").sum(), o.eq("b").sum()) for n, o in outcomes}
        assert len(by_held) == 1 or card in varying_cards(rules_of(scenario).deal)
    dots = bands(found.by_total, 5)
    assert len(dots) <= 5
    assert total_wins(dot.wins for dot in dots) == found.wins


@settings(max_examples=60)
@given(
    scenarios(300)
    | st.builds(Scenario, suits=st.just(1), low_beats_high=st.booleans(), max_rounds=st.just(300)),
    st.sampled_from("ab"),
    st.sampled_from(list(PICKUPS)),
)
def test_orders_that_are_the_same_by_definition_play_the_same_games(scenario, player, other):
    rules = rules_of(scenario)
    for pair in same_orders(rules, player).items():
        one, twin = (play_run(duel(rules, player, own, other), 20, 0).tally for own in pair)
        assert one == twin


def test_a_studys_duels_are_the_first_games_of_plain_runs():
    duels = findings_of(DuelStudy(rules_of(Scenario()), 100_000, 7, 5_000_000, "b"))
    assert duels.games == rounded_down(duels.games) < 100_000
    for run in (*duels.against_shuffler.values(), *duels.best_against.values()):
        assert run.tally == play_run(run.rules, run.games, 7).tally


@pytest.mark.parametrize("kind", [DealStudy, lambda *a: DuelStudy(*a, "a")], ids=["deals", "duels"])
def test_a_study_of_long_games_keeps_to_its_work_in_short_steps(kind):
    rules, work = rules_of(Scenario(suits=8, pickup="a-first", max_rounds=50_000)), LEAST_WORK // 4
    steps = list(kind(rules, 10**7, 0, work).steps())
    assert max(steps) < STEP_WORK + 51_000
    assert sum(steps) < 2 * work

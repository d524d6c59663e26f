from itertools import combinations

import pytest

from warsim import PRESETS, Scenario
from warsim._engine.game.scenario import rules_of
from warsim._engine.game.settings import SEED
from warsim._engine.running.simulation import play_run, workers_for
from warsim._pages.common.page import Needs, findings_of
from warsim._pages.house_rules.choice import Trial, Wish, next_best
from warsim._pages.house_rules.recipes import Change, Recipe, scenario_of, usual_game
from warsim._pages.house_rules.search import SEARCH_SEED, RecipeSearch
from warsim._work import budget
from warsim._work.cache import Cache
from warsim._work.job import Job, Order

FAIR = PRESETS["fair"]


def search(scenario, rounds, chance, games=100_000, seed=0):
    return RecipeSearch(usual_game(scenario), Wish(rounds, chance), games, seed)


def summary(offers):
    return [(offer.recipe, offer.run.games, offer.run.a_wins, offer.run.work) for offer in offers]


def test_no_single_change_meets_the_wish_that_is_given_two():
    wish = Wish(85, 70)
    assert len(findings_of(search(FAIR, *wish))[0].recipe.changes) == 2
    singles = [
        *(Recipe(ranks_out=ranks) for ranks in range(12)),
        *(Recipe(cards_down=down) for down in range(11)),
        *(Recipe(top_cards=cards) for cards in range(27)),
        *(Recipe(extra_cards=cards) for cards in range(26)),
        Recipe(time_limit=85),
    ]
    runs = (play_run(rules_of(scenario_of(FAIR, recipe)), 1000, 1) for recipe in singles)
    assert not any(map(wish.is_met_by, runs))


@pytest.mark.parametrize(
    ("wish", "changes"),
    [((2000, 50), [0]), ((400, 50), [1, 1, 1]), ((2000, 70), [1, 1]), ((85, 70), [2, 2, 3])],
)
def test_the_fewest_changes_come_first_and_no_two_recipes_save_time_alike(wish, changes):
    recipes = [offer.recipe for offer in findings_of(search(FAIR, *wish))]
    assert [len(recipe.changes) for recipe in recipes] == changes
    for one, other in combinations(recipes, 2):
        assert one.changes != other.changes
        assert one.shortcuts != other.shortcuts or not one.shortcuts


def test_a_game_that_is_over_at_once_is_not_offered_while_another_fits():
    lopsided = rules_of(Scenario(a_cards=51))
    assert Wish(120, 99).is_met_by(play_run(lopsided, 2000, 0))
    assert all(offer.run.lengths.median >= 8 for offer in findings_of(search(FAIR, 120, 99)))


def test_a_tiny_deck_may_need_both_handicaps():
    best = findings_of(search(Scenario(ranks=2), 120, 75))[0]
    assert Wish(120, 75).is_met_by(best.run)
    assert best.recipe.changes == {Change.TOP_CARDS, Change.EXTRA_CARDS}


def test_a_handicap_is_corrected_where_games_are_too_long_for_first_looks_to_size_it():
    best = findings_of(search(Scenario(ranks=26, suits=8), 40_000, 65))[0]
    assert Wish(40_000, 65).is_met_by(best.run)
    assert best.recipe.changes == {Change.EXTRA_CARDS}


def test_a_further_change_has_to_buy_something():
    first = Trial(Recipe(ranks_out=7), 20_000, 0.95, 0, 0, 0, False, 24 / 52, checked=True)
    needless = first._replace(recipe=Recipe(ranks_out=7, cards_down=2))
    more_cards = first._replace(recipe=Recipe(ranks_out=4, cards_down=5), cards_kept=36 / 52)
    assert next_best([needless, more_cards, first], []) == first
    assert next_best([needless, first], [first]) is None
    assert next_best([needless, more_cards], [first]) == more_cards


def test_the_figures_come_from_the_links_own_games_and_the_choice_does_not():
    assert SEARCH_SEED not in SEED.kind
    one, other = (findings_of(search(FAIR, 85, 70, games=3000, seed=seed)) for seed in (0, 1))
    assert [offer.recipe for offer in one] == [offer.recipe for offer in other]
    for offer, seed in ((one[0], 0), (other[0], 1)):
        own = play_run(rules_of(offer.scenario), 3000, seed)
        assert (offer.run.a_wins, offer.run.work) == (own.a_wins, own.work)
        assert offer.run.work != play_run(own.rules, 3000, SEARCH_SEED).work


@pytest.mark.parametrize("threads", [1, 3])
def test_the_server_finds_the_same_on_any_number_of_threads(threads):
    study = search(FAIR, 85, 70, games=3000)
    job = Job(Order(Needs((), study), study.games, study.seed), Cache())
    with workers_for(threads) as workers:
        while tasks := job.tasks():
            job.run_slice(tasks[0], workers)
    assert job.settled.is_set()
    assert summary(job.results.findings) == summary(findings_of(study))


@pytest.mark.parametrize(
    ("scenario", "rounds", "chance"),
    [
        (Scenario(ranks=64, suits=8), 20_000, 70),
        (Scenario(ranks=100, suits=5, jokers=2, cards_down=0), 60_000_000, 1),
    ],
)
def test_the_largest_searches_are_within_a_preview_and_in_short_steps(scenario, rounds, chance):
    steps = list(search(scenario, rounds, chance, games=10**7).steps())
    assert sum(steps) <= budget.PREVIEW
    # The server can drop a search between any two steps.
    assert max(steps) <= budget.ROUNDS_PER_SECOND / 15

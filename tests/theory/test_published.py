from functools import cache
from statistics import mean, stdev

import pytest

from warsim import PRESETS, Scenario, game_table, replay
from warsim._engine.game.scenario import rules_of
from warsim._engine.results.estimate import Estimate
from warsim._engine.running.simulation import play_run
from warsim._figures.evidence import cards_laid_estimate, wars_estimate
from warsim._figures.table import CARDS_LAID_PER_GAME, MEAN, MODE
from warsim._pages.common.named_scenarios import riddler_chance
from warsim._pages.common.page import findings_of
from warsim._pages.published.publications import (
    HELMSTEDT,
    KBWAR,
    PUBLICATIONS,
    WARS,
    Claim,
    OurFigure,
    judge,
    last_card_ties,
    recount_study,
)

GAMES = 500_000
STANDARD = next(source for source in PUBLICATIONS if source.scenario == Scenario())


@cache
def recount():
    return findings_of(recount_study(GAMES, seed=0))


@cache
def run_of(source):
    if source.is_census:
        return recount().censuses[rules_of(source.scenario)]
    return play_run(rules_of(source.scenario), GAMES, seed=0)


@pytest.mark.parametrize("source", PUBLICATIONS, ids=lambda source: source.title)
def test_published_figures(source):
    for claim in source.claims:
        ours = claim.ours(run_of(source), recount())
        if source.games:
            assert judge(source, claim, ours) == "agrees", claim
        else:  # with no sample size there is no test, but the figures must be near
            assert ours.estimate.value == pytest.approx(claim.value, rel=0.1)


@pytest.mark.parametrize(
    "source", [s for s in PUBLICATIONS if s.claims[0].figure is CARDS_LAID_PER_GAME]
)
def test_the_interval_for_cards_laid_is_as_wide_as_their_own_spread_makes_it(source):
    games = [replay(source.scenario, game=number) for number in range(150)]
    laid = [sum(max(map(len, turn.laid)) for turn in game) for game in games]
    found = cards_laid_estimate(play_run(rules_of(source.scenario), 150, 0))
    assert found.value == pytest.approx(mean(laid))
    assert found.margin == pytest.approx(1.96 * stdev(laid) / 150**0.5, rel=0.1)


def test_kbwar_differs_unless_wars_are_counted_as_it_counts_them():
    (claim,) = (claim for claim in KBWAR.claims if claim.figure is WARS)
    assert judge(KBWAR, claim, OurFigure(wars_estimate(run_of(KBWAR)), GAMES)) == "differs"


def test_ties_on_a_last_card_are_those_of_the_replays():
    ties = 0
    for game in range(150):
        *_, before, last = replay(KBWAR.scenario, seed=3, game=game)
        ties += min(before.a_cards, before.b_cards) == 1 and last.wars > 0
    assert last_card_ties(rules_of(KBWAR.scenario), 3, range(150)) == ties > 0


def test_the_higher_total_is_counted_as_in_the_table_of_games():
    games = game_table(HELMSTEDT.scenario, games=3000, seed=5)
    lead = sum(rank * (games[f"a_{rank}"] - 2) for rank in range(2, 15))
    lead *= games.outcome.eq("a").astype(int) - games.outcome.eq("b")
    found = findings_of(recount_study(3000, seed=5))
    assert (*found.higher_total, found.games) == ((lead > 0).sum(), (lead < 0).sum(), 3000)


def test_a_wrong_figure_differs_unless_its_sample_is_unknown():
    wrong = Claim(MEAN, 450, "450", 0.5)
    ours = wrong.ours(run_of(STANDARD), None)
    assert judge(STANDARD, wrong, ours) == "differs"
    assert judge(STANDARD._replace(games=100), wrong, ours) == "agrees"
    assert judge(STANDARD._replace(games=None), wrong, ours) == "cannot tell"


@pytest.mark.parametrize("ours", [None, Estimate(62), Estimate(186, 20, 400), Estimate(62, 55, 69)])
def test_a_vague_figure_neither_agrees_nor_differs(ours):
    assert judge(STANDARD, Claim(MODE, 62, "62", 0.5), OurFigure(ours, 100)) == "too few games"


def test_the_riddlers_figures_belong_to_its_settings_alone():
    assert riddler_chance(rules_of(PRESETS["aces"])) == 0.809
    assert riddler_chance(rules_of(Scenario(a_cards=4, a_holds="AAAA", cards_down=3))) == 0.655
    assert riddler_chance(rules_of(Scenario(a_cards=4, a_aces=4, short="reuse"))) is None

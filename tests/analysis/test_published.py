import pytest

from warsim import PRESETS, Scenario, simulate
from warsim._analysis.published import MEAN, STUDIES, WARS, Claim, judge, riddler_claim
from warsim._api import run_of
from warsim._engine.scenario import rules_of


@pytest.mark.parametrize("study", STUDIES, ids=lambda study: study.title)
def test_published_figures(study):
    result = run_of(simulate(study.scenario, games=500_000))
    for claim in study.claims:
        if claim.measure is WARS:  # a real difference, which the page must show: see the docs
            assert judge(study, claim, result) == "differs"
            assert result.wars_per_game == pytest.approx(claim.value, rel=0.01)
        elif study.games:
            assert judge(study, claim, result) == "agrees", claim
        else:  # with no sample size there is no test, but the figures must be near
            assert claim.measure.of(result).value == pytest.approx(claim.value, rel=0.1)


def test_a_wrong_figure_differs_unless_its_sample_is_unknown():
    study = next(study for study in STUDIES if study.scenario == Scenario())
    wrong, result = Claim(MEAN, 450, "450", 0.5), run_of(simulate(Scenario()))
    assert judge(study, wrong, result) == "differs"
    assert judge(study._replace(games=100), wrong, result) == "agrees"
    assert judge(study._replace(games=None), wrong, result) == "cannot tell"
    assert judge(study, wrong, run_of(simulate(Scenario(), games=5))) == "too few games"


def test_the_riddlers_figures_belong_to_its_settings_alone():
    assert riddler_claim(rules_of(PRESETS["aces"])).printed == "80.9%"
    assert (
        riddler_claim(rules_of(Scenario(a_cards=4, a_holds="AAAA", cards_down=3))).printed
        == "65.5%"
    )
    assert riddler_claim(rules_of(Scenario(a_cards=4, a_aces=4, short="reuse"))) is None

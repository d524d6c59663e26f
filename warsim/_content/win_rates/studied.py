"""What the questions that rest on a study have in common."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from warsim._analysis.statistics.sampling import FIRST_LOOK_WORK, work_for
from warsim._analysis.winning.deals import DealStudy, varying_cards
from warsim._analysis.winning.duels import DuelStudy
from warsim._content.blocks import Block, Buttons, Go, Sections
from warsim._content.how_played import opening
from warsim._content.page import Results, findings_of
from warsim._content.variants import redealt
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._input.links import Link
from warsim._words.numbers import counted

SAME_CARDS = "A is dealt the same cards in every game, so there are no hands to compare."


def deal_study(link: Link) -> DealStudy | None:
    """None where A is dealt the same cards in every game."""
    rules = rules_of(link.scenario)
    if not varying_cards(rules.deal):
        return None
    return DealStudy(rules, link.games, link.seed, work_for(link.games))


def findings_so_far(study: DealStudy | DuelStudy, results: Results) -> Any:
    """Until the study is done a small one stands in, so that a moved slider leaves no gap."""
    return results.findings or findings_of(replace(study, work=FIRST_LOOK_WORK))


def answer_and_details(answer: str, scenario: Scenario, details: Sequence[Block] = ()) -> Sections:
    return {"answer": opening(answer, scenario), "details": details}


def fair_deal_button(scenario: Scenario) -> Buttons:
    return Buttons([Go("Try a shuffled, even deal", scenario=redealt(scenario, "").scenario)])


def games_used(games: int, link: Link) -> str:
    if games == link.games:
        return f"From {counted(games, 'game')}."
    return f"From the first {games:,} of your {link.games:,} games, to keep this page quick."

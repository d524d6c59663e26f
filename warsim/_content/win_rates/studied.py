"""What the questions that rest on a study have in common."""

from collections.abc import Sequence

from warsim._analysis.deals import DealStudy, varying_cards
from warsim._content.blocks import Block, Buttons, Go, Sections
from warsim._content.how_played import opening
from warsim._content.variants import redealt
from warsim._engine.scenario import Scenario, rules_of
from warsim._input.links import Link
from warsim._words.numbers import counted

PLAYING = "Playing the games to find out."
WHISKERS = "Thin lines show how far off a figure could be by luck (its 95% interval)."


def deal_study(link: Link) -> DealStudy | None:
    """None where A is dealt the same cards in every game."""
    rules = rules_of(link.scenario)
    return DealStudy(rules, link.games, link.seed) if varying_cards(rules.deal) else None


def sections(answer: str, scenario: Scenario, details: Sequence[Block] = ()) -> Sections:
    return {"answer": opening(answer, scenario), "details": details}


def fair_deal_button(scenario: Scenario) -> Buttons:
    return Buttons([Go("Try a shuffled, even deal", scenario=redealt(scenario, "").scenario)])


def games_used(games: int, link: Link) -> str:
    if games == link.games:
        return f"From {counted(games, 'game')}."
    return f"From the first {games:,} of your {link.games:,} games, to keep this page quick."

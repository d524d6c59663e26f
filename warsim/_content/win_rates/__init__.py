"""Win rates: four questions on who wins. Only the chosen question's games are played."""

from warsim._content.blocks import Sections
from warsim._content.page import Needs, PageModule, Results, view_of
from warsim._content.win_rates import deal, strategy, who, worth
from warsim._input.links import Link

_QUESTIONS: dict[str, PageModule] = {"who": who, "cards": worth, "deal": deal, "strategy": strategy}


def needs(link: Link) -> Needs:
    return _QUESTIONS[view_of(link)["question"]].needs(link)


def content(link: Link, results: Results) -> Sections:
    return _QUESTIONS[view_of(link)["question"]].content(link, results)

"""A wrapper for pages and questions that only apply to two players."""

from dataclasses import dataclass

from warsim._engine.game.scenario import Scenario
from warsim._engine.game.settings import DEAL, defaults
from warsim._input.links import Link
from warsim._pages.common.blocks import Buttons, Go, Sections
from warsim._pages.common.how_played import about, headline
from warsim._pages.common.named_scenarios import vary
from warsim._pages.common.page import Needs, PageModule, Results


@dataclass(frozen=True)
class TwoPlayersOnly:
    """Wraps a page or a question, so that its module is only called for two players.

    With more players, the page says so and offers a button that switches to two.
    """

    module: PageModule
    subject: str  # it starts a sentence, and is singular: “The search for a strategy”

    def needs(self, link: Link) -> Needs:
        return self.module.needs(link) if link.scenario.players == 2 else Needs(())

    def content(self, link: Link, results: Results) -> Sections:
        if link.scenario.players == 2:
            return self.module.content(link, results)
        answer = headline(f"{self.subject} is only about two players.", link.scenario)
        offer = Buttons([Go("Switch to two players", scenario=with_two_players(link.scenario))])
        return {"answer": [answer], "picture": [offer], "about": about(link.scenario)}


def with_two_players(scenario: Scenario) -> Scenario:
    """The closest scenario that has two players.

    Of exact hands, A's and B's are kept. Any other deal is kept if two players can have it.
    """
    seating = {"players": 2, "war_players": "tied", "hands": scenario.hands and scenario.hands[:2]}
    same_deal, fair = (vary(scenario, "", **seating, **deal) for deal in ({}, defaults(DEAL)))
    return same_deal.scenario or fair.scenario or Scenario()

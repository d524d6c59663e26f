"""Win rates: four questions on who wins. Only the chosen question's games are played."""

from warsim._input.links import Link
from warsim._pages.common.blocks import Sections
from warsim._pages.common.layout import Control, Layout, SideBySide
from warsim._pages.common.page import Needs, PageModule, Results, view_of
from warsim._pages.common.two_players import TwoPlayersOnly
from warsim._pages.win_rates import deal, strategy, who, worth

_QUESTIONS: dict[str, PageModule] = {
    "who": who,
    "cards": worth,
    "deal": TwoPlayersOnly(deal, "Guessing the winner from the deal"),
    "strategy": TwoPlayersOnly(strategy, "The search for a strategy"),
}
_CONTROLS = {"who": ("rows", "show", "player"), "strategy": ("player",)}
_PICKUP_DUELS = TwoPlayersOnly(who, "The table of one pickup order against another")


def layout(link: Link) -> Layout:
    names = _CONTROLS.get(view_of(link)["question"], ())
    # Among more players, every seat has a column of its own.
    controls = [Control(name) for name in names if name != "player" or link.scenario.players == 2]
    question = SideBySide([Control("question", labelled=False)])
    return [question, "answer", SideBySide(controls), "details"]


def needs(link: Link) -> Needs:
    return _module(link).needs(link)


def content(link: Link, results: Results) -> Sections:
    return _module(link).content(link, results)


def _module(link: Link) -> PageModule:
    view = view_of(link)
    is_duel = (view["question"], view["rows"]) == ("who", "pickups")
    return _PICKUP_DUELS if is_duel else _QUESTIONS[view["question"]]

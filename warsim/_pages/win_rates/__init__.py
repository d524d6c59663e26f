"""Win rates: four questions on who wins. Only the chosen question's games are played."""

from warsim._input.links import Link
from warsim._input.pages import PAGES, option_labels
from warsim._pages.common.blocks import Buttons, Go, Sections
from warsim._pages.common.layout import Layout, Menu, Part, SideBySide, standard_layout
from warsim._pages.common.page import Needs, PageModule, Results, view_of
from warsim._pages.common.two_players import TwoPlayersOnly
from warsim._pages.win_rates import deal, strategy, who, worth

_QUESTIONS: dict[str, PageModule] = {
    "who": who,
    "cards": worth,
    "deal": TwoPlayersOnly(deal, "Guessing the winner from the deal"),
    "strategy": TwoPlayersOnly(strategy, "The search for a strategy"),
}
_PICKUP_DUELS = TwoPlayersOnly(who, "The table of one pickup order against another")


def layout(link: Link) -> Layout:
    view = view_of(link)
    controls: list[Part] = [Menu("rows"), Menu("show")] if view["question"] == "who" else []
    # B's chance is the rest of A's, and among more players every seat has a column of its own.
    is_asked = view["question"] == "strategy" or (view["question"], view["player"]) == ("who", "b")
    if is_asked and link.scenario.players == 2:
        controls.append(Menu("player"))
    return standard_layout(SideBySide(controls), "questions")


def needs(link: Link) -> Needs:
    return _module(link).needs(link)


def content(link: Link, results: Results) -> Sections:
    labels = option_labels(PAGES[link.page].view["question"])
    others = [
        Go(label, view={"question": name})
        for name, label in labels.items()
        if name != view_of(link)["question"]
    ]
    return {**_module(link).content(link, results), "questions": [Buttons(others)]}


def _module(link: Link) -> PageModule:
    view = view_of(link)
    is_duel = (view["question"], view["rows"]) == ("who", "pickups")
    return _PICKUP_DUELS if is_duel else _QUESTIONS[view["question"]]

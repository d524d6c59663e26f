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
    if _asks_which_player(link):
        controls.append(Menu("player"))
    return standard_layout(SideBySide(controls), "questions")


def _asks_which_player(link: Link) -> bool:
    """Whether to show the menu of players. It is needed where B's answer does not mirror A's."""
    view = view_of(link)
    if link.scenario.players > 2:  # every seat then has a column of its own
        return False
    if view["question"] == "who":
        is_about_b = view["rows"] == "pickups" or view["player"] == "b"
        return bool(is_about_b and view["show"] == "wins")
    return bool(view["question"] == "strategy")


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

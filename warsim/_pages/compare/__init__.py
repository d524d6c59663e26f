"""Compare: vary one thing and see what it does to the game."""

from warsim._engine.game.scenario import rules_of
from warsim._input.links import Link
from warsim._pages.common.blocks import Headline, Note, Sections
from warsim._pages.common.how_played import how_it_is_played
from warsim._pages.common.layout import Control, Layout, Menu, Part, SideBySide, bar_width_menu
from warsim._pages.common.page import Needs, Results, needing, view_of
from warsim._pages.common.variants import playable
from warsim._pages.compare.answers import headline
from warsim._pages.compare.comparison import compare
from warsim._pages.compare.families import family_of, pin_list
from warsim._pages.compare.picture import picture
from warsim._pages.compare.table import comparison_table


def layout(link: Link) -> Layout:
    view, drawing = view_of(link), list[Part]()
    if view["plot"] == "lengths":
        drawing += [Control(name, labelled=False) for name in ("view", "split")]
        drawing += [*bar_width_menu(view), Control("log")]
    if view["plot"] in ("lengths", "mean"):
        drawing += [Control("unit", labelled=False)]
        drawing += [Control("seconds")] if view["unit"] == "minutes" else []
    # The question comes first. Below the answer, whose length changes, it would move while in use.
    question = SideBySide([Menu("vary"), Control("plot")])
    return [question, "answer", "chart", SideBySide(drawing), "table"]


def needs(link: Link) -> Needs:
    return needing(playable(family_of(link).everything))


def content(link: Link, results: Results) -> Sections:
    comparison = compare(link, results)
    how = how_it_is_played(rules_of(link.scenario))
    chart, pins = list(picture(comparison, link.scenario)), pin_list(link)
    if len(comparison.entries) == 1:  # there is nothing to see until something is pinned
        chart, pins = [*pins, *chart], []
    return {
        "answer": [Headline(headline(comparison)), Note(comparison.shared_rules), how],
        "chart": chart,
        "table": [*pins, *comparison_table(comparison, results)],
    }

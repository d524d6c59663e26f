"""Compare: vary one thing and see what it does to the game."""

from dataclasses import replace

from warsim._input.links import Link
from warsim._input.pages import VARY, option_labels
from warsim._pages.common import how_played
from warsim._pages.common.blocks import Sections
from warsim._pages.common.layout import (
    Control,
    Folded,
    Layout,
    Menu,
    Part,
    SideBySide,
    bar_width_menu,
    standard_layout,
)
from warsim._pages.common.named_scenarios import playable
from warsim._pages.common.page import Needs, Results, needing, view_of
from warsim._pages.compare.answers import headline
from warsim._pages.compare.comparison import compare
from warsim._pages.compare.families import family_of, pin_list
from warsim._pages.compare.picture import picture
from warsim._pages.compare.table import comparison_files, comparison_table


def layout(link: Link) -> Layout:
    view, drawing = view_of(link), list[Part]()
    if view["plot"] == "lengths":
        drawing += [Control(name, labelled=False) for name in ("view", "split")]
        drawing += [*bar_width_menu(view), Control("log")]
        drawing += [Control("unit", labelled=False)]
    elif view["plot"] == "mean":  # in averages, every average would be 1
        drawing += [Menu("unit", {"rounds": "Rounds", "minutes": "Minutes"}, labelled=False)]
    if drawing and view["unit"] == "minutes":
        drawing += [Control("seconds")]
    is_redrawn = bool(link.params().keys() & {"view", "split", "bin", "log", "unit"})
    folded = [Folded("Draw it another way", drawing, is_redrawn)] if drawing else []
    return standard_layout(SideBySide([Menu("vary"), Control("plot")]), *folded)


def needs(link: Link) -> Needs:
    return needing(playable(family_of(link).everything))


def content(link: Link, results: Results) -> Sections:
    comparison = compare(link, results)
    chart, pins = list(picture(comparison, link.scenario)), pin_list(link)
    if len(comparison.entries) == 1:  # there is nothing to see until something is pinned
        chart, pins = [*pins, *chart], []
    scenarios = playable(comparison.family.everything)
    opening = how_played.headline(headline(comparison), *scenarios, names_players=True)
    files = comparison_files(comparison, results)
    what_changes = f"What changes: {option_labels(VARY)[comparison.vary]}."
    return {
        "answer": [replace(opening, kicker=f"{opening.kicker} {what_changes}")],
        "picture": chart,
        "about": how_played.about(link.scenario, *files, words=comparison.shared_rules),
        "details": [*pins, *comparison_table(comparison, results)],
    }

"""Compare: vary one thing and see what it does to the game."""

from warsim._engine.game.scenario import rules_of
from warsim._input.links import Link
from warsim._pages.common.blocks import Headline, Note, Sections
from warsim._pages.common.how_played import how_it_is_played
from warsim._pages.common.page import Needs, Results, needing
from warsim._pages.common.variants import playable
from warsim._pages.compare.answers import headline
from warsim._pages.compare.comparison import compare
from warsim._pages.compare.families import family_of
from warsim._pages.compare.picture import picture
from warsim._pages.compare.pinned import pin_list
from warsim._pages.compare.table import comparison_table


def needs(link: Link) -> Needs:
    return needing(playable(family_of(link).everything))


def content(link: Link, results: Results) -> Sections:
    comparison = compare(link, results)
    how = how_it_is_played(rules_of(link.scenario))
    chart, pins = list(picture(comparison, link.scenario)), pin_list(link)
    if len(comparison.entries) == 1:  # there is nothing to see until something is pinned
        chart, pins = [*pins, *chart], []
    return {
        "answer": [Headline(headline(comparison)), Note(comparison.family.shared_rules), how],
        "chart": chart,
        "table": [*pins, *comparison_table(comparison, results)],
    }

"""Compare: vary one thing and see what it does to the game."""

from warsim._content.blocks import Headline, Note, Sections
from warsim._content.compare.answers import headline
from warsim._content.compare.comparison import compare
from warsim._content.compare.families import family_of
from warsim._content.compare.picture import picture
from warsim._content.compare.pinned import pin_list
from warsim._content.compare.table import comparison_table
from warsim._content.how_played import how_it_is_played
from warsim._content.page import Needs, Results, needing
from warsim._content.variants import playable
from warsim._engine.game.scenario import rules_of
from warsim._input.links import Link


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

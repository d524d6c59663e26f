"""Every page's layout and content, by the page's name."""

from importlib import import_module
from typing import Protocol, cast

from warsim._engine.running.simulation import play_run
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._pages.common import blocks as ui
from warsim._pages.common.layout import Layout
from warsim._pages.common.page import Needs, PageModule, Results, findings_of


class _Page(PageModule, Protocol):
    def layout(self, link: Link, /) -> Layout: ...


# A page is the folder of its name.
_PAGES = {name: cast(_Page, import_module(f"warsim._pages.{name}")) for name in PAGES}


def page_layout(link: Link) -> Layout:
    return _PAGES[link.page].layout(link)


def page_needs(link: Link) -> Needs:
    return _PAGES[link.page].needs(link)


def page_content(link: Link, results: Results) -> ui.Sections:
    return _PAGES[link.page].content(link, results)


def play_all(link: Link) -> Results:
    """All of a page's games, however long they take."""
    needs = page_needs(link)
    runs = {rules: play_run(rules, link.games, link.seed) for rules in needs.rules}
    return Results(runs, link.games, needs.study and findings_of(needs.study))


def in_brief(sections: ui.Sections) -> ui.Sections:
    """For a frame in someone else's page: the answer, what was played, and the main picture."""
    blocks = [block for section in sections.values() for block in section]
    pictures: list[ui.Block] = [
        block for block in blocks if isinstance(block, ui.Chart | ui.Scene | ui.Table)
    ]
    # House rules has no picture, and shows its first recipe instead.
    pictures += [block for block in blocks if isinstance(block, ui.Columns)]
    return {
        "brief": [next(ui.find(ui.Headline, blocks)), next(ui.find(ui.Note, blocks)), *pictures[:1]]
    }

"""Every page's layout and content, by the page's name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib import import_module
from itertools import chain, islice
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
    sections = _PAGES[link.page].content(link, results)
    titles = _titles(chain(*sections.values()))
    about = [
        replace(block, pictures=titles) if isinstance(block, ui.Downloads) else block
        for block in sections["about"]
    ]
    return {**sections, "about": about}


def play_all(link: Link) -> Results:
    """All of a page's games, however long they take."""
    needs = page_needs(link)
    runs = {rules: play_run(rules, link.games, link.seed) for rules in needs.rules}
    return Results(runs, link.games, needs.study and findings_of(needs.study))


def in_brief(sections: ui.Sections) -> ui.Sections:
    """For a frame in someone else's page: the answer, the main picture, and what was played."""
    shown: list[ui.Block] = [*islice(_pictures(sections["picture"]), 1)]
    # House rules has no picture, and shows its first recipe instead.
    shown = shown or [*islice(ui.find(ui.Columns, sections["picture"]), 1)]
    rules = next(ui.find(ui.Note, sections["about"]))
    return {"brief": [sections["answer"][0], *shown, rules, ui.Downloads([], _titles(shown))]}


def _titles(blocks: Iterable[ui.Block]) -> dict[str, str]:
    """Of the pictures that can be saved, by name."""
    return {each.name: each.title for each in _pictures(blocks) if each.name}


def _pictures(blocks: Iterable[ui.Block]) -> Iterator[ui.Chart | ui.Scene | ui.Table]:
    for each in ui.find(ui.Picture, blocks):
        assert isinstance(each, ui.Chart | ui.Scene | ui.Table)
        yield each

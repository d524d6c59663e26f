"""Looks up a link's page, and gives its layout, the games that it needs and its content."""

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
    """The three functions that a page's `__init__.py` must have."""

    def layout(self, link: Link, /) -> Layout: ...


# A page is the folder of its name.
_PAGES = {name: cast(_Page, import_module(f"warsim._pages.{name}")) for name in PAGES}


def page_layout(link: Link) -> Layout:
    return _PAGES[link.page].layout(link)


def page_needs(link: Link) -> Needs:
    return _PAGES[link.page].needs(link)


def page_content(link: Link, results: Results) -> ui.Sections:
    """Return the page's sections, with each of its named pictures added to the Download menu."""
    sections = _PAGES[link.page].content(link, results)
    titles = _titles(chain(*sections.values()))
    about = [
        replace(block, pictures=titles) if isinstance(block, ui.Downloads) else block
        for block in sections["about"]
    ]
    return {**sections, "about": about}


def play_all(link: Link) -> Results:
    """Play all the games that the link's page needs, however long they take."""
    needs = page_needs(link)
    runs = {rules: play_run(rules, link.games, link.seed) for rules in needs.rules}
    return Results(runs, link.games, needs.study and findings_of(needs.study))


def embedded(sections: ui.Sections) -> ui.Sections:
    """Cut a page's sections down to what an `iframe` in someone else's page shows.

    That is the answer, the main picture, either the slider or the rules in words, and the lesson if
    the link names a step.
    """
    blocks = list(chain(*sections.values()))
    first_screen = _first_screen(sections, whole_answer="slider" in sections)
    if slider := next(ui.find(ui.StopSlider, blocks), None):
        stops = [
            replace(stop, sections=_first_screen(stop.sections, whole_answer=True))
            for stop in slider.stops
        ]
        below: ui.Sections = {"slider": [replace(slider, stops=stops, stands_alone=True)]}
    else:
        below = {"rules": [next(ui.find(ui.Note, sections["about"]))]}
    downloads = ui.Downloads([], _titles(first_screen["picture"]))
    lessons = [lesson for lesson in ui.find(ui.Lesson, blocks) if lesson.step]
    return {**first_screen, **below, "downloads": [downloads], "lesson": lessons}


def _first_screen(sections: ui.Sections, *, whole_answer: bool) -> ui.Sections:
    """Return the headline and the main picture, and with `whole_answer` their sentences too."""
    answer, blocks = sections["answer"], sections["picture"]
    picture: list[ui.Block] = [*islice(_pictures(blocks), 1)]
    # House rules has no picture, and shows its first recipe instead.
    picture = picture or [*islice(ui.find(ui.Columns, blocks), 1)]
    if not whole_answer:
        return {"answer": answer[:1], "picture": picture}
    return {"answer": answer, "picture": [*picture, *ui.find(ui.Prose, blocks)]}


def _titles(blocks: Iterable[ui.Block]) -> dict[str, str]:
    """Return the titles of the pictures that can be saved, by their names."""
    return {each.name: each.title for each in _pictures(blocks) if each.name}


def _pictures(blocks: Iterable[ui.Block]) -> Iterator[ui.Chart | ui.Scene | ui.Table]:
    """Yield every chart, scene and table among the blocks, however deep."""
    for each in ui.find(ui.Picture, blocks):
        assert isinstance(each, ui.Chart | ui.Scene | ui.Table)
        yield each

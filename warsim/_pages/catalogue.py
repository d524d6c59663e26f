"""Every page's layout and content, by the page's name."""

from typing import Protocol

from warsim._engine.running.simulation import play_run
from warsim._input.links import Link
from warsim._pages import (
    compare,
    house_rules,
    length,
    parity,
    published,
    real_cards,
    replay,
    win_rates,
)
from warsim._pages.common.blocks import (
    Block,
    Chart,
    Columns,
    Headline,
    Note,
    Scene,
    Sections,
    Table,
    find,
)
from warsim._pages.common.layout import Layout
from warsim._pages.common.page import Needs, PageModule, Results, findings_of


class _Page(PageModule, Protocol):
    def layout(self, link: Link, /) -> Layout: ...


_PAGES: dict[str, _Page] = {
    "length": length,
    "parity": parity,
    "real_cards": real_cards,
    "win_rates": win_rates,
    "compare": compare,
    "house_rules": house_rules,
    "replay": replay,
    "published": published,
}


def page_layout(link: Link) -> Layout:
    return _PAGES[link.page].layout(link)


def page_needs(link: Link) -> Needs:
    return _PAGES[link.page].needs(link)


def page_content(link: Link, results: Results) -> Sections:
    return _PAGES[link.page].content(link, results)


def play_all(link: Link) -> Results:
    """All of a page's games, however long they take."""
    needs = page_needs(link)
    runs = {rules: play_run(rules, link.games, link.seed) for rules in needs.rules}
    return Results(runs, link.games, needs.study and findings_of(needs.study))


def in_brief(sections: Sections) -> Sections:
    """For a frame in someone else's page: the answer, what was played, and the main picture."""
    blocks = [block for section in sections.values() for block in section]
    pictures: list[Block] = [block for block in blocks if isinstance(block, Chart | Scene | Table)]
    # House rules has no picture, and shows its first recipe instead.
    pictures += [block for block in blocks if isinstance(block, Columns)]
    return {"brief": [next(find(Headline, blocks)), next(find(Note, blocks)), *pictures[:1]]}

"""A page's content, read as a test likes to read it."""

import csv
import re
from dataclasses import fields, is_dataclass
from functools import lru_cache
from html import unescape

from hypothesis import strategies as st

from warsim._engine.game.settings import Choice, LengthList, Switch
from warsim._html.render import Renderer
from warsim._input.pages import PAGES
from warsim._input.repair import open_url
from warsim._pages.catalogue import page_content, play_all
from warsim._pages.common import blocks
from warsim._pages.common.blocks import find


class Sheet:
    def __init__(self, link):
        self.link, self.results = link, play_all(link)
        self.sections = page_content(link, self.results)
        self.blocks = [block for section in self.sections.values() for block in section]

    def all(self, kind):
        return list(find(kind, self.blocks))

    @property
    def run(self):
        return self.results[self.link.scenario]

    @property
    def headline(self):
        return self.all(blocks.Headline)[0].text

    @property
    def answer(self):
        """All that stands above the picture."""
        return words_in(self.sections["answer"])

    @property
    def text(self):
        return words_in(self.blocks)

    @property
    def table(self):
        """The first table's cells, by row and column."""
        header, rows = (table := self.all(blocks.Table)[0]).header, table.rows
        return {name.text: dict(zip(header[1:], cells, strict=False)) for name, *cells in rows}

    @property
    def traces(self):
        return {trace["name"]: trace for trace in self.all(blocks.Chart)[0].plot["data"]}

    def tile(self, label):
        """The value and the note of the first tile whose label starts so."""
        return next(tile[1:3] for tile in self.all(blocks.Tile) if tile.label.startswith(label))

    def file(self, name):
        return next(file for file in self.all(blocks.File) if file.name == name).write()

    def csv(self, name):
        return list(csv.DictReader(self.file(f"{name}.csv").lstrip("\ufeff").splitlines()))


@lru_cache(maxsize=64)
def sheet(address):
    link, notices = open_url(f"http://localhost{address}")
    assert notices == []
    return Sheet(link)


def captions(page, part="caption"):
    """What each of the page's pictures says of itself once it is saved, or its title or file."""
    html = Renderer(page.link, page.link.games, live=True).blocks(page.blocks)
    return [unescape(words) for words in re.findall(f'data-{part}="([^"]*)"', html)]


def words_in(part):
    """Everything that is written in some blocks, but for pictures' data and a slider's stops."""
    if isinstance(part, str):
        return part.replace("**", "")
    if is_dataclass(part) and type(part).__module__ == blocks.__name__:
        skipped = ("plot", "props", "view", "as_saved", "finding", "stops", "setting")
        part = [getattr(part, field.name) for field in fields(part) if field.name not in skipped]
    elif isinstance(part, dict):
        part = list(part.values())
    return "\n".join(filter(None, map(words_in, part))) if isinstance(part, list | tuple) else ""


def views(page):
    """A strategy for the page's own settings, which follows from their table."""

    def values(setting):
        match setting.kind:
            case Choice(options):
                return list(options)
            case Switch():
                return [False, True]
            case LengthList():
                return [(), (7,), (2,) * 12, tuple(range(1, 9999, 160))]
            case kind:
                return [setting.default, *(n for n in (1, 2, 500) if kind.low <= n <= kind.high)]

    settings = PAGES[page].view.items()
    return st.fixed_dictionaries({name: st.sampled_from(values(s)) for name, s in settings})

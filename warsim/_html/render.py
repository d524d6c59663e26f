"""Renders a page's blocks as HTML, for the live page and for a saved file."""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import starmap
from typing import assert_never

from markupsafe import Markup

from warsim._html.buttons import go_button, go_link, pin_forms
from warsim._html.felt import felt
from warsim._html.lesson import lesson_block
from warsim._html.markup import joined, sentence, tag
from warsim._html.pictures import picture, scene
from warsim._html.sharing import handout
from warsim._html.stops import stop_slider
from warsim._input.links import Link
from warsim._pages.common import blocks as ui


@dataclass(frozen=True)
class Renderer:
    """Turns blocks into HTML for one link. A saved page gets no buttons that need a server."""

    link: Link
    games: int  # the number on show
    live: bool  # whether a server stands behind the page
    base: str = ""  # if none does, the dashboard that its links to other rules lead to

    def blocks(self, blocks: Iterable[ui.Block]) -> Markup:
        return joined(*map(self._block, blocks))

    def _block(self, block: ui.Block) -> Markup:
        match block:
            case ui.Headline(text, kicker):
                return tag("h2", kicker and tag("span", f"{kicker} "), sentence(text))
            case ui.Callout(text, go):
                return tag("div", tag("p", sentence(text)), self._button(go), class_="callout")
            case ui.Heading(text):
                return tag("h3", sentence(text))
            case ui.Prose(text):
                return tag("p", sentence(text))
            case ui.Note(in_saved_page=False) if not self.live:
                return Markup()
            case ui.Note(text, url):
                words = tag("a", text, href=url, target="_blank") if url else sentence(text)
                return tag("p", words, class_="note")
            case ui.Tiles(tiles, look):
                return tag("dl", *map(_tile, tiles), class_=f"tiles {look}".strip())
            case ui.Buttons(buttons):
                return tag("div", *map(self._button, buttons), class_="row")
            case ui.Downloads():
                return self._downloads(block)
            case ui.Chart() | ui.Scene() | ui.Table():
                return picture(block, self.link, self.games)
            case ui.Pins():
                return pin_forms(block, self.link) if self.live else Markup()
            case ui.Felt():
                return felt(block)
            case ui.LengthsBox(lengths):
                return scene("entry", {"lengths": lengths}, "Your own games")
            case ui.Handout(blocks=blocks):
                return handout(block, self.blocks(blocks))
            case ui.Fold(label, blocks):
                inside = tag("div", self.blocks(blocks))
                return tag("details", tag("summary", label), inside)
            case ui.Columns(columns):
                groups = (tag("div", self.blocks(column)) for column in columns)
                return tag("div", *groups, class_="columns")
            case ui.Lesson() | ui.StartLesson() | ui.Question() | ui.Replies() | ui.Reveal():
                return lesson_block(block, self.blocks, can_share=self.live)
            case ui.StopSlider():
                return stop_slider(block, self._blocks_at, is_live=self.live)
            case _:
                assert_never(block)

    def _blocks_at(self, blocks: Iterable[ui.Block], link: Link) -> Markup:
        """Render blocks that belong to another link, such as those of a slider's stop."""
        return replace(self, link=link).blocks(blocks)

    def _button(self, button: ui.Go) -> str:
        """Render a `Go`. A saved page keeps only those that load other rules, as links."""
        if self.live:
            return go_button(button, self.link)
        return go_link(button, self.link, self.base) if button.scenario and self.base else ""

    def _downloads(self, block: ui.Downloads) -> Markup:
        """Render the Download button and its menu."""
        files = [self._file(file) for file in block.files if self.live or file.in_saved_page]
        if not (rows := [*starmap(_picture_row, block.pictures.items()), *files]):
            return Markup()
        menu = tag("div", tag("h3", "Download"), *rows, id="downloads", popover="auto")
        button = tag("button", "Download", popovertarget="downloads")
        return tag("div", button, menu, class_="download")

    def _file(self, file: ui.File) -> Markup:
        """Render one download. In a saved page, the link holds the file itself."""
        note = tag("p", file.note, class_="note") if file.note else ""
        if self.live:
            return tag("button", file.label, class_="file", data_download=file.name) + note
        data = f"data:application/octet-stream;base64,{b64encode(file.write().encode()).decode()}"
        link = tag("a", file.label, class_="file", download=f"warsim-{file.name}", href=data)
        return link + note


def _tile(tile: ui.Tile) -> Markup:
    figure = tag("dd", tile.value, tag("small", tile.note))
    accent = tile.colour and f"--accent: var(--{tile.colour})"
    return tag("div", tag("dt", tile.label), figure, class_="tile", style=accent)


def _picture_row(name: str, title: str) -> Markup:
    """Render a picture's row in the Download menu, with a button for each format."""
    kinds = (
        tag("button", kind.upper(), data_picture=kind, data_of=name) for kind in ("png", "svg")
    )
    return tag("div", tag("span", title), *kinds, role="group", aria_label=title)

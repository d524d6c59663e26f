"""Blocks as HTML, for the dashboard and for a saved file."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, assert_never

from markupsafe import Markup

from warsim._html.buttons import go_button, go_link, pin_forms
from warsim._html.felt import felt, with_drawn_cards
from warsim._html.markup import as_json, joined, sentence, tag
from warsim._html.sharing import handout
from warsim._input.links import Link
from warsim._pages.common import blocks as ui
from warsim._pages.common.chart_style import COLOURS, translucent
from warsim._words.numbers import counted
from warsim._words.sentences import describe

_ZOOM = tag(
    "div",
    tag("button", "Zoom in", data_zoom="in"),
    tag("button", "←", data_zoom="left", aria_label="Show shorter games"),
    tag("button", "→", data_zoom="right", aria_label="Show longer games"),
    tag("button", "Zoom out", data_zoom="out"),
    class_="zoom",
)

LONGEST_FILE_NAME = 100


@dataclass(frozen=True)
class Renderer:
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
            case ui.Note(text, url):
                words = tag("a", text, href=url, target="_blank") if url else sentence(text)
                return tag("p", words, class_="note")
            case ui.Tiles(tiles, quiet):
                return tag("dl", *map(_tile, tiles), class_="tiles quiet" if quiet else "tiles")
            case ui.Buttons(buttons):
                return tag("div", *map(self._button, buttons), class_="row")
            case ui.Table(file=file):
                return joined(_table(block), self._block(ui.Buttons([file])) if file else "")
            case ui.Chart():
                return self._chart(block)
            case ui.Scene("player", props, title):
                return _scene("player", with_drawn_cards(props), title)
            case ui.Scene(kind, props, title, rules):
                caption = picture_caption(self.link, block.games or self.games, rules, block.caveat)
                return self._figure(_scene(kind, props, title), kind, caption, block.summary)
            case ui.Pins():
                return pin_forms(block, self.link) if self.live else Markup()
            case ui.Felt():
                return felt(block)
            case ui.LengthsBox(lengths):
                return _scene("entry", {"lengths": lengths}, "Your own games")
            case ui.Handout(blocks=blocks):
                return handout(block, self.blocks(blocks))
            case ui.Fold(label, blocks, starts_open):
                inside = tag("div", self.blocks(blocks))
                return tag("details", tag("summary", label), inside, open=starts_open)
            case ui.Columns(columns, narrow):
                groups = (tag("div", self.blocks(column)) for column in columns)
                return tag("div", *groups, class_="columns narrow" if narrow else "columns")
            case ui.Question(name, options):
                answers = (
                    tag("button", label, data_question=name, data_option=option)
                    for option, label in options.items()
                )
                return tag("div", *answers, class_="answers")
            case ui.Replies(question, texts):
                replies = (
                    tag("p", sentence(text), data_reply_to=question, data_option=option)
                    for option, text in texts.items()
                )
                return joined(*replies)
            case ui.Reveal(before, after):
                sooner = tag("div", self.blocks(before), class_="sooner")
                return joined(sooner, tag("div", self.blocks(after), class_="later"))
            case ui.Lesson(steps, step):
                sections = map(self._step, steps)
                return tag("div", *sections, self._lesson_bar(), class_="lesson", data_step=step)
            case ui.StartLesson(text):
                start = tag("button", "Start the lesson", class_="primary", data_lesson="start")
                return tag("div", start, tag("span", text, class_="note"), class_="row")
            case _:
                assert_never(block)

    def _chart(self, chart: ui.Chart) -> Markup:
        props = {**chart.plot, "zooms": chart.zooms, "zoomed": chart.zoomed}
        scene = _scene("chart", props, chart.title, role="img") + (_ZOOM if chart.zooms else "")
        caption = picture_caption(self.link, chart.games or self.games, chart.rules, chart.caveat)
        height = chart.plot["layout"]["height"]
        figure = self._figure(scene, chart.name, caption, chart.summary, height)
        return joined(figure, self._block(ui.Note(chart.caveat)) if chart.caveat else "")

    def _figure(
        self, scene: Markup, name: str, caption: str, summary: str, height: int | None = None
    ) -> Markup:
        saves = (
            tag("button", kind.upper(), data_picture=kind, title=f"Save as {kind.upper()}")
            for kind in ("png", "svg")
        )
        return tag(
            "figure",
            scene,
            tag("div", *saves, class_="saves"),
            tag("figcaption", sentence(summary), class_="unseen") if summary else "",
            style=height and f"--height: {height}px",
            data_file=picture_file_name(self.link, name),
            data_caption=caption,
        )

    def _button(self, button: ui.Go | ui.File) -> str:
        if isinstance(button, ui.Go):
            if self.live:
                return go_button(button, self.link)
            return go_link(button, self.link, self.base) if button.scenario and self.base else ""
        if self.live:
            return tag("button", button.label, class_="file", data_download=button.name)
        if not button.in_saved_page:
            return ""
        data = f"data:application/octet-stream;base64,{b64encode(button.write().encode()).decode()}"
        return tag("a", button.label, class_="file", download=f"warsim-{button.name}", href=data)

    def _step(self, step: ui.Step) -> Markup:
        return tag(
            "section",
            tag("h3", step.title, tabindex=-1),
            tag("div", self.blocks(step.words), class_="words"),
            tag("div", self.blocks(step.picture), class_="picture"),
            class_="step",
        )

    def _lesson_bar(self) -> Markup:
        return tag(
            "nav",
            tag("button", "Leave", class_="quiet", data_lesson="leave"),
            tag("button", "Share", class_="quiet", data_share=True) if self.live else "",
            tag("span", class_="count"),
            tag("button", "← Back", data_lesson="back"),
            tag("button", "Next →", class_="primary", data_lesson="next"),
            aria_label="Lesson",
        )


def _tile(tile: ui.Tile) -> Markup:
    figure = tag("dd", tile.value, tag("small", tile.note))
    accent = tile.colour and f"border-color: var(--{tile.colour})"
    return tag("div", tag("dt", tile.label), figure, class_="tile", style=accent)


def _scene(kind: str, props: Mapping[str, Any], title: str, role: str = "group") -> Markup:
    return tag("div", role=role, aria_label=title, data_scene=kind, data_props=as_json(props))


def picture_caption(link: Link, games: int, rules: str = "", caveat: str = "") -> str:
    played = f"{counted(games, 'game')}, seed {link.seed}."
    parts = [caveat, rules or describe(link.scenario), played, "Made with warsim."]
    return " ".join(filter(None, parts)).replace("**", "")


def picture_file_name(link: Link, picture: str) -> str:
    """Such as `warsim-lengths-cards-down-3-seed-7`."""
    settings = Link(link.scenario, link.games, link.seed).params()
    words = " ".join(["warsim", picture, *(f"{name} {text}" for name, text in settings.items())])
    return "-".join(words.replace("_", " ").lower().split())[:LONGEST_FILE_NAME]


def _table(block: ui.Table) -> Markup:
    head = tag("tr", *(tag("th", title, scope="col") for title in block.header))
    rows = [
        tag("tr", _cell("th", name), *map(_figure_cell, cells, block.header[1:]))
        for name, *cells in block.rows
    ]
    figures = tag("table", tag("thead", head), tag("tbody", *rows), class_="figures")
    kind = "scroller stacks" if block.stacks else "scroller"
    cue = tag("p", "Scroll sideways for the rest of the table →", class_="cue")
    return joined(tag("div", figures, class_=kind, tabindex=0), cue)


def _figure_cell(cell: ui.Cell, column: str) -> Markup:
    return _cell("td", cell, column if cell.span == 1 else "")


def _cell(name: str, cell: ui.Cell, column: str = "") -> Markup:
    marks = {"framed": cell.framed, "rough": cell.rough, "wraps": cell.wraps}
    return tag(
        name,
        tag("a", cell.text, href=cell.url, target="_blank") if cell.url else cell.text,
        tag("small", cell.note) if cell.note else "",
        class_=" ".join(mark for mark, applies in marks.items() if applies),
        colspan=cell.span if cell.span > 1 else None,
        style=cell.tint and f"background: {_shade(cell.tint)}",
        data_column=column,
    )


def _shade(tint: ui.Tint) -> str:
    """A background that text stays readable on in either theme."""
    return translucent(COLOURS[tint.colour], 0.55 * min(max(tint.strength, 0), 1) ** 0.75)

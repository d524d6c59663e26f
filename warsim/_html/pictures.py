"""Charts, scenes and tables as HTML, with the title, caption and name of each as a file."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from warsim._engine.game.scenario import PRESETS, Scenario
from warsim._html.felt import with_drawn_cards
from warsim._html.markup import as_json, joined, sentence, tag
from warsim._input.links import PRESET_OPTIONS, Link
from warsim._pages.common import blocks as ui
from warsim._pages.common.chart_style import COLOURS, INK, translucent
from warsim._words.numbers import counted
from warsim._words.sentences import describe_shared
from warsim._words.titles import game_title

LONGEST_FILE_NAME = 100
_PRESET_NAMES = {name: option.label for name, option in PRESET_OPTIONS.items()}
_PRESET_NAMES["fair"] = "standard"
_ZOOM = tag(
    "div",
    tag("button", "Zoom in", data_zoom="in"),
    tag("button", "←", data_zoom="left", aria_label="Show shorter games"),
    tag("button", "→", data_zoom="right", aria_label="Show longer games"),
    tag("button", "Zoom out", data_zoom="out"),
    class_="zoom",
)


def picture(block: ui.Chart | ui.Scene | ui.Table, link: Link, games: int) -> Markup:
    """A picture as HTML. One with a name also carries the words for saving it as a file.

    `games` is the number of games that the page shows.
    """
    saved: ui.Chart | ui.Scene | ui.Table = block
    height = None
    match block:
        case ui.Chart():
            saved, height = block.as_saved or block, block.plot["layout"]["height"]
            inside = _chart(block)
        case ui.Scene(kind, props, title):
            inside = scene(kind, with_drawn_cards(props) if kind == "player" else props, title)
        case ui.Table(title=title):
            inside = joined(title and tag("p", tag("b", title)), _table(block))
    if not block.name:
        return inside
    scenarios = saved.scenarios or [link.scenario]
    source = f"Source: warsim ({counted(saved.games or games, 'game')}, seed {link.seed})."
    caption = [saved.caveat, saved.rules or describe_shared(scenarios), source]
    return tag(
        "figure",
        inside,
        block.caveat and tag("p", sentence(block.caveat), class_="note"),
        block.summary and tag("figcaption", sentence(block.summary), class_="unseen"),
        style=height and f"--height: {height}px",
        data_name=block.name,
        data_file=file_name(block.name, link.scenario if scenarios[1:] else scenarios[0], link),
        data_title=f"{game_title(*scenarios, origin=link.scenario)}: {saved.title}",
        data_finding=saved.finding,
        data_caption="\n".join(filter(None, caption)).replace("**", ""),
    )


def scene(kind: str, props: Mapping[str, Any], title: str, role: str = "group") -> Markup:
    """An empty element, which the script for this `kind` of scene fills from its `props`."""
    return tag("div", role=role, aria_label=title, data_scene=kind, data_props=as_json(props))


def file_name(picture: str, scenario: Scenario, link: Link) -> str:
    """A saved picture's file name, such as `warsim-lengths-cards-down-3-seed-7`."""
    names = (name for name, preset in PRESETS.items() if preset == scenario)
    game = next((_PRESET_NAMES[name] for name in names), "")
    settings = Link(Scenario() if game else scenario, link.games, link.seed).params()
    words = " ".join(["warsim", picture, game, *map(" ".join, settings.items())])
    return "-".join(words.replace("_", " ").lower().split())[:LONGEST_FILE_NAME]


def _chart(chart: ui.Chart) -> Markup:
    props = {
        **chart.plot,
        "zooms": chart.zooms,
        "zoomed": chart.zoomed,
        "upTo": chart.up_to,
        "asSaved": chart.as_saved and chart.as_saved.plot,
        "ink": INK,
    }
    return scene("chart", props, chart.title, role="img") + (_ZOOM if chart.zooms else "")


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
        cell.text,
        tag("small", cell.note) if cell.note else "",
        class_=" ".join(mark for mark, applies in marks.items() if applies),
        colspan=cell.span if cell.span > 1 else None,
        style=cell.tint and f"background: {_shade(cell.tint)}",
        data_column=column,
        data_as_saved=cell.as_saved,
    )


def _shade(tint: ui.Tint) -> str:
    """A background that text stays readable on in either theme."""
    return translucent(COLOURS[tint.colour], 0.55 * min(max(tint.strength, 0), 1) ** 0.75)

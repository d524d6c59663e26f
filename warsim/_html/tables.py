"""Tables of figures."""

from markupsafe import Markup

from warsim._html.markup import joined, tag
from warsim._pages.common.blocks import Cell, Table, Tint
from warsim._pages.common.chart_style import COLOURS, translucent


def table(block: Table) -> Markup:
    head = tag("tr", *(tag("th", title, scope="col") for title in block.header))
    rows = [
        tag("tr", _cell("th", name), *map(_figure, cells, block.header[1:]))
        for name, *cells in block.rows
    ]
    figures = tag("table", tag("thead", head), tag("tbody", *rows), class_="figures")
    kind = "scroller stacks" if block.stacks else "scroller"
    cue = tag("p", "Scroll sideways for the rest of the table →", class_="cue")
    return joined(tag("div", figures, class_=kind, tabindex=0), cue)


def _figure(cell: Cell, column: str) -> Markup:
    return _cell("td", cell, column if cell.span == 1 else "")


def _cell(name: str, cell: Cell, column: str = "") -> Markup:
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


def _shade(tint: Tint) -> str:
    """A background that text stays readable on in either theme."""
    return translucent(COLOURS[tint.colour], 0.55 * min(max(tint.strength, 0), 1) ** 0.75)

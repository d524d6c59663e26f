"""The pieces that pages are built from. Text that goes into HTML is escaped here."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import streamlit as st
from plotly.graph_objects import Figure as Chart

from warsim._charts.style import COLOURS, translucent
from warsim._engine.scenario import Scenario
from warsim._words.sentences import describe
from warsim._words.summary import Headline

MOST_NOTICES = 8
_CSS = (Path(__file__).parent / "style.css").read_text(encoding="utf-8")
_ACCENTS = {"A wins": "a", "B wins": "b", "Odd lengths": "odd", "Even lengths": "even"}


class Cell(NamedTuple):
    text: str
    note: str = ""
    shade: str = ""  # a CSS colour
    style: str = ""  # classes from style.css
    span: int = 1


def apply_style() -> None:
    colours = "".join(f"--{name}: {colour};" for name, colour in COLOURS.items())
    st.html(f"<style>:root {{{colours}}}{_CSS}</style>")


def headline(answer: str, scenario: Scenario | None = None) -> None:
    """The page's answer, and under it what is being played."""
    st.header(answer, anchor=False)
    if scenario:
        st.caption(describe(scenario))


def section(title: str) -> None:
    st.subheader(title, anchor=False)


def notice(messages: Sequence[str]) -> None:
    """Warnings that may quote a visitor's text, and so are never read as Markdown."""
    lines = list(messages[:MOST_NOTICES])
    if more := len(messages[MOST_NOTICES:]):
        lines.append(f"And {more} more.")
    paragraphs = "".join(f"<p>{escape(line)}</p>" for line in lines)
    st.html(f'<div class="notice" role="alert">{paragraphs}</div>')


def tiles(figures: Iterable[Headline]) -> None:
    items = "".join(
        f'<div class="tile {_ACCENTS.get(label, "")}"><dt>{escape(label)}</dt>'
        f"<dd>{escape(value)}<small>{escape(note)}</small></dd></div>"
        for label, value, note in figures
    )
    st.html(f'<dl class="tiles">{items}</dl>')


def chart(figure: Chart, key: str, alt: str) -> None:
    config = {
        "displaylogo": False,
        "modeBarButtonsToRemove": ["select2d", "lasso2d", "autoScale2d"],
    }
    st.plotly_chart(figure, key=key, alt=alt, config=config)


def table(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """A table whose first column names the rows."""
    head = "".join(f'<th scope="col">{escape(title)}</th>' for title in header)
    body = "".join(
        f"<tr>{_cell(name, 'th')}{''.join(_cell(cell, 'td') for cell in cells)}</tr>"
        for name, *cells in rows
    )
    st.html(
        '<div class="scroller" tabindex="0"><table class="figures">'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def shade(colour: str, strength: float) -> str:
    """A background that text stays readable on in either theme."""
    return translucent(COLOURS[colour], 0.55 * min(max(strength, 0), 1) ** 0.75)


def download_csv(label: str, name: str, frame: Callable[[], pd.DataFrame]) -> None:
    download(label, f"{name}.csv", lambda: frame().to_csv(index=False))


def download(label: str, name: str, text: Callable[[], str]) -> None:
    """A quiet button. The file is made only when it is asked for."""
    st.download_button(
        label,
        text,
        file_name=f"warsim-{name}",
        mime="text/csv" if name.endswith(".csv") else "application/json",
        key=f"download_{name}",
        on_click="ignore",
        type="tertiary",
        icon=":material/download:",
    )


def _cell(cell: Cell, tag: str) -> str:
    note = f"<small>{escape(cell.note)}</small>" if cell.note else ""
    shading = f' style="background: {cell.shade}"' if cell.shade else ""
    attributes = f'class="{cell.style}" colspan="{cell.span}"{shading}'
    return f"<{tag} {attributes}>{escape(cell.text)}{note}</{tag}>"

"""Writes a page as one HTML file, which opens offline and makes no request."""

from dataclasses import replace
from urllib.parse import quote

from markupsafe import Markup

from warsim._html.assets import STATIC, modules, plotly_script, stylesheet
from warsim._html.markup import as_json, joined, tag
from warsim._html.render import Renderer
from warsim._input.addresses import is_local
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._pages.catalogue import page_content, play_all
from warsim._pages.common.blocks import Sections
from warsim._words.numbers import counted
from warsim._words.sentences import describe

_OFFLINE = "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data: blob:; font-src data:"  # noqa: E501
# Not in <noscript>, which a preview that merely strips or blocks scripts would not show.
_NO_SCRIPTS = (
    "This preview shows the words and tables only. For the charts, save the file and open it in a "
    "web browser, or follow the link at the foot of the page."
)
_LOCAL_ADDRESS = "That address works only on a computer that is running warsim."
_START = """import { refresh } from "warsim/page";
document.getElementById("no-scripts").remove();
refresh();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh);"""


def saved_page(link: Link, base: str) -> str:
    """Play the link's games, and return its page as one HTML document.

    `base` is the URL of the server that the page links back to.
    """
    return page_file(link, page_content(link, play_all(link)), link.games, base)


def page_file(link: Link, sections: Sections, games: int, base: str) -> str:
    """Return these sections as one HTML document.

    `games` is the number played so far, which may be fewer than the link asks for.
    """
    renderer = Renderer(link, games, live=False, base=base)
    title = PAGES[link.page].title
    parts = (tag("div", renderer.blocks(own), data_section=name) for name, own in sections.items())
    head = joined(
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_OFFLINE),
        tag("title", f"{title} · warsim"),
        tag("style", Markup(stylesheet(STATIC / "saved.css"))),
    )
    body = joined(
        tag("header", tag("b", "♠ warsim"), title),
        tag("div", _NO_SCRIPTS, class_="notice", id="no-scripts"),
        tag("main", tag("div", *parts, data_page=link.page), class_="content"),
        _footer(replace(link, games=games), base),
        tag("script", Markup(plotly_script().read_text(encoding="utf-8"))),
        tag("script", Markup(as_json({"imports": _import_map()})), type="importmap"),
        tag("script", Markup(_START), type="module"),
    )
    page = tag("html", tag("head", head), tag("body", body), lang="en")
    return f"<!doctype html>{page}"


def _footer(link: Link, base: str) -> Markup:
    """Return the saved page's footer: its settings in words, and its link to the dashboard."""
    played = f"{counted(link.games, 'game')}, seed {link.seed}"
    run = f"Saved with these settings: {describe(link.scenario)} {played}."
    live = tag("a", link.url(base), href=link.url(base))
    caution = tag("p", _LOCAL_ADDRESS) if is_local(base) else ""
    return tag("footer", tag("p", run), tag("p", "To change the settings, open ", live), caution)


def _import_map() -> dict[str, str]:
    """Each script as an address that holds its own text."""
    return {
        f"warsim/{name}": f"data:text/javascript;charset=utf-8,{quote(text)}"
        for name, text in modules(STATIC / "page.js").items()
    }

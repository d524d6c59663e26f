"""The site's HTML files. They hold no numbers, so none can appear under the wrong link."""

from collections.abc import Mapping
from pathlib import Path

from markupsafe import Markup

from warsim._html.markup import as_json, joined, tag
from warsim._live.arrival import NEEDS_JAVASCRIPT, TOO_OLD, preview_tags
from warsim._live.frame import page_with_frame
from warsim._live.sidebar import presets
from warsim._live.visit import Visit
from website.links import STANDARD

STATIC = Path(__file__).with_name("static")

# By the names that boot.js and python.js give to what has gone wrong.
_TROUBLES = {
    "lost": "The download has stopped. Check your connection. warsim keeps trying.",
    "missing": "A file is missing from this site. If the site has just been updated, reloading "
    "the page will help. Otherwise, please tell whoever sent you the link.",
    "old": TOO_OLD,
    "nowasm": "This needs WebAssembly, which this browser lacks or has switched off.",
    "broken": "warsim could not start in this browser. Reloading the page may help.",
    "failed": "Something went wrong while the games were played. Your link is kept. Trying again…",
}
_STARTING = "warsim is downloading what it needs to play these games in your browser."
_STANDARD_GAME = "See this page for the standard game"
_KEPT = "Your change is kept, and will show then. The page below is from before it."
_NO_SLIDERS = "The sliders will appear with this link's games. Until then, you can pick a game."


def page_html(page: str, folder: str, program: Mapping[str, object], base: str | None) -> str:
    """The index.html of a folder. `base` is the site's public address, if that is known."""
    link, root = STANDARD.on(page), "../" if folder else "./"
    # What is shown until the first answer: the bar of pages, and the presets with none chosen.
    placeholders = {
        "page": page_with_frame(Visit(link), "", Markup(), is_embedded=False),
        "presets": Markup(str(presets(link)).replace(' aria-current="true"', "")),
        "sliders": tag("p", _NO_SLIDERS, class_="note"),
        "drawers": "",
    }
    slots = {
        name: tag("div", html, class_=f"content {name}-slot", data_slot=name)
        for name, html in placeholders.items()
    }
    head = joined(
        preview_tags(link, base or root),
        tag("link", rel="icon", href="data:,"),
        tag("style", Markup((STATIC / "boot.css").read_text("utf-8"))),
    )
    body = joined(
        tag(
            "aside",
            tag("b", "Change the rules"),
            tag("button", "Change the rules", data_sheet=True, aria_expanded="false"),
            tag("div", slots["presets"], slots["sliders"], slots["drawers"]),
        ),
        tag("main", slots["page"]),
        _status_panel(folder),
        tag("noscript", NEEDS_JAVASCRIPT),
        _script("too_old.js"),
        _script("boot.js", data_folder=folder, data_program=as_json(program)),
    )
    return _document(head, body, class_="booting unanswered")


def _status_panel(folder: str) -> Markup:
    """Every message about the start. The style sheets show those that apply."""
    troubles = (tag("p", text, data_trouble=name, hidden=True) for name, text in _TROUBLES.items())
    return tag(
        "section",
        tag("p", "Opening warsim…", id="opening"),
        tag("div", *troubles, tag("p", id="refusal", hidden=True), role="alert"),
        tag(
            "div",
            tag("label", _STARTING, tag("progress")),
            tag("p", id="progress-text"),
            tag("p", _KEPT, id="kept"),
            tag("p", id="typed"),
            id="starting",
        ),
        tag("p", tag("a", _STANDARD_GAME, data_folder=folder), id="standard"),
        id="status",
        aria_label="Status",
    )


def not_found_html() -> str:
    return _document(joined(tag("title", "warsim"), _script("stray.js")), Markup("Opening warsim…"))


def _script(name: str, **attributes: str) -> Markup:
    return tag("script", Markup((STATIC / name).read_text("utf-8")), **attributes)


def _document(head: Markup, body: Markup, **attributes: str) -> str:
    viewport = tag("meta", name="viewport", content="width=device-width, initial-scale=1")
    top = tag("head", tag("meta", charset="utf-8"), viewport, head)
    return f"<!doctype html>{tag('html', top, tag('body', body), lang='en', **attributes)}"

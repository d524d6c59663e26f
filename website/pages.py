"""The site's HTML. Each page holds its answer for the standard game, which is played here."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from markupsafe import Markup

from warsim._engine.game.scenario import PRESETS
from warsim._html.markup import as_json, joined, tag
from warsim._input.links import Link
from warsim._live.arrival import head, troubles
from website import host

STATIC = Path(__file__).with_name("static")
_STARTING = "Getting ready to play the games in your browser. The first visit takes longest."
_FAILED = "Something went wrong while the games were played. Your link is kept. Trying again…"


def page(
    name: str, up: str, base: str, files: Mapping[str, object], style: str, scripts: Iterable[str]
) -> str:
    """`up` leads from the page's folder to the site's, and `base` is its address, if known."""
    request = {"path": name, "query": "", "moves": [], "base": "", "isEmbedded": False}
    *_, last = filter(None, host.steps(json.dumps(request)))
    answer = json.loads(last)
    slots = {
        slot: tag("div", Markup(html), class_=f"content {slot}-slot", data_slot=slot)
        for slot, html in answer.pop("slots").items()
    }
    *needed, main = scripts
    return _document(
        joined(
            head(Link(PRESETS["fair"], page=name), base or up),
            _script("first.js"),
            tag("link", rel="icon", href="data:,"),
            tag("link", rel="stylesheet", href=up + style),
            *(tag("link", rel="modulepreload", href=up + script) for script in needed),
            tag("script", type="module", src=up + main),
        ),
        joined(
            tag(
                "aside",
                tag("b", "Change the rules"),
                tag("button", "Change the rules", data_sheet=True, aria_expanded="false"),
                tag("div", slots["presets"], slots["sliders"], slots["drawers"]),
            ),
            tag("main", slots["page"]),
            tag("label", _STARTING, tag("progress"), id="starting"),
            tag("p", tag("b", _FAILED), id="warsim-failed", role="alert", hidden=True),
            troubles(),
            tag(
                "script",
                Markup(as_json({"files": files, "answer": answer})),
                type="application/json",
                id="built",
            ),
        ),
        data_base=up,
    )


def not_found() -> str:
    return _document(joined(tag("title", "warsim"), _script("stray.js")), Markup("Opening warsim…"))


def _script(name: str) -> Markup:
    return tag("script", Markup((STATIC / name).read_text("utf-8")))


def _document(about: Markup, body: Markup, **attributes: str) -> str:
    viewport = tag("meta", name="viewport", content="width=device-width, initial-scale=1")
    top = tag("head", tag("meta", charset="utf-8"), viewport, about)
    return f"<!doctype html>{tag('html', top, tag('body', body), lang='en', **attributes)}"

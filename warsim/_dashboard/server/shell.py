"""The page that comes before any script: what a chat previews, and what an old browser is told."""

import re
from pathlib import Path
from urllib.parse import parse_qsl, quote

from markupsafe import Markup
from starlette.datastructures import URL
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from warsim._dashboard.server.site import path_in_site, plain_answer
from warsim._engine.game.scenario import rules_of
from warsim._html.markup import joined, tag
from warsim._input.addresses import find_page
from warsim._input.links import Link
from warsim._input.pages import HOME, PAGES
from warsim._input.repair import open_link
from warsim._words.names import game_name
from warsim._words.sentences import describe

BROWSERS = "Safari 17 (iOS 17), Chrome 114 or Firefox 125"

# Its front end finds the server by trying `_stcore/` below the page's own path too.
_STREAMLITS_OWN = re.compile(
    r"static/.*\.|(component|media|.*_stcore)/|favicon\.png$|manifest\.json$"
)
_PICTURE = Path(__file__).with_name("preview.png")
_START = Markup(Path(__file__).with_name("start.js").read_text("utf-8"))
_STYLE = "max-width: 36em; margin: 20vh auto; padding: 1em; font: 1.1rem/1.4 system-ui, sans-serif"


class Shell:
    """ASGI middleware. Any path leads to a page; one that names none gets a notice there."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = path_in_site(scope)
        is_page = path is not None and not _STREAMLITS_OWN.match(path)
        app = await self._respond(scope, receive, path or "") if is_page else self._app
        await app(scope, receive, send)

    async def _respond(self, scope: Scope, receive: Receive, path: str) -> Response:
        if path == _PICTURE.name:
            return FileResponse(_PICTURE)
        query, (page, fault) = scope["query_string"].decode("latin-1"), find_page(path)
        route = path.rstrip("/").rpartition("/")[2] if fault else "" if page == HOME else page
        if route != path:
            # Streamlit's scripts load only one level deep. A relative address suits any proxy.
            up = "../" * path.count("/") or "./"
            return RedirectResponse(f"{up}{quote(route, safe='=&')}?{query}".removesuffix("?"))
        front = {**scope, "path": scope["path"].removesuffix(path)}
        _, _, body = await plain_answer(self._app, front, receive)
        link, _ = open_link(page, parse_qsl(query))
        base = str(URL(scope=front).replace(query=""))
        return HTMLResponse(_dressed(body.decode(), link, base), 200, {"cache-control": "no-cache"})


def _dressed(html: str, link: Link, base: str) -> str:
    game = game_name(rules_of(link.scenario))
    rules = "" if link.page == "published" else describe(link.scenario)  # it plays its sources'
    title = PAGES[link.page].question.format(game)
    description = f"A computer plays the card game {game}. {rules}".strip()
    head = joined(
        tag("title", f"{title} · warsim"),
        tag("meta", name="description", content=description),
        tag("meta", property="og:title", content=title),
        tag("meta", property="og:description", content=description),
        tag("meta", property="og:type", content="website"),
        tag("meta", property="og:url", content=link.url(base)),
        tag("meta", property="og:image", content=base + _PICTURE.name),
        tag("meta", property="og:image:alt", content="Even game lengths tower over odd ones."),
        tag("meta", property="og:site_name", content="warsim"),
        tag("meta", name="color-scheme", content="light dark"),
        tag("script", _START),
    )
    words = joined(
        tag("h1", title, style="font: 600 1.7rem/1.2 Georgia, serif"),
        tag("p", description),
        tag(
            "p",
            f"This browser cannot run warsim, which needs {BROWSERS}, or newer.",
            **_told("old"),
        ),
        tag(
            "p",
            "A part of warsim did not arrive. Check your connection, and reload.",
            **_told("lost"),
        ),
        tag("noscript", "warsim needs JavaScript, which is switched off in this browser."),
    )
    # Streamlit draws over its root, and so takes these words away.
    root = tag("div", tag("main", words, style=_STYLE), id="root")
    body = re.sub(r"<noscript>.*</noscript>", "", html, flags=re.DOTALL)
    return body.replace("<title>Streamlit</title>", head).replace('<div id="root"></div>', root)


def _told(reason: str) -> dict[str, object]:
    return {"id": f"warsim-{reason}", "role": "alert", "hidden": True, "style": "font-weight: 600"}

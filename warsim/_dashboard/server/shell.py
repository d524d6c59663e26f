"""Serves Streamlit's `index.html` at every page's path, with that link's title and preview."""

import re
from urllib.parse import parse_qsl, quote

from starlette.datastructures import URL
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from warsim._dashboard.server.site import get_plain_response, path_in_site
from warsim._html.markup import tag
from warsim._input.addresses import find_page
from warsim._input.links import Link
from warsim._input.pages import HOME
from warsim._input.repair import open_link
from warsim._live.arrival import PREVIEW_PICTURE, head, preview, troubles

# Paths that Streamlit answers itself.
# Its front end finds the server by trying `_stcore/` below the page's own path too.
_STREAMLITS_OWN = re.compile(
    r"static/.*\.|(component|media|.*_stcore)/|favicon\.png$|manifest\.json$"
)
_STYLE = "max-width: 36em; margin: 20vh auto; padding: 1em; font: 1.1rem/1.4 system-ui, sans-serif"


class Shell:
    """ASGI middleware that answers any path with the dashboard, except Streamlit's own paths.

    If the path names no page, the dashboard says so in a notice.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = path_in_site(scope)
        is_page = path is not None and not _STREAMLITS_OWN.match(path)
        app = await self._respond(scope, receive, path or "") if is_page else self._app
        await app(scope, receive, send)

    async def _respond(self, scope: Scope, receive: Receive, path: str) -> Response:
        if path == PREVIEW_PICTURE.name:
            return FileResponse(PREVIEW_PICTURE)
        query, (page, fault) = scope["query_string"].decode("latin-1"), find_page(path)
        route = path.rstrip("/").rpartition("/")[2] if fault else "" if page == HOME else page
        if route != path:
            # Streamlit's scripts load only one level deep. A relative address suits any proxy.
            up = "../" * path.count("/") or "./"
            return RedirectResponse(f"{up}{quote(route, safe='=&')}?{query}".removesuffix("?"))
        front = {**scope, "path": scope["path"].removesuffix(path)}
        _, _, body = await get_plain_response(self._app, front, receive)
        link, _ = open_link(page, parse_qsl(query))
        base = str(URL(scope=front).replace(query=""))
        return HTMLResponse(
            _with_preview(body.decode(), link, base), 200, {"cache-control": "no-cache"}
        )


def _with_preview(html: str, link: Link, base: str) -> str:
    """Add the link's preview tags to `index.html`, and words to show until the scripts run."""
    title, description = preview(link)
    heading = tag("h1", title, style="font: 600 1.7rem/1.2 Georgia, serif")
    words = tag("main", heading, tag("p", description), troubles(), style=_STYLE)
    root = tag("div", words, id="root")  # Streamlit draws over it, and so takes these words away
    body = re.sub(r"<noscript>.*</noscript>", "", html, flags=re.DOTALL)
    body = body.replace("<title>Streamlit</title>", head(link, base))
    return body.replace('<div id="root"></div>', root)

"""Middleware that gzips each script and style sheet once, however many visitors ask for it.

Streamlit sends its own files uncompressed, and compresses a component's again for each request.
"""

import asyncio
import gzip
from hashlib import sha256

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from warsim._dashboard.server.site import get_plain_response, path_in_site

_HASHED_NAMES, _PLAIN_NAMES = "static/", "component/"
_COMPRESSIBLE = ("text/", "javascript", "json", "svg", "wasm", "ttf")


class CompressOnce:
    """ASGI middleware that adds gzip and ETags to static files, and keeps the gzipped bytes.

    Streamlit still finds each file, so all its checks on paths apply.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        # Keyed by content: made-up paths cannot fill it, and an edited file is never stale.
        self._compressed: dict[str, asyncio.Future[bytes]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = path_in_site(scope) or ""
        if path.startswith((_HASHED_NAMES, _PLAIN_NAMES)):
            response = await self._respond(scope, receive, path)
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _respond(self, scope: Scope, receive: Receive, path: str) -> Response:
        status, headers, body = await get_plain_response(self._app, scope, receive)
        headers["vary"] = "Accept-Encoding"
        if status != 200:  # this includes range requests, whose offsets are in the plain file
            return Response(body, status, headers)

        asked = Headers(scope=scope)
        digest = (await asyncio.to_thread(sha256, body)).hexdigest()[:32]
        headers["etag"] = f'W/"{digest}"'
        if path.startswith(_PLAIN_NAMES):
            headers["cache-control"] = "no-cache"  # keep it, but ask whether it has changed
        if digest in asked.get("if-none-match", ""):
            return Response(None, 304, headers)

        content_type = headers.get("content-type", "")
        if _accepts_gzip(asked) and any(kind in content_type for kind in _COMPRESSIBLE):
            headers["content-encoding"] = "gzip"
            del headers["accept-ranges"]
            body = await self._compress(digest, body)
        return Response(body, status, headers)

    async def _compress(self, digest: str, body: bytes) -> bytes:
        # A class arrives all at once, so later requests wait for the first one's work.
        if digest not in self._compressed:
            self._compressed[digest] = asyncio.create_task(asyncio.to_thread(gzip.compress, body))
        return await asyncio.shield(self._compressed[digest])


def _accepts_gzip(asked: Headers) -> bool:
    offers = asked.get("accept-encoding", "").lower().replace(" ", "").split(",")
    return any(offer.startswith("gzip") and offer.rstrip("0.") != "gzip;q=" for offer in offers)

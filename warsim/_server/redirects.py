"""Other spellings of a page's address, such as `/Win-Rates`, sent on to the page."""

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from warsim._input.addresses import find_page
from warsim._input.pages import HOME
from warsim._server.site import path_in_site


class RedirectToPage:
    """ASGI middleware. An unknown page is left to the dashboard, which says what is wrong."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if (path := path_in_site(scope)) and "/" not in path:
            page, notice = find_page(path)
            route = "" if page == HOME else page
            if notice is None and route != path:
                query = scope["query_string"].decode("latin-1")
                # A relative address stays right behind any proxy.
                app = RedirectResponse(f"./{route}?{query}".removesuffix("?"))
        await app(scope, receive, send)

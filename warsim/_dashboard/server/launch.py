"""Starts the dashboard's server, from a clone or from an installed package."""

import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware

from warsim._dashboard.server.compression import CompressOnce
from warsim._dashboard.server.shell import Shell

_PACKAGE = Path(__file__).parents[2]
OPEN_FILES = 10_240  # the most that a Mac grants


def run_server(host: str, port: int, on_start: Callable[[], None]) -> None:
    """Serve until Ctrl-C. `on_start` is called once the port is open."""

    @asynccontextmanager
    async def lifespan(_: st.App) -> AsyncIterator[None]:
        on_start()
        yield

    script = _dashboard_script()
    _stop_address_lookups()
    _allow_open_files()
    sys.argv = [str(script)]  # Streamlit looks for its config file beside the running script.
    middleware = [Middleware(Shell), Middleware(CompressOnce)]
    options = {
        "server.address": host,
        "server.port": port,
        # warsim opens the browser itself. A start that is not headless would also let Streamlit
        # rewrite files for coding agents in the user's home folder.
        "server.headless": True,
        "logger.hideWelcomeMessage": True,
    }
    with suppress(KeyboardInterrupt):
        st.App(script, lifespan=lifespan, middleware=middleware).run(config=options)


def _dashboard_script() -> Path:
    """Return the path of `app.py`."""
    # A wheel carries the scripts inside the package; a clone has them beside it.
    packaged = _PACKAGE / "_app" / "app.py"
    return packaged if packaged.exists() else _PACKAGE.parent / "app.py"


def _allow_open_files() -> None:
    """Raise the limit on open files. Each visitor needs four, and macOS allows 256 by default."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _stop_address_lookups() -> None:
    """Stop Streamlit from asking an outside service for this machine's IP address.

    It does that when a WebSocket's Origin differs from its Host, and no option turns it off.
    """
    with suppress(ImportError):
        from streamlit import net_util

        for lookup in ("get_external_ip", "get_internal_ip"):
            setattr(net_util, lookup, lambda: None)

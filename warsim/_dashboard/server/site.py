"""Helpers for the middleware: the dashboard's address, and Streamlit's own responses."""

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope

# Without these, Streamlit always answers with the whole plain file.
_CONDITIONS = (b"accept-encoding", b"if-none-match", b"if-modified-since")


def base_url(host: str) -> str:
    """Return the dashboard's URL for someone who reaches this machine as `host`."""
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}:{st.get_option('server.port')}{_prefix()}"


def path_in_site(scope: Scope) -> str | None:
    """Return a GET or HEAD request's path, relative to the dashboard, or None for any other."""
    if scope["type"] != "http" or scope["method"] not in ("GET", "HEAD"):
        return None
    path: str = scope["path"]
    root = f"{_prefix()}/"
    return path.removeprefix(root) if path.startswith(root) else None


async def get_plain_response(
    app: ASGIApp, scope: Scope, receive: Receive
) -> tuple[int, MutableHeaders, bytes]:
    """Call the app, and return the status, headers and whole uncompressed body of its response.

    A HEAD request gets a body too, which the server measures and then drops.
    """
    messages: list[Message] = []

    async def collect(message: Message) -> None:
        messages.append(message)

    plain = [(name, value) for name, value in scope["headers"] if name not in _CONDITIONS]
    await app({**scope, "method": "GET", "headers": plain}, receive, collect)
    start, *chunks = messages
    headers = MutableHeaders(raw=list(start["headers"]))
    del headers["content-length"]
    return start["status"], headers, b"".join(chunk.get("body", b"") for chunk in chunks)


def _prefix() -> str:
    """Return the path under which the dashboard is served, such as `/war`, or an empty string."""
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")

"""Where the dashboard is served, going by Streamlit's options once they are loaded."""

import streamlit as st
from starlette.types import Scope


def base_url(host: str) -> str:
    """The dashboard's address for someone who reaches this machine as `host`."""
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}:{st.get_option('server.port')}{_prefix()}"


def path_in_site(scope: Scope) -> str | None:
    """What a GET request asks for below the dashboard's address; None for anything else."""
    if scope["type"] != "http" or scope["method"] != "GET":
        return None
    path: str = scope["path"]
    root = f"{_prefix()}/"
    return path.removeprefix(root) if path.startswith(root) else None


def _prefix() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")

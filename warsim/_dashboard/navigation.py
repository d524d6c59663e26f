"""Streamlit's pages. It reads a new tab's address; after that, `history.js` keeps it."""

from contextlib import suppress
from threading import Event
from urllib.parse import unquote, urlsplit

import streamlit as st
from streamlit.errors import StreamlitAPIException
from streamlit.navigation.page import Page

from warsim._input.addresses import find_page
from warsim._input.pages import HOME, PAGES
from warsim._live.visit import Visit

pages_are_registered = Event()


def visit_from_address() -> Visit:
    """What the browser's address asks for."""
    # A misspelt path gets a page too, or Streamlit would show a dialog that names nothing.
    stray = unquote(urlsplit(st.context.url or "").path).rstrip("/").rpartition("/")[2]
    paths = dict.fromkeys([*PAGES, stray])
    scripts = [_root("_".join(PAGES))]  # Streamlit wants a name of its own for the root
    for path in filter(None, paths):
        with suppress(StreamlitAPIException):
            scripts.append(st.Page(f"pages/{find_page(path)[0]}.py", url_path=path))
    script = st.navigation(scripts, position="hidden")
    params = [(name, text) for name in st.query_params for text in st.query_params.get_all(name)]
    return Visit.opened(script.url_path, params)


def register_single_page() -> None:
    """Leave Streamlit one page, so that it matters not which the browser believes itself on."""
    st.navigation([_root("live")], position="hidden")


def register_pages_and_rerun() -> None:
    """Until it first sees `st.navigation`, Streamlit runs a file in `pages/` without `app.py`.

    It runs `app.py` as one of those pages too, under other ids, which would lose the first move.
    """
    visit_from_address()
    pages_are_registered.set()
    st.rerun()


def _root(name: str) -> Page:
    return st.Page(f"pages/{HOME}.py", url_path=name, default=True)

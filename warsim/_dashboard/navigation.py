"""Registers the pages with Streamlit, and reads a new tab's address.

After the first page, `history.js` manages the address instead.
"""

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
    """Register the pages, and return a new visit to the page and settings in the address."""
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
    """Register just one page, so that Streamlit accepts a request from any address."""
    st.navigation([_root("live")], position="hidden")


def register_pages_and_rerun() -> None:
    """Call `st.navigation` for the first time on this server, and rerun the script.

    Until Streamlit has seen that call, it runs a file in `pages/` without `app.py`. It also gives
    the elements of `app.py` other ids, which would lose the visitor's first move.
    """
    visit_from_address()
    pages_are_registered.set()
    st.rerun()


def _root(name: str) -> Page:
    """Return the default page, under this internal name."""
    return st.Page(f"pages/{HOME}.py", url_path=name, default=True)

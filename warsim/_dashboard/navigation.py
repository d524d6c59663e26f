"""Streamlit's pages. It reads a new tab's address; after that, `history.js` keeps it."""

from contextlib import suppress
from urllib.parse import unquote, urlsplit

import streamlit as st
from streamlit.errors import StreamlitAPIException
from streamlit.navigation.page import Page

from warsim._dashboard.visit import Visit
from warsim._input.addresses import find_page
from warsim._input.pages import HOME, PAGES
from warsim._input.repair import open_link


def opened_visit() -> tuple[Visit, Page]:
    """What the browser's address asks for, and that page's script."""
    # A misspelt path gets a page too, or Streamlit would show a dialog that names nothing.
    stray = unquote(urlsplit(st.context.url or "").path).rstrip("/").rpartition("/")[2]
    paths = dict.fromkeys([*PAGES, stray])
    scripts = [_default(HOME, "_".join(PAGES))]  # Streamlit wants a name of its own for the root
    for path in filter(None, paths):
        with suppress(StreamlitAPIException):
            scripts.append(st.Page(f"pages/{find_page(path)[0]}.py", url_path=path))
    script = st.navigation(scripts, position="hidden")
    page, fault = find_page(script.url_path)
    params = [(name, text) for name in st.query_params for text in st.query_params.get_all(name)]
    link, notices = open_link(page, params)
    visit = Visit()
    visit.open(link, [fault, *notices] if fault else notices)
    return visit, script


def script_of(page: str) -> Page:
    """As the only page, it is the one that runs, whichever the browser believes itself to be on."""
    return st.navigation([_default(page, "live")], position="hidden")


def _default(page: str, name: str) -> Page:
    return st.Page(f"pages/{page}.py", url_path=name, default=True)

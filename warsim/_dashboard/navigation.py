"""The pages, and the round trip between the visit and the address bar.

An address is read when it is opened, and on Back and Forward. At all other times it follows the
visit. Streamlit's `bind=` is not used: it drops a bad value without a word, and makes one history
entry for each setting that a preset changes.
"""

from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import streamlit as st
from streamlit.errors import StreamlitAPIException
from streamlit.navigation.page import Page
from streamlit.runtime.scriptrunner import get_script_run_ctx

from warsim._dashboard.session import Session
from warsim._input.addresses import find_page
from warsim._input.links import Link
from warsim._input.notices import Notice
from warsim._input.pages import HOME, PAGES
from warsim._input.repair import open_link


class Route(NamedTuple):
    """What the browser's address asks for."""

    script: Page
    link: Link
    notices: list[Notice]


def read_route() -> Route:
    pages = [_script(name) for name in PAGES]
    # A misspelt path gets a page too, or Streamlit would show a dialog that names nothing.
    stray = unquote(urlsplit(st.context.url or "").path).rstrip("/").rpartition("/")[2]
    if stray and (stray not in PAGES or stray == HOME):
        with suppress(StreamlitAPIException):
            pages.append(st.Page(f"pages/{find_page(stray)[0]}.py", url_path=stray))
    script = st.navigation(pages, position="hidden")
    page, fault = find_page(script.url_path)
    params = [(name, text) for name in st.query_params for text in st.query_params.get_all(name)]
    link, notices = open_link(page, params)
    return Route(script, link, [fault, *notices] if fault else notices)


def open_if_navigated(session: Session, route: Route) -> None:
    """Let the address set the visit, if the visitor has just opened it or gone Back or Forward."""
    address = route.link.url("")
    went_back = getattr(get_script_run_ctx(), "is_history_navigation", None)
    if went_back is None:  # Streamlit does not document that flag, and may drop it
        went_back = bool(session.addresses) and address not in session.addresses
    if went_back or not session.addresses:
        session.visit.open(route.link, route.notices)
    if went_back:
        session.is_new = False  # the widgets hold the address that was left, which is no move
    session.addresses = [address, session.visit.link().url("")]


def follow_visit(session: Session, route: Route) -> None:
    """Bring the address in line. One that means the same is left, so Back is never trapped."""
    link = session.visit.link()
    session.addresses[-1] = link.url("")
    if link.page != route.link.page:
        st.switch_page(_script(link.page), query_params=link.params())
    if link.params() != route.link.params():
        st.query_params.from_dict(link.params())


def _script(page: str) -> Page:
    # The home page's own name stays free, so that /length can open it too.
    path = "home" if page == HOME else page
    return st.Page(f"pages/{page}.py", title=PAGES[page].title, url_path=path, default=page == HOME)

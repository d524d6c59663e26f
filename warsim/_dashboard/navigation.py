"""The pages, the bar that leads to them, and the share control."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import streamlit as st
from streamlit.navigation.page import Page

from warsim._dashboard.visit import Visit
from warsim._input.links import Link
from warsim._input.pages import HOME, PAGES
from warsim._words.numbers import counted

_HANDED_OVER = "handed_over"


def choose_page() -> tuple[str, Page]:
    """The name and the script of the page that the address asks for."""
    pages = [
        st.Page(f"pages/{name}.py", title=page.title, url_path=name, default=name == HOME)
        for name, page in PAGES.items()
    ]
    script = st.navigation(pages, position="hidden")
    return script.url_path or HOME, script


def run_page(script: Page, visit: Visit) -> None:
    st.session_state[_HANDED_OVER] = visit
    script.run()


def current_visit() -> Visit:
    """The visit that `app.py` hands to a page."""
    visit: Visit | None = st.session_state.pop(_HANDED_OVER, None)
    if visit is None:
        # Until it first sees `st.navigation`, Streamlit runs a file in `pages/` without `app.py`.
        choose_page()
        st.rerun()
    return visit


def page_links(visit: Visit) -> None:
    """Streamlit's own bar would drop the settings from the address; these links carry them."""
    for name, page in PAGES.items():
        with st.container(key="here" if name == visit.page else None, width="content"):
            st.page_link(
                f"pages/{name}.py", label=page.title, query_params=visit.link(name).params()
            )


def go_to(visit: Visit, page: str) -> None:
    st.switch_page(f"pages/{page}.py", query_params=visit.link(page).params())


def share_control(link: Link, *, paused: bool) -> None:
    address = urlsplit(st.context.url or "http://localhost:8501")
    root = address.path.rstrip("/").removesuffix(f"/{link.page}")
    base = f"{address.scheme}://{address.netloc}{root}"
    with st.popover("Share", icon=":material/link:", key="share"):
        st.markdown("This link shows the same numbers to whoever opens it.")
        st.code(link.url(base), language=None, wrap_lines=True)
        if paused:
            st.caption(f"The page is paused, so the link holds its {counted(link.games, 'game')}.")
        if _is_local(address.hostname or ""):
            st.warning(
                "This is a localhost link: others cannot open it, unless they run warsim too.",
                icon=":material/computer:",
            )


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")

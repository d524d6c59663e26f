"""What stands around every page: the bar of pages, notices, and the line at its foot."""

from markupsafe import Markup

from warsim._dashboard.visit import Visit
from warsim._html.buttons import go_button, move_button
from warsim._html.markup import joined, tag
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._pages.common.blocks import Go

MOST_NOTICES = 8
_IN_FOOTER = "published"


def framed(visit: Visit, status: str, page: Markup, *, is_embedded: bool) -> Markup:
    link = visit.link
    if is_embedded:
        foot = tag("a", "Open the full view in warsim ↗", data_path=link.url("."), target="_blank")
    else:
        foot = go_button(Go("Checked against published results", _IN_FOOTER), link, "")
    return joined(
        "" if is_embedded else _bar(link),
        tag("div", _notices(visit.notices), role="alert"),
        tag("div", status, class_="status"),
        page,
        tag("p", foot, class_="note foot"),
    )


def _bar(link: Link) -> Markup:
    """In a narrow window the row of pages becomes a menu."""
    tabs = (
        go_button(Go(page.title, name, chosen=name == link.page), link, "tab")
        for name, page in PAGES.items()
        if name != _IN_FOOTER
    )
    return tag(
        "div",
        tag("b", "♠ warsim"),
        tag("button", PAGES[link.page].title, popovertarget="pages", title="Pages"),
        tag("nav", *tabs, id="pages", popover="auto", aria_label="Pages"),
        tag("button", "Share", data_share=True),
        class_="bar",
    )


def _notices(notices: list[str]) -> str:
    """They may quote a visitor's text, so they are never read as markup."""
    if not notices:
        return ""
    lines = notices[:MOST_NOTICES]
    if more := len(notices) - len(lines):
        lines.append(f"And {more} more.")
    close = move_button("✕", {"dismiss": True}, class_="quiet close", aria_label="Dismiss")
    return tag("div", close, *(tag("p", line) for line in lines), class_="notice floating")

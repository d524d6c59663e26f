"""The parts around every page: the bar of pages, notices, and the sidebar's buttons."""

from markupsafe import Markup

from warsim._content.blocks import Go
from warsim._dashboard.deck_editor import deck_editor
from warsim._dashboard.feed import parts
from warsim._dashboard.visit import Visit
from warsim._engine.game.scenario import PRESETS, rules_of
from warsim._html.buttons import go_button, move_button
from warsim._html.markup import tag
from warsim._input.links import PRESET_OPTIONS, Link
from warsim._input.pages import PAGES

MOST_NOTICES = 8


def frame_parts(visit: Visit) -> Markup:
    link = visit.link()
    full_view = tag("a", "Open the full view in warsim ↗", data_path=_path(link), target="_blank")
    return parts(
        {
            "bar": _bar(link),
            "notices": _notices(visit.notices),
            "presets": _presets(link),
            "typed cards": _way_back_to_sliders(visit),
            "deck": deck_editor(visit),
            "full view": tag("p", full_view, class_="note"),
        }
    )


def _path(link: Link) -> str:
    return link.url("").removeprefix("/") or "./"


def _bar(link: Link) -> Markup:
    tabs = [Go(page.title, name, chosen=name == link.page) for name, page in PAGES.items()]
    pages = tag("nav", *(go_button(tab, link, "tab") for tab in tabs), aria_label="Pages")
    return tag("div", pages, tag("button", "Share", data_share=True), class_="bar")


def _notices(notices: list[str]) -> str:
    """They may quote a visitor's text, so they are never read as markup."""
    if not notices:
        return ""
    lines = notices[:MOST_NOTICES]
    if more := len(notices) - len(lines):
        lines.append(f"And {more} more.")
    close = move_button("✕", {"dismiss": True}, class_="quiet close", aria_label="Dismiss")
    return tag("div", close, *(tag("p", line) for line in lines), class_="notice", role="alert")


def _presets(link: Link) -> Markup:
    rules = rules_of(link.scenario)
    presets = [
        Go(option.label, scenario=PRESETS[name], chosen=rules_of(PRESETS[name]) == rules)
        for name, option in PRESET_OPTIONS.items()
    ]
    return tag("div", *(go_button(preset, link) for preset in presets), class_="row presets")


def _way_back_to_sliders(visit: Visit) -> str:
    if visit.scenario.a_hand:
        return move_button("Clear the typed hands", {"set": {"a_hand": "none", "b_hand": "none"}})
    if visit.scenario.deck:
        return move_button("Put my own deck away", {"deck": {"change": "standard"}})
    return ""

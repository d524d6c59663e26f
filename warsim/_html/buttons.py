"""Buttons that change the view. Each carries its move, which the page's script sends."""

from dataclasses import replace
from urllib.parse import urlencode

from markupsafe import Markup

from warsim._html.markup import as_json, tag
from warsim._input.links import Link
from warsim._input.parsing import write_value
from warsim._pages.common.blocks import Go


def move_button(label: str, move: dict[str, object], **attributes: object) -> Markup:
    return tag("button", label, data_move=as_json(move), **attributes)


def go_button(go: Go, link: Link, style: str = "button") -> Markup:
    """A real link, for a new tab. A click sends only what differs, so it undoes no other move."""
    move: dict[str, object] = {"page": go.page} if go.page else {}
    if go.scenario:
        move["load"] = urlencode(Link(go.scenario).params())
    if go.view:
        move["set"] = {name: write_value(value) for name, value in go.view.items()}
    return tag(
        "a",
        go.label,
        class_=f"{style} primary" if go.primary else style,
        aria_current=go.chosen and "true",
        data_path=_target(go, link).url("").removeprefix("/") or "./",
        data_move=as_json(move),
        data_follow=go.follows_run and go.label,
    )


def go_link(go: Go, link: Link, base: str) -> Markup:
    """For a saved page, which has no server to send a move to."""
    return tag("a", go.label, class_="button", href=_target(go, link).url(base))


def _target(go: Go, link: Link) -> Link:
    there = link.on(go.page or link.page)
    return replace(there, scenario=go.scenario or link.scenario, view={**there.view, **go.view})

"""Buttons that change the view, and the forms for pins. Each carries the move that it makes."""

from dataclasses import replace
from urllib.parse import urlencode

from markupsafe import Markup

from warsim._html.markup import as_json, tag
from warsim._input.addresses import is_local
from warsim._input.links import Link, Pin
from warsim._input.parsing import write_value
from warsim._input.pins import LONGEST_NAME, MOST_PINS, pin_key
from warsim._pages.common.blocks import Go, PinRow, Pins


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
    label = f"{go.label} (if warsim is running on this computer)" if is_local(base) else go.label
    return tag("a", label, class_="button", href=_target(go, link).url(base))


def _target(go: Go, link: Link) -> Link:
    there = link.on(go.page or link.page)
    return replace(there, scenario=go.scenario or link.scenario, view={**there.view, **go.view})


def pin_forms(pins: Pins, link: Link) -> Markup:
    """Each edit names its pin, so that edits can follow in any order."""
    forms = [_form(row, link) for row in pins.rows]
    if len(forms) < MOST_PINS and not any(row.load.chosen for row in pins.rows):
        forms.append(new_pin_form())
    return tag("div", *forms, class_="pins", role="group", aria_label="Pinned games")


def new_pin_form(label: str = "Pin this game") -> Markup:
    name = _name_box(None, "A name (optional)", "Name for this game")
    pin = tag("button", label, class_="primary")
    return tag("form", name, pin, class_="row", data_move=as_json({"pins": {}}))


def _form(row: PinRow, link: Link) -> Markup:
    return tag(
        "form",
        _name_box(row.pin, row.label, f"Name of {row.label}"),
        tag("button", "Rename"),
        go_button(row.load, link),
        move_button("Remove", {"pins": {"remove": pin_key(link, row.pin)}}, type="button"),
        class_="row",
        aria_label=row.label,
        data_move=as_json({"pins": {"rename": pin_key(link, row.pin)}}),
    )


def _name_box(pin: Pin | None, placeholder: str, label: str) -> Markup:
    """The key keeps half-typed text from passing to another pin when the rows move up."""
    return tag(
        "input",
        name="name",
        value=pin and pin.name,
        data_key=pin and Pin(pin.scenario).text,
        placeholder=placeholder,
        maxlength=LONGEST_NAME,
        autocomplete="off",
        aria_label=label,
    )

"""HTML for the buttons that change the view, and for the forms that edit pinned games.

Each holds the move that it makes, as JSON in `data-move`.
"""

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
    """Return a button that sends this move when it is clicked."""
    return tag("button", label, data_move=as_json(move), **attributes)


def go_button(go: Go, link: Link, style: str = "button") -> Markup:
    """Return a `Go` as a link that sends a move when clicked, and can also open in a new tab.

    The move holds only what the button changes, so it undoes no other move.
    """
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
    """Return a `Go` as an ordinary link to the server at `base`, for use in a saved page."""
    label = f"{go.label} (if warsim is running on this computer)" if is_local(base) else go.label
    return tag("a", label, class_="button", href=_target(go, link).url(base))


def _target(go: Go, link: Link) -> Link:
    """Return the link that a `Go` leads to from this one."""
    there = link.on(go.page or link.page)
    return replace(there, scenario=go.scenario or link.scenario, view={**there.view, **go.view})


def pin_forms(pins: Pins, link: Link) -> Markup:
    """Return a form for each pinned game, and one to pin the current game if it can be.

    Each edit names its pin, so edits can be applied in any order.
    """
    forms = [_form(row, link) for row in pins.rows]
    if len(forms) < MOST_PINS and not any(row.load.chosen for row in pins.rows):
        forms.append(new_pin_form())
    return tag("div", *forms, class_="pins", role="group", aria_label="Pinned games")


def new_pin_form(label: str = "Pin this game") -> Markup:
    """Return the form that pins the current game under a name."""
    name = _name_box(None, "A name (optional)", "Name for this game")
    pin = tag("button", label, class_="primary")
    return tag("form", name, pin, class_="row", data_move=as_json({"pins": {}}))


def _form(row: PinRow, link: Link) -> Markup:
    """Return one pinned game's form, to rename, load or remove it."""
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
    """Return the text box for a pin's name.

    Its `data-key` keeps half-typed text from passing to another pin when the rows move up.
    """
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

"""The list of pinned games. Each edit names its pin, so that edits can follow in any order."""

from markupsafe import Markup

from warsim._content.blocks import PinRow, Pins
from warsim._html.buttons import go_button, move_button
from warsim._html.markup import as_json, tag
from warsim._input.links import Link
from warsim._input.pins import LONGEST_NAME


def pin_forms(pins: Pins, link: Link) -> Markup:
    forms = (_form(row, link) for row in pins.rows)
    return tag("div", *forms, class_="pins", role="group", aria_label="Pinned games")


def _form(row: PinRow, link: Link) -> Markup:
    name = tag(
        "input",
        name="name",
        value=row.pin.name,
        placeholder=row.label,
        maxlength=LONGEST_NAME,
        autocomplete="off",
        aria_label=f"Name of {row.label}",
    )
    return tag(
        "form",
        name,
        tag("button", "Rename"),
        go_button(row.load, link),
        move_button("Remove", {"pins": {"remove": row.pin.text}}, type="button"),
        class_="row",
        aria_label=row.label,
        data_move=as_json({"pins": {"rename": row.pin.text}}),
    )

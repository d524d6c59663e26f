"""The list of pinned games. Each edit names its pin, so that edits can follow in any order."""

from markupsafe import Markup

from warsim._html.buttons import go_button, move_button
from warsim._html.markup import as_json, tag
from warsim._input.links import Link, Pin
from warsim._input.pins import LONGEST_NAME, MOST_PINS
from warsim._pages.common.blocks import PinRow, Pins


def pin_forms(pins: Pins, link: Link) -> Markup:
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
        move_button("Remove", {"pins": {"remove": row.pin.text}}, type="button"),
        class_="row",
        aria_label=row.label,
        data_move=as_json({"pins": {"rename": row.pin.text}}),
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

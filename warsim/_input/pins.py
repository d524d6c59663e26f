"""Read and edit a link's pinned games. Each is a nested query: `pin=jokers%3D2%26name%3DGran`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import parse_qsl

from warsim._engine.game.settings import SETTINGS, by_name
from warsim._errors import SettingError, refusal, refuse_long_text
from warsim._input.addresses import Params
from warsim._input.links import PIN, PRESET, Link, Pin, build_scenario, read_strictly
from warsim._input.parsing import plain_name

MOST_PINS = 5
LONGEST_NAME = 40

# Besides white space: control characters, and what an SVG file or UTF-8 cannot hold.
_GAPS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]+")
_FULL = f"{MOST_PINS} games are pinned already. Remove one on the Compare page."


def split_off_pins(params: Params) -> tuple[Params, tuple[Pin, ...], list[SettingError]]:
    """Split parameters into those that are not pins, the good pins, and errors for bad pins."""
    others, pins, errors = [], list[Pin](), []
    for name, text in params:
        if plain_name(name) != PIN:
            others.append((name, text))
            continue
        try:
            if (pin := _read_pin(text)) not in pins and len(pins) == MOST_PINS:
                raise SettingError(_FULL)
        except SettingError as error:
            errors.append(refusal(PIN, text, str(error)))
        else:
            pins += [] if pin in pins else [pin]
    return others, tuple(pins), errors


def edit_pins(link: Link, edit: Mapping[str, str]) -> Link:
    """Pin the link's game, or `remove` or `rename` the pin with that key. `name` is optional.

    An edit names one pin and not the whole list, so a quick second click cannot undo the first.
    """
    name = _clean_name(edit.get("name", ""))
    if "remove" in edit:
        pins = [pin for pin in link.pins if pin_key(link, pin) != edit["remove"]]
    elif "rename" in edit:
        key = edit["rename"]
        pins = [Pin(p.scenario, name) if pin_key(link, p) == key else p for p in link.pins]
    elif is_pinned(link):
        pins = [
            Pin(p.scenario, name or p.name) if p.scenario == link.scenario else p for p in link.pins
        ]
    elif len(link.pins) == MOST_PINS:
        raise SettingError(_FULL)
    else:
        pins = [*link.pins, Pin(link.scenario, name)]
    return replace(link, pins=tuple(dict.fromkeys(pins)))


def pin_key(link: Link, pin: Pin) -> str:
    """Return the key by which an edit refers to a pin. Renaming the pin does not change it."""
    twins = [other for other in link.pins if other.scenario == pin.scenario]
    return f"{Pin(pin.scenario).text} {twins.index(pin) + 1}/{len(twins)}"


def is_pinned(link: Link) -> bool:
    """Whether the link's own scenario is among its pins."""
    return any(pin.scenario == link.scenario for pin in link.pins)


def _read_pin(text: str) -> Pin:
    refuse_long_text(PIN, text)
    params = parse_qsl(text.strip().removeprefix("?"), keep_blank_values=True)
    names = {_clean_name(value) for name, value in params if plain_name(name) == "name"}
    if len(names) > 1:
        raise SettingError("it has two names. Give one.")
    settings = [(name, value) for name, value in params if plain_name(name) != "name"]
    return Pin(build_scenario(read_strictly(settings, by_name(PRESET) | SETTINGS)), *names)


def _clean_name(text: str) -> str:
    if len(name := _GAPS.sub(" ", text).strip()) > LONGEST_NAME:
        raise refusal("name", name, f"a pin's name has at most {LONGEST_NAME} characters.")
    return name

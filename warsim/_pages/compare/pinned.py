"""Pinned games beside the present one, and the list in which they are looked after."""

from collections.abc import Iterator, Sequence
from itertools import count
from textwrap import shorten

from warsim._engine.game.scenario import PRESETS, Scenario, changes, rules_of
from warsim._input.links import PRESET_OPTIONS, Link, Pin
from warsim._input.pins import LONGEST_NAME
from warsim._pages.common.blocks import Block, Go, Heading, PinRow, Pins
from warsim._pages.common.page import view_of
from warsim._pages.common.variants import Variant
from warsim._words.names import setting_phrase
from warsim._words.sentences import describe_apart


def pinned_games(link: Link) -> list[Variant]:
    """The pins in order, and then the present game unless it is one of them."""
    pins = list(link.pins)
    if all(rules_of(pin.scenario) != rules_of(link.scenario) for pin in pins):
        pins.append(Pin(link.scenario))
    family = [pin.scenario for pin in pins]
    labels = _numbered_apart([pin.name or _label(pin.scenario, family) for pin in pins])
    return [
        Variant(label, scenario, help=describe_apart(scenario, family))
        for label, scenario in zip(labels, family, strict=True)
    ]


def pin_list(link: Link) -> list[Block]:
    if view_of(link)["vary"] != "pinned":
        return []
    rows = [
        PinRow(
            pin, game.label, Go("Load", scenario=pin.scenario, chosen=game.plays_as(link.scenario))
        )
        for pin, game in zip(link.pins, pinned_games(link), strict=False)
    ]
    return [Heading("Pinned games"), Pins(rows)] if rows else [Pins(rows)]


def _label(scenario: Scenario, family: Sequence[Scenario]) -> str:
    """A preset's name, or else the changes to standard War that the others do not all share."""
    for name, preset in PRESETS.items():
        if rules_of(preset) == rules_of(scenario):
            return "Standard War" if name == "fair" else PRESET_OPTIONS[name].label
    own = changes(scenario)
    apart = {k: v for k, v in own.items() if any(getattr(other, k) != v for other in family)}
    phrases = (setting_phrase(scenario, name, value) for name, value in (apart or own).items())
    label = shorten(", ".join(dict.fromkeys(phrases)), LONGEST_NAME, placeholder="…")
    return label[0].upper() + label[1:]


def _numbered_apart(labels: Sequence[str]) -> list[str]:
    """A label that is taken gets a number."""
    taken: list[str] = []
    for label in labels:
        taken.append(next(option for option in _options(label) if option not in taken))
    return taken


def _options(label: str) -> Iterator[str]:
    yield label
    yield from (f"{label} ({number})" for number in count(2))

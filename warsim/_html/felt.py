"""Cards on a table."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from markupsafe import Markup

from warsim._html.markup import joined, sentence, tag
from warsim._pages.common.blocks import Face, Felt, Seat

_SIDES = {"up": "face up", "down": "face down", "kept": "still in the hand"}


def felt(block: Felt) -> Markup:
    seats = tag("div", *map(_seat, block.seats), class_="seats")
    return tag("div", tag("p", sentence(block.text)), seats, class_="felt")


def with_drawn_cards(player: Mapping[str, Any]) -> dict[str, Any]:
    """A player's data, with each round's cards as HTML, so that its script need not draw them."""

    def drawn(seat: Mapping[str, Any]) -> dict[str, Any]:
        return {**seat, "laid": _cards(seat.get("laid", ()))}

    turns = [{**turn, "seats": list(map(drawn, turn["seats"]))} for turn in player["turns"]]
    return {**player, "turns": turns}


def _seat(seat: Seat) -> Markup:
    name = tag("div", seat.name, tag("small", seat.note), class_="name")
    laid = tag("div", _cards(seat.cards), class_="laid")
    return tag("div", name, laid, class_="seat won" if seat.won else "seat")


def _cards(faces: Iterable[Face]) -> Markup:
    return joined(*map(_card, faces))


@cache
def _card(face: Face) -> Markup:
    """Suits play no part in War, so a card shows its rank alone."""
    mark = "★" if face.name == "joker" else face.name
    return tag(
        "b", mark, class_=f"card {face.side}", title=f"{face.name or 'A card'}, {_SIDES[face.side]}"
    )

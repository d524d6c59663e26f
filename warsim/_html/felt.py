"""Render a card table (the felt) and the cards on it as HTML."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from markupsafe import Markup

from warsim._html.markup import joined, sentence, tag
from warsim._pages.common.blocks import Face, Felt, Seat

_SUITS = "♠♥♣♦"
_SIDES = {"up": "face up", "down": "face down", "kept": "still in the hand"}


def felt(block: Felt) -> Markup:
    seats = tag("div", *map(_seat, block.seats), class_="seats")
    return tag("div", tag("p", sentence(block.text)), seats, class_="felt")


def with_drawn_cards(player: Mapping[str, Any]) -> dict[str, Any]:
    """Return the replay player's data with each seat's laid cards rendered as HTML."""

    def drawn(seat: Mapping[str, Any]) -> dict[str, Any]:
        return {**seat, "laid": _cards(seat.get("laid", ()))}

    rounds = [{**round_, "seats": list(map(drawn, round_["seats"]))} for round_ in player["rounds"]]
    return {**player, "rounds": rounds}


def _seat(seat: Seat) -> Markup:
    name = tag("div", tag("b", seat.name, translate="no"), tag("small", seat.note), class_="name")
    laid = tag("div", _cards(seat.cards), class_="laid", translate="no")
    colour = f"--seat: var(--{seat.name.lower()})"
    return tag("div", laid, name, class_="seat won" if seat.won else "seat", style=colour)


def _cards(faces: Iterable[Face]) -> Markup:
    return joined(*map(_card, faces))


@cache
def _card(face: Face) -> Markup:
    mark, suit = ("", "★") if face.name == "joker" else (face.name, _SUITS[face.suit])
    title = f"{face.name or 'A card'}, {_SIDES[face.side]}"
    return tag("b", mark, class_=f"card {face.side}", data_suit=face.name and suit, title=title)

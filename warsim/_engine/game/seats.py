"""The seats at the table, and the ways in which a game can turn out."""

from typing import Literal, get_args

Side = Literal["a", "b", "c", "d", "e", "f", "g", "h"]
Outcome = Literal[Side, "draw", "cycle", "unfinished"]

SEATS: tuple[Side, ...] = get_args(Side)

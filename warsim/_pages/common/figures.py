"""Estimates as tiles and cells."""

from warsim._engine.results.estimate import Estimate
from warsim._pages.common.blocks import Cell, Tile
from warsim._words.numbers import DASH, number, number_range, percent, percent_range

RANGES = "The range under a figure shows how far off it could be by luck (its 95% interval)."
WHISKERS = "Thin lines show how far off a figure could be by luck (its 95% interval)."


def share_tile(label: str, share: Estimate | None, colour: str = "") -> Tile:
    return Tile(label, percent(share), percent_range(share), colour)


def number_tile(label: str, estimate: Estimate | None) -> Tile:
    return Tile(label, number(estimate), number_range(estimate))


def share_cell(share: Estimate | None) -> Cell:
    return Cell(percent(share), percent_range(share))


def number_cell(estimate: Estimate | None) -> Cell:
    return Cell(number(estimate), number_range(estimate))


def problem_cell(problem: str, span: int = 1) -> Cell:
    """A dash, and why there is no figure."""
    return Cell(DASH, problem, span=span, wraps=True)

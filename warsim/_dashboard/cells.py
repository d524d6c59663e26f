"""Figures of a result as table cells."""

from warsim._dashboard.display import Cell
from warsim._engine.estimate import Estimate
from warsim._words.numbers import DASH, number, number_range, percent, percent_range


def share_cell(share: Estimate | None) -> Cell:
    return Cell(percent(share), percent_range(share))


def number_cell(estimate: Estimate | None) -> Cell:
    return Cell(number(estimate), number_range(estimate))


def reason_cell(reason: str, span: int = 1) -> Cell:
    """A dash, and why there is no figure."""
    return Cell(DASH, reason, style="reason", span=span)

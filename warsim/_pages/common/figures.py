"""Figures as tiles and cells."""

from collections.abc import Collection, Mapping

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._figures.table import Figure, in_minutes
from warsim._pages.common.blocks import Cell, Note, Tile
from warsim._words.coverage import Labelled, left_out
from warsim._words.numbers import DASH, percent
from warsim._words.summary import with_range

RANGES = "The range under a figure shows how far off it could be by luck (its 95% interval)."
# The smallest share of games that gets a note. A rarer kind would only clutter the page.
WORTH_A_MENTION = 0.005


def figure_tile(figure: Figure, run: Run, label: str = "", colour: str = "") -> Tile:
    return Tile(label or figure.label, *with_range(figure.shown(run), figure.unit), colour)


def share_tile(label: str, share: Estimate | None, colour: str = "") -> Tile:
    """A tile for a share that is not in the table of figures."""
    return Tile(label, *with_range(share, "share"), colour)


def figure_cell(figure: Figure, run: Run, *notes: str, seconds: float | None = None) -> Cell:
    """A cell with a figure, its interval, the share of games that it counts, and any `notes`.

    With the `seconds` per round, lengths are given in minutes.
    """
    estimate, games = figure.shown(run), figure.counts.games(run)
    if seconds and figure.unit == "rounds":
        estimate = in_minutes(estimate, seconds)
    text, interval = with_range(estimate, figure.unit)
    is_partial = 0 < games <= (1 - WORTH_A_MENTION) * run.games
    basis = f"in {percent(run.share(games, run.games))} of games" if is_partial else ""
    return Cell(text, "\n".join(filter(None, [interval, basis, *notes])))


def left_out_note(figures: Mapping[str, Labelled], runs: Collection[Run]) -> list[Note]:
    return [Note(" ".join(sentences))] if (sentences := left_out(figures, runs)) else []


def problem_cell(problem: str, span: int = 1) -> Cell:
    """A cell with a dash, and the reason why there is no figure."""
    return Cell(DASH, problem, span=span, wraps=True)

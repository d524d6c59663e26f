"""How often is there a war? A section of the Game length page."""

from warsim._engine.results.run import Run
from warsim._figures.table import WARS_PER_GAME
from warsim._pages.common.blocks import Block, Cell, File, Heading, Note, Prose, Table
from warsim._pages.common.figures import left_out_note
from warsim._pages.common.files import csv_file
from warsim._words.numbers import roughly

_KINDS = {1: "One tie", 2: "Two ties in a row", 3: "Three or more"}


def wars_section(run: Run) -> list[Block]:
    heading = Heading("How often is there a war?")
    if not (by_depth := _by_depth(run)):
        return [heading, Prose("No game that ended had a war.")]
    deepest = max(_KINDS)
    shown = {depth: wars for depth, wars in by_depth.items() if depth < deepest}
    if deep := sum(wars for depth, wars in by_depth.items() if depth >= deepest):
        shown[deepest] = deep

    def row(depth: int, wars: int) -> list[Cell]:
        rates = _rates(run, wars)
        per_game, one_in = roughly(rates["per_game"], wars), roughly(rates["one_in"], wars)
        return [Cell(_KINDS[depth]), Cell(per_game), Cell(f"1 in {one_in}")]

    header = ["A round with", "Times per game", "Share of rounds"]
    table = Table(header, [row(depth, wars) for depth, wars in shown.items()])
    record = [Note(f"The record here is {max(by_depth)} ties in a row.")] if deep else []
    return [heading, table, *record, *left_out_note({"This table": WARS_PER_GAME}, [run])]


def wars_files(run: Run) -> list[File]:
    rows = [{"depth": depth, **_rates(run, wars)} for depth, wars in _by_depth(run).items()]
    return [csv_file("Wars", "wars", lambda: rows)] if rows else []


def _by_depth(run: Run) -> dict[int, int]:
    """The number of wars by how many ties in a row they had, for the depths that occurred."""
    return {depth: wars for depth, wars in run.wars_by_depth.items() if wars}


def _rates(run: Run, wars: int) -> dict[str, float]:
    """The columns of `wars.csv`: wars in all, per game, and as one round in how many."""
    return {"wars": wars, "per_game": wars / run.ended, "one_in": run.lengths.rounds / wars}

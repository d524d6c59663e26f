"""How often is there a war? A section of the Game length page."""

from warsim._engine.results.run import Run
from warsim._figures.table import WARS_PER_GAME
from warsim._pages.common.blocks import Block, Cell, Heading, Note, Prose, Table
from warsim._pages.common.figures import left_out_note
from warsim._pages.common.files import csv_file
from warsim._words.numbers import roughly

_KINDS = {1: "One tie", 2: "Two ties in a row", 3: "Three or more"}


def wars_section(run: Run) -> list[Block]:
    heading = Heading("How often is there a war?")
    by_depth = {depth: wars for depth, wars in run.wars_by_depth.items() if wars}
    if not by_depth:
        return [heading, Prose("No game that ended had a war.")]
    deepest = max(_KINDS)
    shown = {depth: wars for depth, wars in by_depth.items() if depth < deepest}
    if deep := sum(wars for depth, wars in by_depth.items() if depth >= deepest):
        shown[deepest] = deep

    def figures(wars: int) -> dict[str, float]:
        return {"wars": wars, "per_game": wars / run.ended, "one_in": run.lengths.rounds / wars}

    def row(depth: int, wars: int) -> list[Cell]:
        _, per_game, one_in = (roughly(figure, wars) for figure in figures(wars).values())
        return [Cell(_KINDS[depth]), Cell(per_game), Cell(f"1 in {one_in}"), Cell(f"{wars:,}")]

    def csv_rows() -> list[dict[str, float]]:
        return [{"depth": depth, **figures(wars)} for depth, wars in by_depth.items()]

    header = ["A round with", "Times per game", "Share of rounds", "Times seen"]
    rows = [row(depth, wars) for depth, wars in shown.items()]
    record = [Note(f"The record here is {max(by_depth)} ties in a row.")] if deep else []
    table = Table(header, rows, csv_file("Wars", "wars", csv_rows))
    return [heading, *record, *left_out_note({"This table": WARS_PER_GAME}, [run]), table]

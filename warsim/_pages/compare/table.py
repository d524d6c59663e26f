"""Compare's table, for the screen and as files. It is the same whichever figure is drawn."""

from collections.abc import Collection, Iterator

from warsim._engine.results.run import Run
from warsim._figures import table
from warsim._pages.common.blocks import Block, Cell, File, Fold, Note, Table
from warsim._pages.common.figures import RANGES, figure_cell, problem_cell
from warsim._pages.common.files import Row, all_lengths_file, csv_file, scenario_row
from warsim._pages.common.page import Results
from warsim._pages.compare.comparison import Comparison, Entry, marked_label
from warsim._words.coverage import left_out, odd_column_note
from warsim._words.summary import median_label


def comparison_table(comparison: Comparison, results: Results) -> list[Block]:
    runs = {entry.label: entry.run for entry in comparison.entries if entry.run}
    seconds = comparison.seconds
    columns = _columns(runs.values(), seconds)

    def row(entry: Entry) -> list[Cell]:
        name = Cell(marked_label(entry), entry.game.help)
        if (run := entry.run) is None:
            return [name, problem_cell(entry.game.problem, span=len(columns))]
        cells = (figure_cell(figure, run, seconds=seconds) for figure in columns.values())
        return [name, *(cell._replace(rough=run.games < results.goal) for cell in cells)]

    names = {f"“{title}”": figure for title, figure in columns.items()}
    pace = [f"Minutes are at {seconds:g} s a round."] if seconds else []
    figures: list[Block] = [
        Table(["", *columns], list(map(row, comparison.entries)), stacks=True),
        Note(" ".join([RANGES, *left_out(names, runs.values()), *pace])),
    ]
    return [Fold("The figures", figures)] if comparison.is_line else figures


def comparison_files(comparison: Comparison, results: Results) -> list[File]:
    runs = {entry.label: entry.run for entry in comparison.entries if entry.run}
    note = odd_column_note(runs.values())
    return [
        csv_file("Table", "compare", lambda: _csv_rows(comparison, results), note),
        all_lengths_file("Lengths", "compare-lengths", runs),
    ]


def _columns(runs: Collection[Run], seconds: float | None) -> dict[str, table.Figure]:
    """The figures by their headings. With over two players, all wins but A's share one column."""
    players = max((run.rules.players for run in runs), default=2)
    wins = table.win_rates(2) if players == 2 else [table.A_WINS, table.OTHERS_WIN]
    figures = [
        table.MEAN,
        table.MEDIAN,
        *table.crowd_figures(players),
        table.PLAYED_OUT_ODD,
        *wins,
        *table.no_winner_rates(runs),
    ]
    headings = {table.MEDIAN: median_label(runs)}
    if seconds:
        headings[table.MEAN] = "Average minutes"
    return {headings.get(figure, figure.label): figure for figure in figures}


def _csv_rows(comparison: Comparison, results: Results) -> Iterator[Row]:
    for entry in comparison.entries:
        row = {"variant": entry.label, **scenario_row(entry.game, results)}
        if comparison.seconds and entry.run:
            minutes = table.minutes_of(
                entry.run, [table.MEAN, table.MEDIAN, table.FIRST_OUT_MEAN], comparison.seconds
            )
            for name, length in minutes.items():
                row |= table.estimate_columns(name, length)
            row["seconds"] = comparison.seconds
        yield row | {"yours": entry.is_yours, "ranked": not entry.unranked}

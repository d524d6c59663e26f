"""Compare's table, for the screen and as files. It is the same whichever figure is drawn."""

from collections.abc import Callable, Iterator

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import NO_WINNER, Run
from warsim._figures.intervals import median_estimate
from warsim._figures.parity import odd_share
from warsim._figures.table import estimate_columns, in_minutes
from warsim._pages.common.blocks import Block, Buttons, Cell, Fold, Note, Table
from warsim._pages.common.figures import RANGES, number_cell, problem_cell, share_cell
from warsim._pages.common.files import Row, all_lengths_file, csv_file, variant_row
from warsim._pages.common.page import Results
from warsim._pages.compare.comparison import Comparison, Entry, marked
from warsim._words.summary import outcomes_to_show


def comparison_table(comparison: Comparison, results: Results) -> list[Block]:
    runs = {entry.label: entry.run for entry in comparison.entries if entry.run}
    seconds = comparison.seconds
    columns = _columns(list(runs.values()), seconds)

    def row(entry: Entry) -> list[Cell]:
        name = Cell(marked(entry), entry.variant.help)
        if (run := entry.run) is None:
            return [name, problem_cell(entry.variant.problem, span=len(columns))]
        cells = (cell_of(run) for cell_of in columns.values())
        return [name, *(cell._replace(rough=run.games < results.goal) for cell in cells)]

    figures: list[Block] = [
        Table(["", *columns], list(map(row, comparison.entries)), stacks=True),
        Note(" ".join(_small_print(list(runs.values()), seconds))),
    ]
    files = [
        csv_file("Table", "compare", lambda: _csv_rows(comparison, results)),
        all_lengths_file("Lengths", "compare-lengths", runs),
    ]
    return [*([Fold("The figures", figures)] if comparison.is_line else figures), Buttons(files)]


def _columns(runs: list[Run], seconds: float | None) -> dict[str, Callable[[Run], Cell]]:
    """Tables of different sizes share no seats but A's, so the others' wins are added up."""

    def length(name: str) -> Callable[[Run], Cell]:
        return lambda run: number_cell(_lengths(run, seconds)[name])

    def rate(outcome: str) -> Callable[[Run], Cell]:
        return lambda run: share_cell(run.estimate(outcome))

    is_crowd = any(run.rules.players > 2 for run in runs)
    columns = {f"Average {'minutes' if seconds else 'rounds'}": length("mean")}
    columns["Half are over within"] = length("median")
    if is_crowd:
        columns["First one out, on average"] = length("first_out_mean")
    columns["Odd lengths"] = lambda run: share_cell(odd_share(run))
    columns["A wins"] = rate("a_wins")
    others = "Someone else wins" if is_crowd else "B wins"
    columns[others] = lambda run: share_cell(run.share(run.won - run.a_wins, run.games))
    labels = outcomes_to_show(runs)
    return columns | {labels[name]: rate(name) for name in NO_WINNER if name in labels}


def _lengths(run: Run, seconds: float | None) -> dict[str, Estimate | None]:
    lengths = {
        "mean": run.estimate("mean"),
        "median": median_estimate(run),
        "first_out_mean": run.mean_of(run.first_out),
    }
    return {k: in_minutes(length, seconds) for k, length in lengths.items()} if seconds else lengths


def _small_print(runs: list[Run], seconds: float | None) -> Iterator[str]:
    yield RANGES
    if any(run.ended < run.games for run in runs):
        yield "The table's lengths count only the games that ended."
    if any(run.at_limit for run in runs):
        yield "Its odd lengths leave out games decided by counting cards."
    if seconds:
        yield f"Minutes are at {seconds:g} s a round."


def _csv_rows(comparison: Comparison, results: Results) -> Iterator[Row]:
    for entry in comparison.entries:
        record = {"variant": entry.label, **variant_row(entry.variant, results)}
        if comparison.seconds and entry.run:
            for name, length in _lengths(entry.run, comparison.seconds).items():
                record |= estimate_columns(f"{name}_minutes", length)
            record["seconds"] = comparison.seconds
        yield record | {"yours": entry.is_yours, "ranked": not entry.unranked}

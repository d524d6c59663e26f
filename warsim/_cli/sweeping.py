"""`warsim sweep`: a row for each combination of some settings. Ctrl-C keeps the finished rows."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import click

from warsim._api.progress import progress_bar
from warsim._api.sweeps import Row, Sweep, plan_sweep
from warsim._cli.interrupts import exit_interrupted
from warsim._engine.game.seats import SEATS
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import NO_WINNER
from warsim._engine.running.workers import workers_for
from warsim._errors import printable
from warsim._figures import table
from warsim._input.links import Link
from warsim._input.parsing import write_value
from warsim._words.coverage import left_out, odd_column_note
from warsim._words.numbers import counted
from warsim._words.summary import with_range

_FIGURES = [
    table.MEAN,
    table.MEDIAN,
    table.FIRST_OUT_MEAN,
    table.PLAYED_OUT_ODD,
    *table.win_rates(len(SEATS)),
]


def print_sweep(
    link: Link, settings: Mapping[str, Iterable[Any]], threads: int | None, *, as_csv: bool
) -> None:
    plan, rows = plan_sweep(link.scenario, settings), list[Row]()
    figures = {_heading(figure): figure for figure in _FIGURES if figure.key in plan.columns}
    named = {f'"{heading}"': figure for heading, figure in figures.items()}
    notes: dict[str, None] = {}  # gathered row by row, since a sweep's runs may not fit in memory
    with (
        suppress(KeyboardInterrupt),
        workers_for(threads) as workers,
        progress_bar(sys.stderr.isatty(), link.games * len(plan.playable), "games") as watch,
    ):
        for row, run in plan.runs(link.games, link.seed, workers, watch):
            rows.append(row)
            runs = [run] if run else []
            notes |= dict.fromkeys(filter(None, [*left_out(named, runs), odd_column_note(runs)]))

    if as_csv:
        click.echo(plan.frame(rows).to_csv(index=False, lineterminator="\n"), nl=False)
    elif rows:
        click.echo("\n".join(_table(plan, rows, figures)))
        played = f"{counted(link.games, 'game')} for each row, seed {link.seed}"
        click.echo(f"\n{played}. Lengths are in rounds. --csv gives the 95% intervals.")
        click.echo("".join(f"{note}\n" for note in notes), nl=False)
    if len(rows) < len(plan):
        click.echo(f"Partial: stopped after {len(rows):,} of {len(plan):,} rows.", err=as_csv)
        exit_interrupted()


def _heading(figure: table.Figure) -> str:
    return figure.heading or figure.term or figure.label


def _table(plan: Sweep, rows: Sequence[Row], figures: dict[str, table.Figure]) -> list[str]:
    """Lay out the rows as lines of aligned text, under their headings."""
    occurring = [table.rate_of(name) for name in NO_WINNER if any(row[name] for row in rows)]
    figures = figures | {_heading(rate): rate for rate in occurring}
    lines = [[*plan.names, *figures]]
    for row in rows:
        values = [printable(_shown(row[name])) for name in plan.names]
        lines.append(
            values + ([] if row["problem"] else [_figure(row, f) for f in figures.values()])
        )
    widths = [max(len(line[at]) for line in lines if at < len(line)) for at in range(len(lines[0]))]
    problems = ["", *(row["problem"] or "" for row in rows)]
    return [
        "  ".join([*map(str.rjust, line, widths), problem]).rstrip()
        for line, problem in zip(lines, problems, strict=True)
    ]


def _shown(value: object) -> str:
    return value if isinstance(value, str) else write_value(value)


def _figure(row: Row, figure: table.Figure) -> str:
    """Format one figure of a row for the table."""
    value, low, high = (row[column] for column in table.estimate_columns(figure.key, None))
    return with_range(None if value is None else Estimate(value, low, high), figure.unit)[0]

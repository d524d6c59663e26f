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
from warsim._engine.running.workers import workers_for
from warsim._errors import printable
from warsim._input.links import Link
from warsim._input.parsing import write_value
from warsim._words.numbers import counted, number, percent

_LENGTHS = {"mean": "Mean", "median": "Median", "first_out_mean": "First out"}
_SHARES = {"played_out_odd_share": "Odd", **{f"{s}_win_rate": f"{s.upper()} wins" for s in SEATS}}
_IF_ANY = {"draw_rate": "Draws", "cycle_rate": "Never end", "unfinished_rate": "Unfinished"}


def print_sweep(
    link: Link, settings: Mapping[str, Iterable[Any]], threads: int | None, *, as_csv: bool
) -> None:
    plan, rows = plan_sweep(link.scenario, settings), list[Row]()
    with (
        suppress(KeyboardInterrupt),
        workers_for(threads) as workers,
        progress_bar(sys.stderr.isatty(), link.games * len(plan.playable), "games") as watch,
    ):
        for row in plan.rows(link.games, link.seed, workers, watch):
            rows.append(row)

    if as_csv:
        click.echo(plan.frame(rows).to_csv(index=False, lineterminator="\n"), nl=False)
    elif rows:
        click.echo("\n".join(_table(plan, rows)))
        played = f"{counted(link.games, 'game')} for each row, seed {link.seed}"
        click.echo(f"\n{played}. Lengths are in rounds. --csv gives the 95% intervals.")
    if len(rows) < len(plan):
        click.echo(f"Partial: stopped after {len(rows):,} of {len(plan):,} rows.", err=as_csv)
        exit_interrupted()


def _table(plan: Sweep, rows: Sequence[Row]) -> list[str]:
    figures = {name: label for name, label in (_LENGTHS | _SHARES).items() if name in plan.columns}
    figures |= {name: label for name, label in _IF_ANY.items() if any(row[name] for row in rows)}
    lines = [[*plan.names, *figures.values()]]
    for row in rows:
        values = [printable(_shown(row[name])) for name in plan.names]
        lines.append(values + ([] if row["problem"] else [_figure(row, name) for name in figures]))
    widths = [max(len(line[at]) for line in lines if at < len(line)) for at in range(len(lines[0]))]
    problems = ["", *(row["problem"] or "" for row in rows)]
    return [
        "  ".join([*map(str.rjust, line, widths), problem]).rstrip()
        for line, problem in zip(lines, problems, strict=True)
    ]


def _shown(value: object) -> str:
    return value if isinstance(value, str) else write_value(value)


def _figure(row: Row, name: str) -> str:
    ends = row[f"{name}_low"], row[f"{name}_high"]
    estimate = None if row[name] is None else Estimate(row[name], *ends)
    return number(estimate) if name in _LENGTHS else percent(estimate)

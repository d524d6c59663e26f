"""`warsim run`: a run with progress, which Ctrl-C cuts short rather than throws away."""

import json
import os
import signal
import sys
from time import monotonic

import click
from rich.console import Console
from rich.progress import Progress

from warsim._cli.report import print_report
from warsim._engine.result import Result
from warsim._engine.simulation import extend, hire, no_games
from warsim._text.links import Link

INTERRUPTED = 128 + signal.SIGINT
STEP_SECONDS = 0.25
QUIET_SECONDS = 0.7


def print_run(run: Link, threads: int | None, form: str) -> None:
    result = _play(run, threads)
    if result.games == run.games:
        _print(result, form)
        return

    partial = f"Partial: stopped after the first {result.games:,} of {run.games:,} games."
    click.echo(partial, err=form != "text")
    if result.games:
        _print(result, form, partial=True, games_requested=run.games)
    # A normal exit would wait for a thread that may be compiling the kernel.
    sys.stdout.flush()
    os._exit(INTERRUPTED)


def _play(run: Link, threads: int | None) -> Result:
    result, started = no_games(run.scenario, run.seed), monotonic()
    console = Console(stderr=True)
    bar = Progress(
        console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    )
    task = bar.add_task(f"Playing {run.games:,} games", total=run.games)
    try:
        with hire(threads) as workers:
            while result.games < run.games:
                result = extend(result, run.games, workers, STEP_SECONDS)
                bar.update(task, completed=result.games)
                if monotonic() - started > QUIET_SECONDS and result.games < run.games:
                    bar.start()
    except KeyboardInterrupt:
        pass
    finally:
        if bar.live.is_started:
            bar.stop()
    return result


def _print(result: Result, form: str, **marks: int) -> None:
    if form == "json":
        click.echo(json.dumps(marks | result.to_dict()))
    elif form == "csv":
        click.echo(
            result.to_frame().assign(**marks).to_csv(index=False, lineterminator="\n"), nl=False
        )
    else:
        print_report(result)

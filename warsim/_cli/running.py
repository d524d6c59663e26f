"""`warsim run` and `warsim census`. Ctrl-C cuts a run short rather than throws it away."""

import json
import sys
from time import monotonic

import click
from rich.console import Console
from rich.progress import Progress

from warsim._api.censuses import census
from warsim._cli.interrupts import exit_interrupted
from warsim._cli.report import print_report, replay_command
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.results.run import Run
from warsim._engine.results.run_data import run_dict, run_frame
from warsim._engine.running.simulation import extend, no_games, workers_for
from warsim._input.links import Link

STEP_SECONDS = 0.25
QUIET_SECONDS = 0.7


def print_run(link: Link, threads: int | None, form: str) -> None:
    run = _play(link, threads)
    if run.games == link.games:
        _print(link.scenario, run, form)
        return

    partial = f"Partial: stopped after the first {run.games:,} of {link.games:,} games."
    click.echo(partial, err=form != "text")
    if run.games:
        _print(link.scenario, run, form, partial=True, games_requested=link.games)
    exit_interrupted()


def _play(link: Link, threads: int | None) -> Run:
    run, started = no_games(rules_of(link.scenario), link.seed), monotonic()
    console = Console(stderr=True)
    bar = Progress(
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    task = bar.add_task(f"Playing {link.games:,} games", total=link.games)
    try:
        with workers_for(threads) as workers:
            while run.games < link.games:
                run = extend(run, link.games, workers, STEP_SECONDS)
                bar.update(task, completed=run.games, refresh=True)
                if monotonic() - started > QUIET_SECONDS and run.games < link.games:
                    bar.start()
    except KeyboardInterrupt:
        pass
    finally:
        if bar.live.is_started:
            bar.stop()
    return run


def _print(scenario: Scenario, run: Run, form: str, **marks: int) -> None:
    if form == "json":
        click.echo(json.dumps(marks | run_dict(scenario, run)))
    elif form == "csv":
        click.echo(
            run_frame(run).assign(**marks).to_csv(index=False, lineterminator="\n"), nl=False
        )
    else:
        print_report(scenario, run)


def print_census(scenario: Scenario, threads: int | None, form: str) -> None:
    try:
        counted = census(scenario, threads=threads, progress=sys.stderr.isatty())
    except KeyboardInterrupt:
        click.echo("Stopped. Part of a census is not a fair sample, so none is shown.", err=True)
        raise
    if form == "json":
        click.echo(json.dumps(counted.to_dict()))
    elif form == "csv":
        click.echo(counted.to_frame().to_csv(index=False, lineterminator="\n"), nl=False)
    else:
        click.echo(repr(counted))
        games = {
            "The longest game that ends": counted.longest,
            "A game that never ends": counted.endless,
        }
        for title, deal in games.items():
            if deal:
                click.echo(f"\n{title}:\n  {replay_command(deal)}")

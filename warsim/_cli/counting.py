"""`warsim census`: exact counts over every deal."""

import json
import sys

import click

from warsim._api.censuses import census
from warsim._cli.report import replay_command
from warsim._engine.game.scenario import Scenario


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

"""`warsim games`: one CSV row for each game, written as the games are played."""

import click

from warsim._cli.interrupts import quiet_interrupts
from warsim._engine.rows import OUTCOME_NAMES, column_names, game_rows
from warsim._engine.scenario import rules_of
from warsim._engine.workers import workers_for
from warsim._input.links import Link


def print_games(link: Link, threads: int | None) -> None:
    # Arrow writes CSV several times as fast as pandas, which would hold the engine back.
    with quiet_interrupts():
        import pyarrow as pa  # type: ignore[import-untyped]
        from pyarrow import csv

    rules = rules_of(link.scenario)
    names, outcomes = column_names(rules.deck), pa.array(OUTCOME_NAMES)
    options = csv.WriteOptions(include_header=False, quoting_style="none")
    with workers_for(threads) as workers:
        click.echo(",".join(names).encode())
        for rows in game_rows(rules, link.seed, 0, link.games, workers):
            columns = [rows.game, outcomes.take(rows.outcome), rows.length, rows.wars]
            text = pa.BufferOutputStream()
            csv.write_csv(pa.table([*columns, *rows.a_dealt.T], names), text, options)
            click.echo(text.getvalue().to_pybytes(), nl=False)

"""`warsim games`: one CSV row for each game, written as the games are played."""

import click

from warsim._cli.interrupts import quiet_interrupts
from warsim._engine.game.scenario import rules_of
from warsim._engine.running.rows import game_rows
from warsim._engine.running.workers import workers_for
from warsim._input.links import Link


def print_games(link: Link, threads: int | None) -> None:
    with quiet_interrupts():
        from warsim._content.games_csv import csv_chunks

    rules = rules_of(link.scenario)
    with workers_for(threads) as workers:
        for text in csv_chunks(rules.deck, game_rows(rules, link.seed, 0, link.games, workers)):
            click.echo(text, nl=False)

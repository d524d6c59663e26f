"""`warsim replay`: one game as lines of text."""

import click

from warsim._engine.replay import Replay
from warsim._text.sentences import deal_text, describe, laid_text, tell_ending

_ROW = "{:>7}  {:<16} {:<16} {:<7} {:>5} {:>5}"


def print_game(game: Replay) -> None:
    scenario = game.scenario
    click.echo(f"Game {game.game}, seed {game.seed}. {describe(scenario)}")
    click.echo(deal_text(game))
    click.echo("\n" + _ROW.format("Round", "A lays", "B lays", "Winner", "A has", "B has"))
    for turn in game:
        laid = (laid_text(scenario, cards) for cards in (turn.a_laid, turn.b_laid))
        winner = (turn.winner or "-").upper()
        click.echo(_ROW.format(turn.number, *laid, winner, turn.a_cards, turn.b_cards))
    click.echo(f"\n{tell_ending(game)}")

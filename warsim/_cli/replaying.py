"""`warsim replay`: one game as lines of text."""

import click

from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.running.playback import Playback
from warsim._words.narration import deal_text, laid_text, tell_ending
from warsim._words.sentences import describe

_ROW = "{:>7}  {:<16} {:<16} {:<7} {:>5} {:>5}"


def print_game(scenario: Scenario, seed: int, number: int) -> None:
    game = Playback(rules_of(scenario), seed, number)
    click.echo(f"Game {game.number}, seed {game.seed}. {describe(scenario)}")
    click.echo(deal_text(game))
    click.echo("\n" + _ROW.format("Round", "A lays", "B lays", "Winner", "A has", "B has"))
    for turn in game:
        laid = (laid_text(game.rules.deck, cards) for cards in (turn.a_laid, turn.b_laid))
        winner = (turn.winner or "-").upper()
        click.echo(_ROW.format(turn.number, *laid, winner, turn.a_cards, turn.b_cards))
    click.echo(f"\n{tell_ending(game)}")
    piles = dict(zip("ab", game.hands_after(game.length), strict=True))
    if game.outcome in piles:
        pile = game.rules.deck.names(piles[game.outcome])
        click.echo(f"{game.outcome.upper()}'s final pile: {pile}")

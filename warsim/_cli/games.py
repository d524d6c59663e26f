"""`warsim replay` and `warsim games`: one game round by round, and a CSV row for each of many."""

import click

from warsim._cards.card import Cards
from warsim._cli.interrupts import quiet_interrupts
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.results.game_rows import OUTCOME_NAMES
from warsim._engine.running.playback import Playback
from warsim._engine.running.rows import column_names, game_rows
from warsim._engine.running.workers import workers_for
from warsim._input.links import Link
from warsim._words.narration import deal_text, laid_text, tell_ending
from warsim._words.sentences import describe


def print_game(scenario: Scenario, seed: int, number: int) -> None:
    """Print one game as a table with a line for each round."""
    game = Playback(rules_of(scenario), seed, number)
    deck, seats = game.rules.deck, game.rules.seats
    click.echo(f"Game {game.number}, seed {game.seed}. {describe(scenario)}")
    click.echo(deal_text(game))
    width = max(32 // len(seats), 8)  # the columns of cards share what two would take
    row = " ".join(["{:>7} ", *[f"{{:<{width}}}"] * len(seats), "{:<7}", *["{:>5}"] * len(seats)])
    lays, has = ([f"{seat.upper()} {verb}" for seat in seats] for verb in ("lays", "has"))
    click.echo("\n" + row.format("Round", *lays, "Winner", *has))
    for each in game:
        laid = (laid_text(deck, cards) for cards in each.laid)
        click.echo(row.format(each.number, *laid, (each.winner or "-").upper(), *each.cards))
    click.echo(f"\n{tell_ending(game)}")
    piles: dict[str, Cards] = dict(zip(seats, game.hands_after(game.length), strict=True))
    if game.outcome in piles:
        click.echo(f"{game.outcome.upper()}'s final pile: {deck.names(piles[game.outcome])}")


def print_games(link: Link, threads: int | None) -> None:
    """Stream the link's games to standard output as CSV, a row for each."""
    # Arrow writes CSV several times as fast as Python, which would hold the engine back.
    with quiet_interrupts():
        import pyarrow as pa  # type: ignore[import-untyped]
        from pyarrow import csv

    rules, outcomes = rules_of(link.scenario), pa.array(OUTCOME_NAMES)
    names = column_names(rules.deck)
    options = csv.WriteOptions(include_header=False, quoting_style="none")
    click.echo(f"{','.join(names)}\n".encode(), nl=False)
    with workers_for(threads) as workers:
        for rows in game_rows(rules, link.seed, 0, link.games, workers):
            columns = [rows.game, outcomes.take(rows.outcome), rows.length, rows.wars]
            text = pa.BufferOutputStream()
            csv.write_csv(pa.table([*columns, *rows.a_dealt.T], names), text, options)
            click.echo(text.getvalue().to_pybytes(), nl=False)

"""The download with one row for each game."""

from warsim._analysis.statistics.sampling import rounded_down
from warsim._content.blocks import Block, Buttons, File, Note
from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import rules_of
from warsim._engine.running.rows import column_names, game_rows
from warsim._engine.running.workers import shared_workers
from warsim._input.links import Link
from warsim._words.numbers import counted

# The games are played again while the visitor waits, and the file travels in one message.
FILE_ROWS, FILE_CELLS, FILE_WORK = 100_000, 2_000_000, 250_000_000


def downloads(link: Link, figures: File, games: int, work_per_game: float) -> list[Block]:
    """A question's figures, and the `games` that they come from, as many as one file can have."""
    rules = rules_of(link.scenario)
    most = min(FILE_ROWS, FILE_CELLS / len(column_names(rules.deck)), FILE_WORK / work_per_game)
    rows = games if games <= most else rounded_down(most)
    held = counted(games, "game") if rows == games else f"the first {rows:,} of {games:,} games"
    label = f"One row per game (CSV, {held})"
    file = File(label, "games.csv", lambda: _games_csv(rules, link.seed, rows), in_saved_page=False)
    blocks: list[Block] = [Buttons([figures, file])]
    if rows < link.games:
        blocks.append(Note("The command “warsim games” writes a row for any number of games."))
    return blocks


def _games_csv(rules: Rules, seed: int, games: int) -> str:
    from warsim._content.games_csv import csv_chunks

    chunks = game_rows(rules, seed, 0, games, shared_workers())
    return b"".join(csv_chunks(rules.deck, chunks)).decode()

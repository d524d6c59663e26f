"""`game_table`: a run as one row for each game."""

from __future__ import annotations

from concurrent.futures import Executor
from typing import TYPE_CHECKING

from warsim._api.progress import progress_bar
from warsim._engine.game.plain import Game
from warsim._engine.game.playing import with_variant
from warsim._engine.game.scenario import Scenario, require_scenario, rules_of
from warsim._engine.game.settings import GAMES, SEED
from warsim._engine.running.machine import usable_memory
from warsim._engine.running.pieces import watched
from warsim._engine.running.rows import game_rows, row_bytes, rows_frame
from warsim._engine.running.workers import workers_for
from warsim._errors import SettingError, refusal

if TYPE_CHECKING:
    import pandas as pd

# The share of memory that a table may take. Most work on a DataFrame makes copies of it.
MOST_OF_MEMORY = 0.5


def game_table(
    scenario: Scenario,
    *,
    games: int = GAMES.default,
    seed: int = SEED.default,
    variant: type[Game] | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
) -> pd.DataFrame:
    """One row for each of the games that `simulate` plays and `replay` shows.

    The columns are `game` (its number), `outcome` (a seat, `draw`, `cycle` or `unfinished`),
    `length`, `wars` (rounds with a tie), and how many A was dealt of each card in the deck: `a_2`
    to `a_14` for the standard one, and `a_joker` where there are jokers.

    A table that would take over half of the machine's memory raises `SettingError` at once.

    Args:
        scenario: The deck, the deal and the rules.
        games: How many games to play.
        seed: Chooses the games, from 0 to 2**53 - 1.
        variant: A subclass of `Game` with rules of your own, which is played in plain Python.
        threads: How many threads play, as for `simulate`.
        executor: Plays the games instead of this process's threads, on a cluster for instance.
        progress: Whether to show a progress bar.
    """
    require_scenario(scenario)
    rules = with_variant(rules_of(scenario), variant)
    games, seed = GAMES.check(games), SEED.check(seed)
    needed, memory = games * row_bytes(rules.deck), usable_memory()
    if memory is not None and needed > MOST_OF_MEMORY * memory:
        raise _too_large(games, needed)
    try:
        with (
            workers_for(threads, executor, is_plain=bool(variant)) as workers,
            progress_bar(progress, games, "games") as watch,
        ):
            chunks = watched(game_rows(rules, seed, 0, games, workers), watch)
            return rows_frame(rules, chunks, games)
    except MemoryError:  # the columns are allocated before any game is played
        raise _too_large(games, needed) from None


def _too_large(games: int, needed: int) -> SettingError:
    return refusal(
        "games",
        games,
        f"the table would take {needed / 1e9:,.2f} GB, too much of this machine's memory. "
        "Ask for fewer, or run `warsim games`, which streams the same rows as CSV.",
    )

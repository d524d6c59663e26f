"""One row for each game: streamed in chunks, or gathered into a DataFrame."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from warsim._cards.deck import Deck
from warsim._engine.game.rules import Rules
from warsim._engine.game.seats import SEATS
from warsim._engine.results.game_rows import OUTCOME_NAMES, GameRows
from warsim._engine.results.run_data import add_variant_column
from warsim._engine.running.engines import engine_for
from warsim._engine.running.pieces import Cost, pieces, submit_piece
from warsim._engine.running.variant_runs import variant_pieces
from warsim._engine.running.workers import Workers

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["OUTCOME_NAMES", "GameRows", "column_names", "game_rows", "row_bytes", "rows_frame"]

# However short the games, a chunk stays within a few megabytes.
MOST_ROWS = 2**15
_GAME_COLUMNS = {"game": np.int64, "outcome": np.int8, "length": np.int32, "wars": np.int32}
_CARD_COLUMN = np.int16


def game_rows(
    rules: Rules, seed: int, first: int, stop: int, workers: Workers
) -> Iterator[GameRows]:
    """Play games `first` to `stop - 1`, and yield their rows in chunks, in order.

    Only a few chunks are ever played ahead, so memory stays small.
    """
    play = partial(_log_piece, rules, seed)
    if rules.variant:
        yield from variant_pieces(play, rules, seed, range(first, stop), workers, MOST_ROWS)
        return
    if not rules.is_one_game:
        yield from pieces(play, range(first, stop), workers, Cost(), most_games=MOST_ROWS)
        return
    one = submit_piece(play, 0, 1, workers).result()
    for start in range(first, stop, MOST_ROWS):
        numbers = np.arange(start, min(start + MOST_ROWS, stop), dtype=np.int64)
        yield GameRows(
            game=numbers,
            outcome=one.outcome.repeat(len(numbers)),
            length=one.length.repeat(len(numbers)),
            wars=one.wars.repeat(len(numbers)),
            a_dealt=one.a_dealt.repeat(len(numbers), axis=0),
            work=0,  # copies cost none
        )


def column_names(deck: Deck) -> list[str]:
    """`game`, `outcome`, `length`, `wars`, then `a_2` and so on for each card of the deck."""
    return [*_GAME_COLUMNS, *(f"a_{card}" for card in deck.counts)]


def row_bytes(deck: Deck) -> int:
    """The memory that one game takes in a DataFrame."""
    return sum(np.dtype(kind).itemsize for kind in _column_kinds(deck))


def rows_frame(rules: Rules, chunks: Iterable[GameRows], games: int | None = None) -> pd.DataFrame:
    """Join the chunks into one DataFrame.

    Given the number of `games`, it frees each chunk as soon as it is copied.
    """
    import pandas as pd

    deck = rules.deck
    if games is None:
        chunks = list(chunks)
        games = sum(chunk.games for chunk in chunks)
    columns: list[NDArray[Any]] = [np.empty(games, kind) for kind in _column_kinds(deck)]
    filled = 0
    for chunk in chunks:
        parts = chunk.game, chunk.outcome, chunk.length, chunk.wars, *chunk.a_dealt.T
        for column, part in zip(columns, parts, strict=True):
            column[filled : filled + chunk.games] = part
        filled += chunk.games
    data: dict[str, Any] = {
        name: column[:filled] for name, column in zip(column_names(deck), columns, strict=True)
    }
    outcomes = pd.Categorical.from_codes(data["outcome"], pd.Index(OUTCOME_NAMES))
    possible = [name for name in OUTCOME_NAMES if name not in SEATS[rules.players :]]
    data["outcome"] = outcomes.set_categories(possible)
    return add_variant_column(pd.DataFrame(data, copy=False), rules.variant)


def _column_kinds(deck: Deck) -> list[type]:
    return [*_GAME_COLUMNS.values(), *(_CARD_COLUMN for _ in deck.counts)]


def _log_piece(rules: Rules, seed: int, first: int, stop: int, budget: int) -> GameRows:
    return engine_for(rules).log_batch(rules, seed, first, stop, budget)

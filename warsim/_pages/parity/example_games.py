"""Finds real games, among the first of a run, for the lesson to show as examples."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from warsim._engine.game.rules import Rules
from warsim._engine.results.run import Run
from warsim._engine.running.playback import Playback
from warsim._engine.running.rows import OUTCOME_NAMES, game_rows
from warsim._engine.running.workers import THIS_THREAD
from warsim._figures.parity import expected_parities
from warsim._pages.common.chessboard import Walk, short_walk

FIRST_GAMES = 1_000
FIRST_GAMES_WORK = 10_000_000  # the most work to spend on them, in rounds

GameTable = NDArray[np.void]  # a row for each game, with the fields of `GameSummary`

CLOSE_UP_ROUNDS = 10  # the rounds that are drawn of a game that is too long to draw whole
MOST_TRIED = 12  # games to replay in search of a clear ending
MOST_SEARCHED = 100  # games to replay in search of a survived tie


class GameSummary(NamedTuple):
    """The number, outcome, length and count of wars of one game."""

    number: int
    outcome: str
    length: int
    wars: int
    played_out: bool  # it ended in play, and was not stopped or decided at the round limit


@dataclass(frozen=True)
class FirstGames:
    """The first `count` games of some rules and a seed. Iterating gives their summaries.

    It serves as a cache key, which stays the same while the run that it is from grows.
    """

    rules: Rules
    seed: int
    count: int

    @classmethod
    def of(cls, run: Run) -> Self:
        """Return a run's first thousand games, or fewer if it has fewer or they are very long."""
        affordable = max(FIRST_GAMES_WORK * run.games // run.work, 1)
        count = 1 if run.rules.is_one_game else min(run.games, FIRST_GAMES, affordable)
        return cls(run.rules, run.seed, count)

    def __iter__(self) -> Iterator[GameSummary]:
        return iter(summaries(self.table))

    @property
    def table(self) -> GameTable:
        return _first_games(self)

    def playback(self, number: int) -> Playback:
        return Playback(self.rules, self.seed, number)


@lru_cache(maxsize=128)
def _first_games(games: FirstGames) -> GameTable:
    """Play the games, and return a table with a row for each."""
    chunks = []
    for rows in game_rows(games.rules, games.seed, 0, games.count, THIS_THREAD):
        outcomes = np.array(OUTCOME_NAMES)[rows.outcome]
        played_out = ~np.isin(outcomes, ("cycle", "unfinished"))
        for row in np.flatnonzero(played_out & (rows.length == games.rules.max_rounds)):
            played_out[row] = games.playback(int(rows.game[row])).ending != "limit"
        columns = [rows.game, outcomes, rows.length, rows.wars, played_out]
        formats = [column.dtype for column in columns]
        chunks.append(np.rec.fromarrays(columns, formats=formats, names=GameSummary._fields))
    return np.concatenate(chunks)


def summaries(games: GameTable) -> list[GameSummary]:
    """Convert the rows of a table of games to named tuples."""
    return [GameSummary(*row) for row in games.tolist()]


@lru_cache(maxsize=128)
def usual_walk(first: FirstGames) -> Walk | None:
    """Find a typical walk: a whole short game, or failing that the end of a long one."""
    return short_walk(first.rules, first.seed) or _first_walk(
        first, _won(first), lambda walk: walk.is_typical
    )


@lru_cache(maxsize=128)
def exception_walk(first: FirstGames) -> Walk | None:
    """Find the end of a game whose length breaks the parity law, or return None.

    A game with just one tie in its last round is preferred, since it is the easiest to explain.
    """
    games = _won(first)
    expected = np.where(games["outcome"] == "a", *expected_parities(first.rules))
    exceptions = games[np.flatnonzero(games["length"] % 2 != expected)]
    return _first_walk(first, exceptions, lambda walk: walk.rounds[-1].wars == 1)


@lru_cache(maxsize=128)
def survived_tie_walk(first: FirstGames) -> Walk | None:
    """Find a walk that ends with the eventual loser winning a war from only two cards."""
    for game in summaries(_won(first)[:MOST_SEARCHED]):
        playback = first.playback(game.number)
        counts = playback.outline(game.length)
        held = [b if game.outcome == "a" else a for a, b in counts.values()]
        escapes = [n for n in range(1, game.length) if held[n - 1] == 2 and held[n] == 5]
        if escapes:
            return _walk(playback, escapes[0])
    return None


def _won(first: FirstGames) -> GameTable:
    """Return the rows of the games that were played to the end and have a winner."""
    games = first.table
    return games[np.flatnonzero(games["played_out"] & (games["outcome"] != "draw"))]


def _first_walk(first: FirstGames, games: GameTable, suits: Callable[[Walk], bool]) -> Walk | None:
    """Return the last rounds of the first game that `suits` accepts, or else of the first game."""

    def walks() -> Iterator[Walk]:
        tried = summaries(games[:MOST_TRIED])
        return (_walk(first.playback(game.number), game.length) for game in tried)

    return next(filter(suits, walks()), None) or next(walks(), None)


def _walk(game: Playback, last: int) -> Walk:
    """Return the walk over the `CLOSE_UP_ROUNDS` rounds of a game that end with round `last`."""
    rounds = game.rounds(last - CLOSE_UP_ROUNDS + 1, last)
    counts = [game.counts_after(rounds[0].number - 1), *(round_.cards for round_ in rounds)]
    side = int(game.outcome == "a")
    return Walk(game, "ab"[side], rounds, [held[side] for held in counts])

"""Real rounds and games to show as examples."""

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
FIRST_GAMES_WORK = 10_000_000

GameTable = NDArray[np.void]  # a row for each game, with the fields of `GameSummary`

CLOSE_UP_ROUNDS = 10
MOST_TRIED, MOST_SEARCHED = 12, 100


class GameSummary(NamedTuple):
    """One game in a few numbers."""

    number: int
    outcome: str
    length: int
    wars: int
    played_out: bool  # it ended, and not by a count of cards at the limit


@dataclass(frozen=True)
class FirstGames:
    """The start of a run, game by game. It stays the same while the run grows."""

    rules: Rules
    seed: int
    count: int

    @classmethod
    def of(cls, run: Run) -> Self:
        """A thousand games, or fewer if they are very long."""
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
    return [GameSummary(*row) for row in games.tolist()]


@lru_cache(maxsize=128)
def usual_walk(first: FirstGames) -> Walk | None:
    """A game that shows what these rules do: a whole short one, or else the end of a long one."""
    return short_walk(first.rules, first.seed) or _first_walk(
        first, _won(first), lambda walk: walk.is_typical
    )


@lru_cache(maxsize=128)
def exception_walk(first: FirstGames) -> Walk | None:
    """The end of a game on the other parity, with as plain a last round as can be found."""
    games = _won(first)
    expected = np.where(games["outcome"] == "a", *expected_parities(first.rules))
    exceptions = games[np.flatnonzero(games["length"] % 2 != expected)]
    return _first_walk(first, exceptions, lambda walk: walk.rounds[-1].wars == 1)


@lru_cache(maxsize=128)
def survived_tie_walk(first: FirstGames) -> Walk | None:
    """A game up to a round in which its loser ties with two cards left, and survives it."""
    for game in summaries(_won(first)[:MOST_SEARCHED]):
        playback = first.playback(game.number)
        counts = playback.outline(game.length)
        held = [b if game.outcome == "a" else a for a, b in counts.values()]
        escapes = [n for n in range(1, game.length) if held[n - 1] == 2 and held[n] == 5]
        if escapes:
            return _walk(playback, escapes[0])
    return None


def _won(first: FirstGames) -> GameTable:
    games = first.table
    return games[np.flatnonzero(games["played_out"] & (games["outcome"] != "draw"))]


def _first_walk(first: FirstGames, games: GameTable, suits: Callable[[Walk], bool]) -> Walk | None:
    """The first of these games that suits, or failing that the first."""

    def walks() -> Iterator[Walk]:
        tried = summaries(games[:MOST_TRIED])
        return (_walk(first.playback(game.number), game.length) for game in tried)

    return next(filter(suits, walks()), None) or next(walks(), None)


def _walk(game: Playback, last: int) -> Walk:
    rounds = game.rounds(last - CLOSE_UP_ROUNDS + 1, last)
    counts = [game.counts_after(rounds[0].number - 1), *(round_.cards for round_ in rounds)]
    side = int(game.outcome == "a")
    return Walk(game, "ab"[side], rounds, [held[side] for held in counts])

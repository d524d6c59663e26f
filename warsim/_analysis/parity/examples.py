"""Real rounds and games to show as examples."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from warsim._engine.game.rounds import Round
from warsim._engine.game.rules import Rules
from warsim._engine.results.run import Run
from warsim._engine.running.playback import Playback
from warsim._engine.running.rows import OUTCOME_NAMES, game_rows
from warsim._engine.running.simulation import shared_workers

# Plain Python looks for example rounds in this many games, this far into each.
GAMES_SEARCHED, ROUNDS_SEARCHED = 12, 60
FIRST_GAMES = 1_000
FIRST_GAMES_WORK = 10_000_000

Briefs = NDArray[np.void]  # a row for each game, with the fields of `Brief`


class Brief(NamedTuple):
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

    def __iter__(self) -> Iterator[Brief]:
        return iter(briefs(self.table))

    @property
    def table(self) -> Briefs:
        return _first_games(self)

    def playback(self, number: int) -> Playback:
        return Playback(self.rules, self.seed, number)


def example_rounds(rules: Rules) -> list[Round]:
    """An ordinary round won by the higher card, then a round with one full war, if seen."""
    found: dict[int, Round] = {}
    for turn in _early_rounds(rules):
        if turn.wars < 2 and _is_plain(rules, turn):
            found.setdefault(turn.wars, turn)
        if len(found) == (2 if rules.deck.can_tie else 1):
            break
    return [found[wars] for wars in sorted(found)]


def _is_plain(rules: Rules, turn: Round) -> bool:
    """Whether everyone is in, every war is laid in full, and no low card beats a high one."""
    wanted = dict.fromkeys(rules.seats, 1)
    for tie in turn.ties:
        wanted |= {seat: wanted[seat] + rules.war_cards(tie.card) for seat in tie.fighters}
    shown = {card for laid in turn.laid for card, face_up in laid if face_up}
    is_upset = rules.upset is not None and shown >= set(rules.upset)
    return [*wanted.values()] == [*map(len, turn.laid)] and bool(turn.winner) and not is_upset


def _early_rounds(rules: Rules) -> Iterator[Round]:
    for number in range(GAMES_SEARCHED):
        yield from islice(Playback(rules, 0, number), ROUNDS_SEARCHED)


@lru_cache(maxsize=128)
def _first_games(games: FirstGames) -> Briefs:
    chunks = []
    for rows in game_rows(games.rules, games.seed, 0, games.count, shared_workers()):
        outcomes = np.array(OUTCOME_NAMES)[rows.outcome]
        played_out = ~np.isin(outcomes, ("cycle", "unfinished"))
        for row in np.flatnonzero(played_out & (rows.length == games.rules.max_rounds)):
            played_out[row] = games.playback(int(rows.game[row])).ending != "limit"
        columns = [rows.game, outcomes, rows.length, rows.wars, played_out]
        formats = [column.dtype for column in columns]
        chunks.append(np.rec.fromarrays(columns, formats=formats, names=Brief._fields))
    return np.concatenate(chunks)


def briefs(games: Briefs) -> list[Brief]:
    return [Brief(*row) for row in games.tolist()]

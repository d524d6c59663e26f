"""Stretches of games played by the kernel, and read back as tallies, rows or one game's end."""

from typing import NamedTuple, cast

import numpy as np

from warsim._cards.card import strength
from warsim._engine.calls.encoding import blank, lay_out, word_of
from warsim._engine.game import plain
from warsim._engine.game.rules import Rules
from warsim._engine.kernel.batch import DENSE, NO_RECORD, Counters, Log, play_games
from warsim._engine.kernel.codes import Ending, Outcome, Record
from warsim._engine.kernel.table import NO_CARD, WAR_DEPTHS, Position
from warsim._engine.results.game_rows import GameRows
from warsim._engine.results.tally import ENDINGS, Records, Tally, merge_lengths


class _Batch(NamedTuple):
    counters: Counters
    log: Log
    games: int
    cycles: int
    unfinished: int
    wars_squared: int
    work: int
    last: Position


def play_batch(rules: Rules, seed: int, first: int, stop: int, budget: int) -> Tally:
    """Play from game `first` until `stop`, or until `budget` work is done, if that is sooner."""
    batch = _play(rules, seed, first, stop, budget)
    dense, listed, endings, at_limit, wars, _, records = batch.counters
    dense = dense[: max(1 - records[Record.LONGEST, 0], 0)]  # most rows lie beyond every game
    common = np.flatnonzero(dense[:, 0] | dense[:, 1] | dense[:, 2])
    long_lengths, long_outcomes = listed[listed[:, 0] > 0].T
    lengths, counts = merge_lengths(
        np.concatenate([common, long_lengths]),
        np.concatenate([dense[common], np.eye(3, dtype=np.int64)[long_outcomes]]),
    )
    held = {
        record.name.lower(): (score, game)
        for record, (score, game) in zip(Record, records.tolist(), strict=True)
        if score != NO_RECORD
    }
    deepest = np.flatnonzero(wars).max(initial=0)
    return Tally(
        games=batch.games,
        cycles=batch.cycles,
        unfinished=batch.unfinished,
        lengths=lengths,
        counts=counts,
        endings=endings,
        at_limit=at_limit,
        wars=tuple(wars[1 : deepest + 1].tolist()),
        wars_squared=batch.wars_squared,
        records=Records(**held),
        work=batch.work,
    )


def log_batch(rules: Rules, seed: int, first: int, stop: int, budget: int) -> GameRows:
    """The games of `play_batch`, as a row for each."""
    batch = _play(rules, seed, first, stop, budget, logged=True)
    outcome, length, wars = batch.log.games[: batch.games].T
    return GameRows(
        game=np.arange(first, first + batch.games, dtype=np.int64),
        outcome=outcome.astype(np.int8),
        length=length.copy(),
        wars=wars.copy(),
        a_dealt=batch.log.a_dealt[: batch.games],
        work=batch.work,
    )


def end_of_game(rules: Rules, seed: int, game: int) -> tuple[plain.Outcome, int, str | None]:
    """One game's outcome and length, and its ending if it was won or decided at the limit."""
    last = _play(rules, seed, game, game + 1, budget=1).last
    has_ending = last.outcome in (Outcome.A, Outcome.B) or last.ending == Ending.LIMIT
    ending = word_of(last.ending) if has_ending else None
    return cast(plain.Outcome, word_of(last.outcome)), last.rounds, ending


def _play(
    rules: Rules, seed: int, first: int, stop: int, budget: int, *, logged: bool = False
) -> _Batch:
    assert first < stop, "the kernel always plays a game, so there must be room for one"
    table, setup = lay_out(rules)
    counters = Counters(
        dense=blank(np.int64, DENSE, 3),
        # Each listed game uses up DENSE work at least, and only the last can overrun the budget.
        listed=blank(np.int64, min(max(budget, 0) // DENSE + 1, stop - first), 2),
        endings=blank(np.int64, len(ENDINGS), 2, 2),
        at_limit=blank(np.int64, 3),
        wars=blank(np.int64, WAR_DEPTHS),
        game_wars=blank(np.int64, WAR_DEPTHS),
        records=blank(np.int64, len(Record), 2),
    )
    counters.records.fill(NO_RECORD)
    log = _blank_log(rules, stop - first if logged else 0)
    return _Batch(
        counters, log, *play_games(table, setup, seed, first, stop, budget, counters, log)
    )


def _blank_log(rules: Rules, games: int) -> Log:
    strengths = [strength(card) for card in rules.deck.counts]
    columns = blank(np.uint8, NO_CARD)
    columns[strengths] = np.arange(len(strengths))
    return Log(blank(np.int32, games, 3), blank(np.int16, games, len(strengths)), columns)

"""Plays a range of games in the kernel, and returns a tally, rows or one game's result."""

from functools import partial
from typing import NamedTuple

import numpy as np

from warsim._cards.card import strength
from warsim._engine.calls.encoding import (
    Encoded,
    blank,
    call_within_limit,
    encode,
    encode_in_order,
    word_of,
)
from warsim._engine.game.deal import count_orders
from warsim._engine.game.rules import Rules
from warsim._engine.game.seats import Outcome
from warsim._engine.kernel.batch import DENSE, NO_RECORD, Counters, Log, Totals, play_games
from warsim._engine.kernel.codes import Ending, Record
from warsim._engine.kernel.table import NO_CARD, WAR_SLOTS
from warsim._engine.results.game_rows import OUTCOME_NAMES, GameRows
from warsim._engine.results.tally import ENDINGS, Counts, Records, Tally, merge_lengths


class _Batch(NamedTuple):
    counters: Counters
    log: Log
    totals: Totals


def play_batch(rules: Rules, seed: int, first: int, stop: int, budget: int) -> Tally:
    """Play games `first` to `stop - 1` and count them. Stop early once `budget` work is done."""
    return _tally(_play(rules, encode(rules), seed, first, stop, budget))


def census_batch(rules: Rules, first: int, stop: int, budget: int) -> Tally:
    """Like `play_batch`, but deal game n from permutation n of the deck, with no shuffle."""
    assert stop <= count_orders(rules.deck), "the kernel would look for an order after the last"
    encoded = encode(rules) if rules.deal.exact else encode_in_order(rules, first)
    return _tally(_play(rules, encoded, 0, first, stop, budget))


def log_batch(rules: Rules, seed: int, first: int, stop: int, budget: int) -> GameRows:
    """Like `play_batch`, but return a row for each game."""
    _, log, totals = _play(rules, encode(rules), seed, first, stop, budget, logged=True)
    outcome, length, wars, _ = log.games[: totals.games].T
    return GameRows(
        game=np.arange(first, first + totals.games, dtype=np.int64),
        outcome=outcome.astype(np.int8),
        length=length.copy(),
        wars=wars.copy(),
        a_dealt=log.a_dealt[: totals.games],
        work=totals.work,
    )


def end_of_game(rules: Rules, seed: int, game: int) -> tuple[Outcome, int, str | None]:
    """Play one game, and return its outcome, its length and `Playback.ending`."""
    log = _play(rules, encode(rules), seed, game, game + 1, budget=1, logged=True).log
    code, length, _, ending = log.games[0].tolist()
    has_ending = OUTCOME_NAMES[code] in rules.seats or ending == Ending.LIMIT
    return OUTCOME_NAMES[code], length, word_of(Ending(ending)) if has_ending else None


def _play(
    rules: Rules,
    encoded: Encoded,
    seed: int,
    first: int,
    stop: int,
    budget: int,
    *,
    logged: bool = False,
) -> _Batch:
    """Allocate the kernel's counters and call it. With `logged`, it fills a row for each game."""
    assert first < stop, "the kernel always plays a game, so there must be room for one"
    outcomes, is_crowd = rules.players + 1, rules.players > 2
    # Each listed game uses up DENSE work at least, and only the last can overrun the budget.
    most_listed = min(max(budget, 0) // DENSE + 1, stop - first)
    counters = Counters(
        dense=blank(np.int64, DENSE, outcomes),
        listed=blank(np.int64, most_listed, 2),
        dense_outs=blank(np.int64, DENSE if is_crowd else 0, outcomes),
        listed_outs=blank(np.int64, most_listed if is_crowd else 0, 2),
        endings=blank(np.int64, len(ENDINGS), rules.players, 2),
        at_limit=blank(np.int64, outcomes),
        wars=blank(np.int64, WAR_SLOTS),
        game_wars=blank(np.int64, WAR_SLOTS),
        records=blank(np.int64, len(Record), 2),
    )
    counters.records.fill(NO_RECORD)
    log = _blank_log(rules, stop - first if logged else 0)
    play = partial(play_games, *encoded, seed, first, stop, budget, counters, log)
    totals = call_within_limit(
        lambda: Totals(*play()), counters.game_wars, lambda done: first + done.games
    )
    return _Batch(counters, log, totals)


def _tally(batch: _Batch) -> Tally:
    """Convert the kernel's counters into a `Tally`."""
    counters = batch.counters
    longest = max(-counters.records[Record.LONGEST, 0], 0)  # most rows lie beyond every game
    lengths, counts = _by_length(counters.dense[: longest + 1], counters.listed)
    first_outs, out_counts = _by_length(counters.dense_outs[: longest + 1], counters.listed_outs)
    held = {
        record.name.lower(): (score, game)
        for record, (score, game) in zip(Record, counters.records.tolist(), strict=True)
        if score != NO_RECORD
    }
    deepest = np.flatnonzero(counters.wars).max(initial=0)
    return Tally(
        **batch.totals._asdict(),
        lengths=lengths,
        counts=counts,
        first_outs=first_outs,
        out_counts=out_counts,
        endings=counters.endings,
        at_limit=counters.at_limit,
        wars=tuple(counters.wars[1 : deepest + 1].tolist()),
        records=Records(**held),
    )


def _by_length(dense: Counts, listed: Counts) -> tuple[Counts, Counts]:
    """Merge the kernel's counts of short games and its list of long ones.

    Returns the lengths that occurred, and their counts by outcome. A length of 0 means "never", and
    is left out.
    """
    common = 1 + np.flatnonzero(dense[1:].any(axis=1)).astype(np.int64)  # a browser has 32 bits
    rare, outcomes = listed[listed[:, 0] > 0].T
    if not len(rare):
        return common, dense[common]
    one_each = np.eye(dense.shape[1], dtype=np.int64)[outcomes]
    return merge_lengths(np.concatenate([common, rare]), np.concatenate([dense[common], one_each]))


def _blank_log(rules: Rules, games: int) -> Log:
    """Allocate a log with room for this many games."""
    strengths = [strength(card) for card in rules.deck.counts]
    columns = blank(np.uint8, NO_CARD)
    columns[strengths] = np.arange(len(strengths))
    return Log(blank(np.int32, games, 4), blank(np.int16, games, len(strengths)), columns)

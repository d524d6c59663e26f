"""What a run of a variant needs around its games: trials, and a warning if it would take long."""

import warnings
from collections.abc import Iterable, Iterator
from functools import partial
from time import monotonic
from typing import TypeVar

from warsim._engine.game.rules import Rules
from warsim._engine.results.game_rows import GameRows
from warsim._engine.results.tally import Tally
from warsim._engine.running.pieces import Cost, Play, pieces
from warsim._engine.running.repeatability import play_trial, require_repeatable, require_same_trial
from warsim._engine.running.workers import Workers

Piece = TypeVar("Piece", Tally, GameRows)

# A run with less than this left to go is not worth a warning.
LONG_SECONDS = 30
# However few games a run has, its trials may play this many.
FEWEST_TRIAL_GAMES = 3


def variant_pieces(
    play: Play[Piece],
    rules: Rules,
    seed: int,
    games: range,
    workers: Workers,
    most_games: int | None = None,
) -> Iterator[Piece]:
    """Yield `pieces` of a variant's games, with a trial before the first and after the last."""
    from warsim._engine.running.class_copies import SentWithClass

    assert rules.variant
    trial_games = max(len(games), FEWEST_TRIAL_GAMES)
    before = require_repeatable(rules, seed, trial_games)
    sent = SentWithClass(play, rules.variant)
    played = pieces(sent, games, workers, Cost(), most_games=most_games)
    yield from _warning_if_endless(played, rules, len(games))
    trial = SentWithClass(partial(play_trial, rules, seed, trial_games), rules.variant)
    require_same_trial(rules, before, workers.submit(trial).result())


def _warning_if_endless(played: Iterable[Piece], rules: Rules, games: int) -> Iterator[Piece]:
    """Pass the pieces on, and warn once if games that reach `max_rounds` make the run long."""
    assert rules.variant
    started, done, at_limit, rounds, has_warned = monotonic(), 0, 0, 0, False
    for piece in played:
        done += piece.games
        if isinstance(piece, Tally):
            at_limit += piece.unfinished + int(piece.at_limit.sum())
            rounds += piece.rounds
        else:
            at_limit += int((piece.length == rules.max_rounds).sum())
            rounds += int(piece.length.sum())
        seconds_left = (monotonic() - started) / done * (games - done)
        are_most_rounds = 2 * at_limit * rules.max_rounds > rounds
        if are_most_rounds and seconds_left > LONG_SECONDS and not has_warned:
            has_warned = True
            warnings.warn(
                f"{rules.variant.__name__} reached max_rounds={rules.max_rounds:,} in {at_limit:,} "
                f"of the {done:,} games played so far. At this rate, the run of {games:,} games "
                f"will take about {_duration(seconds_left)} more. Set max_rounds lower in the "
                "Scenario, or ask for fewer games. If the steps depend only on the hands, "
                "can_cycle = True in the class stops a game as soon as it repeats.",
                RuntimeWarning,
                stacklevel=1,
            )
        yield piece


def _duration(seconds: float) -> str:
    """Format a time in the largest unit of which it has at least two, up to hours."""
    for unit, size in (("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:,.0f} {unit}"
    return f"{seconds:.0f} seconds"

"""Plays a range of games in parallel, and returns the results in order.

The games are cut into pieces that each cost about the same work. A game of standard War costs its
rounds plus the cards dealt, 441 + 52 on average, so a piece of 4,000,000 is some 8,000 games.
Pieces come back in order, so a run that is stopped is exactly a shorter run.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from math import inf
from time import monotonic
from typing import NamedTuple, Protocol, TypeVar

from warsim._engine.running.workers import LOCAL_PIECE, Workers

# A piece whose games prove this many times costlier than expected comes back unfinished.
OVERRUN = 4


class Played(Protocol):
    """The result of a piece: a `Tally` or `GameRows`."""

    @property
    def games(self) -> int: ...
    @property
    def work(self) -> int: ...


class Cost(NamedTuple):
    """The work that some games took."""

    games: int = 0
    work: int = 0


Piece = TypeVar("Piece", bound=Played)
# `play(first, stop, budget)` plays one game at least, and stops early once the budget is used.
Play = Callable[[int, int, int], Piece]
# A progress callback, which gets each piece's number of games.
Watcher = Callable[[int], None]


def unwatched(_games: int) -> None:
    """A `Watcher` that does nothing."""
    pass


def watched(played: Iterable[Piece], watch: Watcher) -> Iterator[Piece]:
    """Pass the pieces on, and report each one's number of games to `watch`."""
    for piece in played:
        watch(piece.games)
        yield piece


def pieces(
    play: Play[Piece],
    games: range,
    workers: Workers,
    known: Cost,
    deadline: float = inf,
    most_games: int | None = None,
) -> Iterator[Piece]:
    """Play the games in pieces on the workers, and yield the results in order.

    It stops at the deadline, but yields one piece at least. `known` is what earlier games of the
    run cost, and `most_games` is the largest piece wanted.
    """
    done = ordered = games.start
    pending: deque[tuple[int, Future[Piece]]] = deque()
    try:
        while done < games.stop:
            in_time = done == games.start or monotonic() < deadline
            # The first game goes alone: it tells what a game costs.
            room = 2 * workers.threads if known.games else 1
            while in_time and ordered < games.stop and len(pending) < room:
                size = _piece_size(known, games.stop - games.start, workers)
                first, ordered = ordered, min(ordered + min(size, most_games or size), games.stop)
                pending.append((ordered, submit_piece(play, first, ordered, workers)))
            if not pending:
                return
            piece = pending[0][1].result()
            stop, _ = pending.popleft()
            done += piece.games
            known = Cost(known.games + piece.games, known.work + piece.work)
            yield piece
            if done < stop:
                if monotonic() >= deadline:
                    return
                pending.appendleft((stop, submit_piece(play, done, stop, workers)))
    finally:
        for _, future in pending:
            future.cancel()


def submit_piece(play: Play[Piece], first: int, stop: int, workers: Workers) -> Future[Piece]:
    """Submit games `first` to `stop - 1` to the workers as one piece."""
    return workers.submit(play, first, stop, OVERRUN * workers.piece_work)


def _piece_size(known: Cost, wanted: int, workers: Workers) -> int:
    """Choose the number of games in the next piece, from the cost of those played so far."""
    if not known.games:
        return 1
    affordable = workers.piece_work * known.games // known.work
    trusted = 32 * known.games  # a few cheap games say little about the rest
    worth_a_trip = LOCAL_PIECE * known.games // known.work // 8
    fair_share = max(wanted // workers.threads, worth_a_trip)
    return max(min(affordable, trusted, fair_share), 1)

"""Telling a visitor's move from a widget that is merely behind.

With every action, the browser reports every widget's value, and does not say which one was
touched. After a preset, say, the sliders go on reporting their old values until the new ones
arrive. So each value that the server sends carries a revision number, the browser reports the last
revision that it has seen, and a report is a move only if it differs from what was on screen then.
"""

from collections import deque
from typing import Any, NamedTuple

# More values than this are on their way only to a client that never says what it has seen.
MOST_IN_FLIGHT = 32


class Sent(NamedTuple):
    revision: int
    value: Any


class Mirror:
    """What the server knows of one widget in the browser."""

    def __init__(self, value: Any) -> None:
        self._shown = self._reported = value
        self._in_flight: deque[Sent] = deque(maxlen=MOST_IN_FLIGHT)

    def is_move(self, report: Any, seen: int) -> bool:
        """Take in the widget's value, from a browser that has seen revision `seen`."""
        self._reported = report
        while self._in_flight and self._in_flight[0].revision <= seen:
            self._shown = self._in_flight.popleft().value
        if report == self._shown or any(report == sent.value for sent in self._in_flight):
            return False
        self._shown = report
        return True

    def needs(self, value: Any) -> bool:
        """Whether to send the value. Sending needlessly could undo a move that is on its way.

        An older value may still land on the widget. It is put right once the browser reports it.
        """
        return bool(self._reported != value)

    def send(self, value: Any, revision: int) -> None:
        self._in_flight.append(Sent(revision, value))

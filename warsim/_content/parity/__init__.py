"""Parity: a lesson for two players, and for more the clock that takes its place."""

from warsim._content.parity import clock, lesson
from warsim._content.two_players import TwoPlayersOnly

_PAGE = TwoPlayersOnly(lesson, "The lesson on why even lengths lead", otherwise=clock)
needs, content = _PAGE.needs, _PAGE.content

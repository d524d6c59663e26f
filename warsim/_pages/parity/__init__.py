"""Parity: a lesson for two players, and for more the clock that takes its place."""

from warsim._input.links import Link
from warsim._pages.common.layout import Layout, shaped
from warsim._pages.common.two_players import TwoPlayersOnly
from warsim._pages.parity import clock, lesson

_PAGE = TwoPlayersOnly(lesson, "The lesson on why even lengths lead", otherwise=clock)
needs, content = _PAGE.needs, _PAGE.content


def layout(_: Link) -> Layout:
    return shaped()

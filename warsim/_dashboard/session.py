"""What the server keeps for one browser tab."""

import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import streamlit as st

from warsim._content.blocks import Sections
from warsim._dashboard.feed import Feed
from warsim._dashboard.mirror import Mirror
from warsim._dashboard.visit import Visit
from warsim._input.links import Link
from warsim._work.job import Job, Order

# A slow browser may still show a stage of the run that the server has left behind.
EDITIONS_KEPT = 4


class Widget(NamedTuple):
    mirror: Mirror
    moved: Callable[[Any], None]


class Edition(NamedTuple):
    """A page at one stage of its run."""

    name: str
    link: Link
    games: int
    sections: Sections
    html: str


class Reply(NamedTuple):
    """The answer to a move. It is sent until the browser has seen its revision."""

    revision: int
    body: dict[str, str]


@dataclass
class Session:
    name: str = field(default_factory=lambda: secrets.token_hex(8))
    visit: Visit = field(default_factory=Visit)
    # Until its widgets have been drawn once, Streamlit cannot say what the browser holds in them.
    is_new: bool = True
    addresses: list[str] = field(default_factory=list)  # the last one read, and the last written

    widgets: dict[str, Widget] = field(default_factory=dict)
    revision: int = 0
    seen: int = 0
    moves: list[dict[str, Any]] = field(default_factory=list)
    moves_done: int = 0
    replies: dict[int, Reply] = field(default_factory=dict)

    frame: Feed = field(default_factory=Feed)
    content: Feed = field(default_factory=Feed)
    job: Job | None = None
    resumed: Order | None = None  # the order for which “Play the rest” was clicked
    editions: deque[Edition] = field(default_factory=lambda: deque(maxlen=EDITIONS_KEPT))

    def next_revision(self) -> int:
        self.revision += 1
        return self.revision


def current_session() -> Session:
    if "session" not in st.session_state:
        st.session_state["session"] = Session()
    session: Session = st.session_state["session"]
    return session

"""Answers the page's requests. It runs in the browser's worker, and natively during the build.

The functions that end in `steps` are generators that yield at least every tenth of a second of
play, so that the worker's single thread can look for a newer request in between.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import copy
from functools import cache
from typing import Any
from urllib.parse import parse_qsl

from warsim._html.markup import joined
from warsim._live.controls import slider
from warsim._live.exchange import Answer, Exchange
from warsim._live.moves import make_moves
from warsim._live.sidebar import main_sliders
from warsim._live.tab import Tab
from warsim._live.visit import Visit
from warsim._work.cache import Cache

Request = Mapping[str, Any]

CACHE_BYTES = 16 * 2**20


class SiteTab(Tab):
    def play_until_stage(self, visit: Visit, stage: str) -> Iterator[str]:
        """Play the visit's games a step at a time, unless that stage of them is still kept."""
        job = self.job_for(visit)
        while (job.order, stage) not in self._shown and not self.wait(job, 1):
            yield ""


def answer_steps(request_text: str) -> Iterator[str]:
    """Yield each answer as JSON, and an empty string for each step that has none."""
    request = json.loads(request_text)
    for answer in _answers(request, _tab(request["isEmbedded"])):
        yield json.dumps(answer) if answer else ""


def reply_steps(request_text: str) -> Iterator[str]:
    """Yield empty strings, and at last the reply to the request's last move, as JSON.

    That move changes no setting: it asks for a file, the Share dialog or a QR code.
    """
    request = json.loads(request_text)
    *earlier, move = request["moves"]
    # A copy keeps its games when the page moves on to others.
    tab, visit = copy(_tab(request["isEmbedded"])), _visit(request)
    make_moves(tab, visit, earlier, request["base"])
    visit.notices = []
    if "download" in move:
        with suppress(Exception):  # `make_moves` meets the same error, and makes a notice of it
            yield from tab.play_until_stage(visit, move["stage"])
    reply = make_moves(tab, visit, [move], request["base"]).replies.get(str(move["number"]))
    yield json.dumps(reply or {"refusal": " ".join(visit.notices)})


def final_answer(request: Request, games_cache: Cache | None = None) -> Answer:
    """Play all of a request's games, and return its last answer."""
    tab = Tab(games_cache or Cache(), is_embedded=request["isEmbedded"])
    *_, last = filter(None, _answers(request, tab))
    return last


def _answers(request: Request, tab: Tab) -> Iterator[Answer | None]:
    visit = _visit(request)
    for answer in Exchange(tab, visit, request["moves"], request["base"]).steps():
        if answer and not tab.is_embedded:  # on the dashboard, Streamlit draws these sliders
            sliders = (slider(visit, each) for each in main_sliders(visit))
            answer["slots"]["sliders"] = joined(*sliders)
        yield answer


def _visit(request: Request) -> Visit:
    """Until a first answer has come, a request has the address's path and query as its visit."""
    visit = request["visit"]
    if "query" in visit:
        return Visit.opened(visit["path"], parse_qsl(visit["query"], keep_blank_values=True))
    return Visit.unpacked(visit)


@cache
def _tab(is_embedded: bool) -> SiteTab:
    return SiteTab(Cache(CACHE_BYTES), is_embedded=is_embedded)

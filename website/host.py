"""The live page's second host. It runs in the browser's worker, and at build time."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any
from urllib.parse import parse_qsl

from warsim._html.markup import joined
from warsim._live.controls import slider
from warsim._live.exchange import Exchange
from warsim._live.sidebar import main_sliders
from warsim._live.tab import Tab
from warsim._live.visit import Visit
from warsim._work.cache import Cache

CACHE_BYTES = 16 * 2**20


def steps(request_text: str) -> Iterator[str]:
    """Each answer as JSON, and an empty text after each turn that gives none."""
    request: dict[str, Any] = json.loads(request_text)
    if "visit" in request:
        visit = Visit.unpacked(request["visit"])
    else:
        visit = Visit.opened(request["path"], parse_qsl(request["query"], keep_blank_values=True))
    tab = _tab(request["isEmbedded"])
    for answer in Exchange(tab, visit, request["moves"], request["base"]).steps():
        if answer:
            sliders = (slider(visit, each) for each in main_sliders(visit))
            answer["slots"]["sliders"] = joined(*sliders)
        yield json.dumps(answer) if answer else ""


@cache
def _tab(is_embedded: bool) -> Tab:
    return Tab(Cache(CACHE_BYTES), is_embedded=is_embedded)

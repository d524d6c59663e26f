"""Answers links at build time, and describes them so that `built.js` can look them up."""

import json
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from typing import Any, NamedTuple

from warsim._engine.game.settings import SETTINGS
from warsim._input.addresses import IGNORED_PARAMETER
from warsim._input.links import DASHBOARD_SETTINGS, PRESET
from warsim._input.pages import CARRIED, HOME, PAGES, settings_on
from warsim._input.parsing import write_value
from warsim._live.exchange import PAGE_FAILED
from warsim._work.cache import Cache
from website import host
from website.links import Wanted

_PROCESSES = 2
_CACHE = Cache(512 * 2**20)


class BuiltAnswer(NamedTuple):
    addresses: list[str]  # the address bar's spelling, and then any others
    json: str


def build_answers(links: Iterable[Wanted]) -> Iterator[BuiltAnswer]:
    """Answer each distinct link once."""
    spellings: dict[str, list[str]] = {}
    # Links to the same game go to the same process, whose cache then has their runs.
    groups: dict[str, list[str]] = {}
    for wanted in links:
        if wanted.address not in spellings:
            game = replace(wanted.link, page=HOME, view={}).url("")
            groups.setdefault(game, []).append(wanted.address)
        spellings.setdefault(wanted.address, [wanted.address]).append(wanted.spelling)
    with ProcessPoolExecutor(_PROCESSES, get_context("spawn")) as pool:
        for answers in pool.map(_answer_all, groups.values()):
            for address, answer in answers.items():
                yield BuiltAnswer(list(dict.fromkeys(filter(None, spellings[address]))), answer)


def request_for(address: str) -> dict[str, Any]:
    """The request that a browser makes on opening an address, such as `/parity?jokers=1`."""
    path, _, query = address.partition("?")
    visit, is_embedded = {"path": path, "query": query}, "embed=true" in query.split("&")
    return {"visit": visit, "moves": [], "base": "", "isEmbedded": is_embedded}


def _answer_all(addresses: list[str]) -> dict[str, str]:
    answers = {each: json.dumps(host.final_answer(request_for(each), _CACHE)) for each in addresses}
    if failed := [address for address, answer in answers.items() if PAGE_FAILED in answer]:
        raise RuntimeError(f"Could not show {failed[0]}")
    return answers


def parameter_names() -> dict[str, Any]:
    """What `built.js` must know of a link's parameters to find the address that a move leads to."""
    return {
        "ignored": IGNORED_PARAMETER.pattern,
        "home": HOME,
        "rules": [PRESET.name, *SETTINGS],
        "pages": {
            name: {
                "own": [each for each in page.view if each not in CARRIED],
                "defaults": {
                    each.name: write_value(each.default)
                    for each in (DASHBOARD_SETTINGS | settings_on(name)).values()
                },
            }
            for name, page in PAGES.items()
        },
    }

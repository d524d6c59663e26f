"""Chooses the links that are answered at build time, so that they open without Python."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from warsim._engine.game.scenario import PRESETS
from warsim._errors import SettingError
from warsim._input.addresses import find_page, read_address
from warsim._input.links import Link
from warsim._input.pages import HOME, LESSON_STEPS, PAGES, option_labels
from warsim._input.repair import open_url
from warsim._live.sidebar import STOPS
from warsim._pages.common.stops import stop_scenarios
from website.tools import ROOT

STANDARD = Link(PRESETS["fair"])
_LINK_IN_MANUAL = re.compile(r"/?\w*\?\w+=[\w=&%+-]+")


class Wanted(NamedTuple):
    """A link to answer. `spelling` is its page and query as someone wrote them, if they did."""

    link: Link
    is_embedded: bool = False
    spelling: str = ""

    @property
    def address(self) -> str:
        """The path and query as the address bar spells them."""
        query = urlencode(self.link.query() + [("embed", "true")] * self.is_embedded)
        return f"{replace(STANDARD, page=self.link.page).url('')}?{query}"


def read_link(text: str) -> Wanted:
    """Read a whole link, or its path and query. Any fault in it raises `SettingError`."""
    whole = f"http://localhost{text}" if text.startswith("/") else text
    link, notices = open_url(whole)
    address = read_address(whole)
    # A whole link's path may be the site's own prefix, but a path alone must name a page.
    if whole != text and (fault := find_page(text.partition("?")[0])[1]):
        notices = [fault]
    if notices:
        raise SettingError(" ".join(notice.for_link for notice in notices))
    is_embedded = dict(address.params).get("embed", "").lower() == "true"
    path = replace(STANDARD, page=link.page).url("")
    return Wanted(link, is_embedded, f"{path}?{urlencode(address.params)}")


def links_in_file(path: Path) -> Iterator[Wanted]:
    """Read a file with a link on each line. Blank lines and lines that start with # are skipped."""
    for number, line in enumerate(map(str.strip, path.read_text("utf-8-sig").splitlines()), 1):
        if line and not line.startswith("#"):
            try:
                yield read_link(line)
            except SettingError as error:
                raise SettingError(f"{path}, line {number}: {error}") from None


def usual_links() -> Iterator[Wanted]:
    """The links that people are most likely to send, or to reach with one move."""
    for name in PRESETS:
        yield from (read_link(f"/{page}?preset={name}") for page in PAGES)
    for name in ("jokers", "cards_down"):
        yield from (read_link(f"/{page}?{name}={stop}") for stop in STOPS[name] for page in PAGES)
    for name in ("players", "ranks", "suits"):  # their far stops are too slow for every page
        yield from (read_link(f"/?{name}={stop}") for stop in STOPS[name])
    yield from (Wanted(STANDARD.on(page), is_embedded=True) for page in PAGES)
    for page in (HOME, "parity"):
        for name in _options(page, "slider"):
            yield read_link(f"/{page}?slider={name}&embed=true")
    for page, name in (("win_rates", "question"), ("compare", "vary")):
        yield from (read_link(f"/{page}?{name}={option}") for option in _options(page, name))
    yield read_link("/parity?step=1")
    yield from links_in_manual()


def links_in_manual() -> Iterator[Wanted]:
    for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))):
        for text in _LINK_IN_MANUAL.findall(path.read_text("utf-8")):
            with suppress(SettingError):  # the manual also shows faulty links
                yield read_link(f"/{text.removeprefix('/')}")


def on_every_page(wanted: Wanted) -> Iterator[Wanted]:
    """Yield a link, and those that its page tabs lead to."""
    yield wanted
    if not wanted.is_embedded:
        yield from (Wanted(wanted.link.on(page)) for page in PAGES)


def with_stops_and_steps(links: Iterable[Wanted]) -> Iterator[Wanted]:
    """Yield each link, each stop of its slider, and each step of its lesson if it starts one."""
    for wanted in links:
        yield wanted
        link = wanted.link
        if link.view.get("step") or link.view.get("route"):
            for step, route in product(range(LESSON_STEPS + 1), _options("parity", "route")):
                yield Wanted(replace(link, view={**link.view, "step": step, "route": route}))
            link = replace(link, view={**link.view, "step": 0, "route": "full"})
        if "slider" in PAGES[link.page].view:
            yield from (Wanted(replace(link, scenario=stop)) for stop in stop_scenarios(link))


def _options(page: str, name: str) -> list[str]:
    return list(option_labels(PAGES[page].view[name]))

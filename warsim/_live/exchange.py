"""Answers one request from the browser: with the page now, and again as more games are played."""

import logging
from collections.abc import Generator, Iterable, Iterator, Mapping
from time import monotonic
from typing import Any

from markupsafe import Markup

from warsim._engine.calls.game_limit import GameTooLongError
from warsim._engine.running import first_start
from warsim._html.markup import tag
from warsim._html.render import Renderer
from warsim._input.pages import PAGES
from warsim._live.controls import render_layout
from warsim._live.frame import (
    PLAYING_ON,
    Progress,
    compiling_notice,
    long_game_notice,
    page_with_frame,
    pause_notice,
)
from warsim._live.moves import Move, make_moves
from warsim._live.sidebar import drawers, main_sliders, presets
from warsim._live.tab import Tab, allowance
from warsim._live.visit import Visit
from warsim._pages.catalogue import embedded, page_content, page_layout, page_needs
from warsim._pages.common.page import Results
from warsim._work.job import Job

Answer = dict[str, Any]

# The first answer waits this long for games, so that a quick page is drawn only once.
FIRST_ANSWER_SECONDS = 0.2
REDRAW_SECONDS = 1.5
PAGE_FAILED = "Something went wrong, and warsim cannot show this page. Try other settings."


class Exchange:
    """Applies one request's moves to its visit, and then produces the answers to it.

    A request holds the visit as it was last answered, and all moves since. `base` is the URL at
    which the browser reaches the dashboard.
    """

    def __init__(self, tab: Tab, visit: Visit, moves: Iterable[Move], base: str) -> None:
        self.tab, self.visit = tab, visit
        self.made = make_moves(tab, visit, moves, base)

    def answers(self) -> Iterator[Answer]:
        """Yield an answer whenever there is more to show. The last has the page's final numbers."""
        return filter(None, self.steps())

    def steps(self) -> Iterator[Answer | None]:
        """Yield the same as `answers`, and None after each slice of work in between.

        At each None, a host with only one thread can check for a newer request.
        """
        try:
            yield from self._while_compiling()
            yield from self._while_playing()
        except GameTooLongError:
            self.visit.met_long_game = True
            yield self._answer(self._page({}, settled=True), long_game_notice(self.visit.resumed))
        except Exception:
            # Without an answer, the browser would ask again for ever.
            logging.getLogger("warsim").exception("Could not show %r", self.visit.link.url(""))
            failed = tag("div", PAGE_FAILED, class_="notice")
            yield self._answer(self._page({}, settled=True), failed)

    def _while_compiling(self) -> Iterator[Answer]:
        """Compile any engine that the page needs and lacks, after an answer that says so."""
        link = self.visit.link
        seatings = {link.scenario.players, *(rules.players for rules in page_needs(link).rules)}
        for is_crowd in sorted({players > 2 for players in seatings}):
            if not first_start.is_compiled(is_crowd):
                notice = compiling_notice(is_crowd=is_crowd, is_saved=first_start.can_save())
                yield self._answer(notice)
                with self.tab.playing():
                    first_start.load_kernel(is_crowd)

    def _while_playing(self) -> Iterator[Answer | None]:
        """Start the page's job, and yield the page at each new stage until the job has stopped."""
        tab = self.tab
        if self.visit.met_long_game and self.visit.resumed:
            yield self._answer(self._page({}, settled=False), PLAYING_ON)
        job = tab.job_for(self.visit)
        progress, shown = Progress(job), None
        # While other visitors are waiting, few games would be played in that time.
        settled = yield from self._wait(job, 0 if tab.others_are_waiting else FIRST_ANSWER_SECONDS)
        while True:
            # While others are waiting, reuse a stage that is already drawn, until the final one.
            if job.drawn is None or settled or not tab.others_are_waiting:
                job.drawn = job.results
            if (results := job.drawn).stage != shown or settled:
                status = pause_notice(job, allowance()) if settled else progress.line(results)
                sections, shown = self._sections(results), results.stage
                stage, self.visit.met_long_game = tab.note_as_shown(job, results), False
                yield self._answer(self._page(sections, stage, settled=settled), status)
            if settled:
                return
            settled = yield from self._wait(job, REDRAW_SECONDS)

    def _wait(self, job: Job, seconds: float) -> Generator[None, None, bool]:
        """Wait for the job for this long at most, and return whether it has finished or paused."""
        deadline = monotonic() + seconds
        while not (settled := self.tab.wait(job, seconds)):
            if (seconds := deadline - monotonic()) <= 0:
                break
            yield None
        return settled

    def _answer(self, page: Markup, status: str = "") -> Answer:
        """Build the message for the browser: the page's HTML, the sidebar and the new visit."""
        visit, link, is_embedded = self.visit, self.visit.link, self.tab.is_embedded
        whole = page_with_frame(visit, status, page, is_embedded=is_embedded)
        return {
            "done": self.made.done,
            "replies": self.made.replies,
            "visit": visit.packed(),
            "address": None if is_embedded else link.url(""),
            "sliders": {
                name: {"stops": stops, "value": value}
                for name, stops, value, _, _ in main_sliders(visit)
            },
            "title": f"{PAGES[link.page].title} · warsim",
            "slots": {"page": whole, **({} if is_embedded else self._sidebar())},
        }

    def _page(self, sections: Mapping[str, str], stage: str = "", *, settled: bool) -> Markup:
        """Arrange the sections' HTML and the controls. `settled` marks the final answer."""
        link = self.visit.link
        layout = list(sections) if self.tab.is_embedded else page_layout(link)
        inside = render_layout(layout, self.visit, sections)
        return tag("div", inside, data_page=link.page, data_stage=stage, data_settled=settled)

    def _sidebar(self) -> dict[str, str]:
        """Return the sidebar's HTML by container, from the cache if possible."""
        visit = self.visit

        def render() -> dict[str, str]:
            return {"presets": presets(visit.link), "drawers": drawers(visit)}

        key = visit.link.url(""), repr(visit.drafts), repr(visit.refusals)
        return self.tab.cache.once(key, render, _size)

    def _sections(self, results: Results) -> dict[str, str]:
        """Return each section's HTML for these results, from the cache if possible."""
        link, is_embedded = self.visit.link, self.tab.is_embedded

        def render() -> dict[str, str]:
            sections = page_content(link, results)
            shown = embedded(sections) if is_embedded else sections
            renderer = Renderer(link, results.games, live=True)
            return {name: renderer.blocks(blocks) for name, blocks in shown.items()}

        key = link.url(""), results.stage, is_embedded
        return self.tab.within_budget(lambda: self.tab.cache.once(key, render, _size))


def _size(parts: Mapping[str, str]) -> int:
    """Estimate the bytes that these strings take in the cache."""
    return 2 * sum(map(len, parts.values()))

"""Answering a request: the page now, and again at each stage of its run."""

import logging
from collections.abc import Mapping
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from warsim._dashboard.browser import answer
from warsim._dashboard.drawers import drawers, presets
from warsim._dashboard.frame import framed
from warsim._dashboard.jobs import (
    allowance,
    job_for,
    note_as_shown,
    results_to_show,
    scheduler,
    wait,
)
from warsim._dashboard.layout import Layout
from warsim._dashboard.moves import Made
from warsim._dashboard.status import Progress, final_line
from warsim._dashboard.visit import Visit
from warsim._html.markup import joined, tag
from warsim._html.render import Renderer
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._pages.catalogue import in_brief, page_content
from warsim._pages.common.page import Results

# Light work is done by then, and so is drawn once and not twice.
FIRST_LOOK_SECONDS = 0.2
REDRAW_SECONDS = 1.5
PAGE_FAILED = "Something went wrong, and warsim cannot show this page. Try other settings."


def show_page(layout: Layout, outcome: Made) -> None:
    visit = layout.visit
    send = partial(_send, st.empty(), layout, outcome)
    try:
        job = job_for(visit)
        progress, shown = Progress(job), None
        # In a full room the games would not get far meanwhile.
        settled = wait(job, 0 if scheduler().front.is_crowded else FIRST_LOOK_SECONDS)
        while True:
            if (results := results_to_show(job)).stage != shown or settled:
                status = final_line(job, allowance()) if settled else progress.line(results)
                sections, shown = _sections(visit.link, results), results.stage
                send(status, sections, note_as_shown(job, results), settled=settled)
            if settled:
                return
            settled = wait(job, REDRAW_SECONDS)
    except Exception:
        # Without an answer, the browser would ask again for ever.
        logging.getLogger("warsim").exception("Could not show %r", visit.link.url(""))
        send(tag("div", PAGE_FAILED, class_="notice"), {}, "", settled=True)


def _send(
    place: DeltaGenerator,
    layout: Layout,
    outcome: Made,
    status: str,
    sections: Mapping[str, str],
    stage: str,
    *,
    settled: bool,
) -> None:
    visit, is_embedded = layout.visit, bool(st.context.is_embedded)
    link = visit.link
    inside = joined(*sections.values()) if is_embedded else layout.html(sections)
    page = tag("div", inside, data_page=link.page, data_stage=stage, data_settled=settled)
    with place:
        answer(
            done=outcome.done,
            replies=outcome.replies,
            visit=visit.packed(),
            address=None if is_embedded else link.url(""),
            title=f"{PAGES[link.page].title} · warsim",
            slots={"page": framed(visit, status, page, is_embedded=is_embedded), **_sidebar(visit)},
        )


def _sidebar(visit: Visit) -> dict[str, str]:
    def render() -> dict[str, str]:
        return {"presets": presets(visit.link), "drawers": drawers(visit)}

    key = visit.link.url(""), repr(visit.drafts), repr(visit.refusals)
    return {} if st.context.is_embedded else scheduler().cache.once(key, render, _size)


def _size(parts: Mapping[str, str]) -> int:
    return 2 * sum(map(len, parts.values()))


def _sections(link: Link, results: Results) -> dict[str, str]:
    is_brief = bool(st.context.is_embedded)

    def render() -> dict[str, str]:
        sections = page_content(link, results)
        shown = in_brief(sections) if is_brief else sections
        renderer = Renderer(link, results.games, live=True)
        return {name: renderer.blocks(blocks) for name, blocks in shown.items()}

    key = link.url(""), results.stage, is_brief
    return scheduler().cache.once(key, render, _size)

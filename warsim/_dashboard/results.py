"""Getting a page's games played, and its content to the browser at each stage of the run."""

import hashlib
from math import inf
from time import monotonic

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from warsim._content.page import Results
from warsim._content.pages import in_brief, page_content, page_needs, play_all
from warsim._dashboard import status
from warsim._dashboard.feed import parts
from warsim._dashboard.session import Edition, Session
from warsim._engine.game.scenario import PRESETS
from warsim._html.render import Renderer
from warsim._input.environment import cpu_limit
from warsim._input.links import Link
from warsim._work.budget import ROUNDS_PER_SECOND
from warsim._work.cache import Cache
from warsim._work.job import Job, Order
from warsim._work.scheduler import Scheduler

# Light work is done by then, and so is drawn once and not twice.
FIRST_LOOK_SECONDS = 0.2
REDRAW_SECONDS = 1.5
POLL_SECONDS = 0.04


@st.cache_resource(show_spinner="Starting the engine. A first start takes a little while.")
def _scheduler() -> Scheduler:
    for page in ("replay", "parity"):  # between them, these two compile all of the kernel
        link = Link(PRESETS["fair"], games=1, page=page)
        page_content(link, play_all(link))
    return Scheduler(Cache())


def order_of(link: Link) -> Order:
    return Order(page_needs(link), link.games, link.seed)


def allowance() -> float:
    """The work that “Play the rest” grants."""
    seconds = cpu_limit()
    return inf if seconds is None else seconds * ROUNDS_PER_SECOND


def job_for(session: Session) -> Job:
    order = order_of(session.visit.link())
    if order == session.resumed:
        order = order._replace(allowance=allowance())
    session.job = _scheduler().job(order)
    return session.job


def show_results(session: Session, backstage: DeltaGenerator, line: DeltaGenerator) -> None:
    """Send the page's content now, and again as its games come in. No control is redrawn."""
    with line:
        job = job_for(session)
    place, progress = backstage, status.Progress(job)
    with _scheduler().watching(job):
        settled, shown = _wait(job, FIRST_LOOK_SECONDS), None
        while True:
            results = job.results
            if settled or results.stage != shown:
                edition, shown = _edition(session, results), results.stage
                place = session.content.send(
                    place, edition.html, data_edition=edition.name, data_settled=settled
                )
            if settled:
                break
            progress.show(line, results)
            settled = _wait(job, REDRAW_SECONDS)
    status.show_final(line, job, allowance())


def edition_named(session: Session, name: str | None) -> Edition:
    """What the browser shows. After a restart of the server, that has to be played again."""
    if known := next((edition for edition in session.editions if edition.name == name), None):
        return known
    with _scheduler().watching(job := job_for(session)):
        _wait(job, inf)
    return _edition(session, job.results)


def _wait(job: Job, seconds: float) -> bool:
    """Whether the job has settled within this time."""
    deadline = monotonic() + seconds
    while not job.settled.wait(POLL_SECONDS) and monotonic() < deadline:
        st.session_state.get("session")  # reading it is where Streamlit stops a stale run
    if job.error:
        raise job.error
    return job.settled.is_set()


def _edition(session: Session, results: Results) -> Edition:
    link, is_brief = session.visit.link(), bool(st.context.is_embedded)
    key = repr((link.url(""), results.stage, is_brief))

    def make() -> Edition:
        sections = page_content(link, results)
        shown = in_brief(sections) if is_brief else sections
        renderer = Renderer(link, results.games, live=True)
        html = parts({f"{link.page}/{name}": renderer.blocks(shown[name]) for name in shown})
        return Edition(
            hashlib.sha256(key.encode()).hexdigest()[:16], link, results.games, sections, html
        )

    def size(edition: Edition) -> int:
        # The blocks take a few times the room of their HTML, and their files hold on to the runs.
        return 6 * len(edition.html) + sum(run.nbytes for run in results.runs.values())

    session.editions.append(edition := _scheduler().cache.once(key, make, size))
    return edition

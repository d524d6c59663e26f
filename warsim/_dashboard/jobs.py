"""The games behind a visit, and the stages of them that its browser may be showing."""

import gc
from contextlib import AbstractContextManager
from math import inf
from time import monotonic, sleep

import streamlit as st
from cachetools import LRUCache

from warsim._dashboard.visit import Visit
from warsim._engine.game.scenario import PRESETS
from warsim._input.environment import cpu_limit
from warsim._input.links import Link
from warsim._pages.catalogue import page_content, page_needs, play_all
from warsim._pages.common.page import Results
from warsim._work.budget import ROUNDS_PER_SECOND
from warsim._work.cache import Cache
from warsim._work.job import Job, Order
from warsim._work.scheduler import Scheduler

# A slow browser may still show a stage of the run that the server has left behind.
STAGES_KEPT = 4
# How soon a waiting script notices a new request: later in a full room, where looking adds up.
POLL_SECONDS, POLL_SECONDS_PER_WATCHER = 0.03, 0.004


@st.cache_resource(show_spinner=False)
def scheduler() -> Scheduler:
    for page in ("replay", "parity"):  # between them, these two compile the two-player kernel
        link = Link(PRESETS["fair"], games=1, page=page)
        page_content(link, play_all(link))
    gc.freeze()  # or each full collection would go through all of Numba, and stop every visitor
    return Scheduler(Cache())


def turn() -> AbstractContextManager[None]:
    """A visitor who moves again before they are answered keeps their place in the queue."""
    return scheduler().front.turn(st.session_state.setdefault("unanswered since", monotonic()))


def allowance() -> float:
    """The work that “Play the rest” grants."""
    seconds = cpu_limit()
    return inf if seconds is None else seconds * ROUNDS_PER_SECOND


def job_for(visit: Visit) -> Job:
    link = visit.link
    order = Order(page_needs(link), link.games, link.seed, allowance() if visit.resumed else None)
    with scheduler().front.stepping_out():  # a first look needs a core, but not the interpreter
        job = scheduler().job(order)
    st.session_state["job"] = job  # a job lives while someone holds it
    return job


def wait(job: Job, seconds: float) -> bool:
    """Whether the job has settled within this time. Others have the turn meanwhile."""
    deadline, jobs = monotonic() + seconds, scheduler()
    if seconds and not job.settled.is_set():
        with jobs.front.stepping_out(), jobs.watching(job):
            while _must_give_way() or (monotonic() < deadline and not job.settled.is_set()):
                pause = sleep if job.settled.is_set() else job.settled.wait
                pause(POLL_SECONDS + POLL_SECONDS_PER_WATCHER * jobs.watchers)
    if job.error:
        raise job.error
    return job.settled.is_set()


def _must_give_way() -> bool:
    """A visitor who has an answer can wait for more games until others have theirs."""
    # Reading the session state is also where Streamlit stops a stale run.
    return "unanswered since" not in st.session_state and scheduler().front.is_crowded


def results_to_show(job: Job) -> Results:
    """In a full room, a stage that has been drawn already serves until the last one comes."""
    if job.drawn is None or job.settled.is_set() or not scheduler().front.is_crowded:
        job.drawn = job.results
    return job.drawn


def note_as_shown(job: Job, results: Results) -> str:
    """The stage's name, by which a download can ask for these very results."""
    st.session_state.pop("unanswered since", None)
    shown = st.session_state.setdefault("shown", LRUCache(STAGES_KEPT))
    shown[job.order, name := str(results.stage)] = results
    return name


def results_shown(visit: Visit, stage: str) -> Results:
    """That stage of the visit's games. If it is gone, the last: the page is about to show those."""
    job = job_for(visit)
    results = st.session_state.get("shown", {}).get((job.order, stage))
    if results is None:
        wait(job, inf)
    return results or job.results

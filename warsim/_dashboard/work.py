"""A page's simulations: a first look at once, then redraws until they finish or pause.

A page asks for its results once and draws whatever there is. `keep_working` then plays on and runs
the page again. Nothing plays in the background, so a moved control or a closed tab ends the work.
"""

from collections.abc import Iterable
from time import monotonic

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from warsim._api import run_of
from warsim._dashboard.cache import RunCache
from warsim._dashboard.job import Job
from warsim._dashboard.visit import Visit
from warsim._engine.playback import Playback
from warsim._engine.run import Run
from warsim._engine.scenario import Scenario, rules_of
from warsim._engine.simulation import shared_workers
from warsim._words.numbers import counted, duration
from warsim._words.sentences import tell_ending

FIRST_LOOK_SECONDS = 0.6
REDRAW_SECONDS = 1.0
# Quicker work shows no progress bar, which would only flicker.
QUIET_SECONDS = 0.3


@st.cache_resource(show_spinner="Starting the engine. A first start takes a little while.")
def _run_cache() -> RunCache:
    # Compile now, so that no job takes the compiler's time for the speed of its games.
    tell_ending(Playback(rules_of(Scenario()), 0, 0))
    return RunCache(shared_workers())


def reserve_status() -> None:
    """Mark the place where progress will show."""
    st.session_state["status"] = st.empty()


def results_of(visit: Visit, scenarios: Iterable[Scenario]) -> dict[Scenario, Run]:
    """Each scenario's result so far, with at least one game. Call it once per page."""
    wanted = list(dict.fromkeys(scenarios))
    status: DeltaGenerator = st.session_state["status"]
    job: Job | None = st.session_state.get("job")
    if not job or (list(job.results), job.games, job.seed) != (wanted, visit.games, visit.seed):
        with status:
            job = st.session_state["job"] = Job(wanted, visit.games, visit.seed, _run_cache())
        _work(job, FIRST_LOOK_SECONDS, shown=None)
    while not job.games_so_far:
        _work(job, 0, shown=None)

    if job.paused:
        _offer_the_rest(job, status)
    elif job.running:
        _show_progress(job, job.games_so_far)
    else:
        status.empty()
    return {scenario: run_of(result) for scenario, result in job.results.items()}


def still_playing(result: Run) -> bool:
    return bool(result.games < st.session_state["job"].goal)


def paused_at() -> int | None:
    """The number of games on show, if the page is waiting for a click."""
    job: Job | None = st.session_state.get("job")
    return job.goal if job and job.paused else None


def keep_working() -> None:
    job: Job | None = st.session_state.get("job")
    if job and job.running:
        _work(job, REDRAW_SECONDS, shown=job.games_so_far)
        st.rerun()


def _work(job: Job, seconds: float, shown: int | None) -> None:
    started = last_shown = monotonic()
    # Reading the session is where Streamlit stops a run that has gone stale.
    while st.session_state["job"].running:
        job.step()
        if monotonic() - last_shown > QUIET_SECONDS:
            last_shown = monotonic()
            _show_progress(job, shown)
        if monotonic() - started >= seconds:
            return


def _show_progress(job: Job, shown: int | None) -> None:
    text = f"Playing {counted(job.games, 'game')}."
    if shown:
        at_least = "at least " * (len(job.results) > 1)
        text = f"Showing {at_least}the first {shown:,} of {counted(job.games, 'game')}."
    if job.seconds_left is not None:
        text += f" About {duration(job.seconds_left)} left."
    st.session_state["status"].progress(job.progress, text)


def _offer_the_rest(job: Job, status: DeltaGenerator) -> None:
    with status.container(key="paused", horizontal=True, vertical_alignment="center"):
        st.markdown(
            f"**Paused.** Showing the first {job.goal:,} of {counted(job.games, 'game')}. "
            f"The rest would take about {duration(job.seconds_left or 0)}."
        )
        st.button("Play the rest", type="primary", on_click=job.resume)

"""A Streamlit session's `Tab`. All sessions share one scheduler, and one cache of games."""

import gc
from collections.abc import Callable
from concurrent import futures
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from time import monotonic, sleep
from typing import TypeVar

import streamlit as st
from streamlit import runtime

from warsim._engine.calls.game_limit import GameLimit
from warsim._engine.running.first_start import compile_in_background, log_compiling_to_stderr
from warsim._live.tab import Tab
from warsim._work.cache import Cache
from warsim._work.job import Job, Order
from warsim._work.scheduler import Scheduler

# How often a waiting script checks for a new request. With many visitors it checks less often.
POLL_SECONDS, POLL_SECONDS_PER_WATCHER = 0.03, 0.004

T = TypeVar("T")


class StreamlitTab(Tab):
    """A tab whose games are played by the server's shared scheduler, in other threads."""

    def __init__(self) -> None:
        self._scheduler = _scheduler()
        self._unanswered_since: float | None = None
        super().__init__(self._scheduler.cache, is_embedded=bool(st.context.is_embedded))

    def script_lock(self) -> AbstractContextManager[None]:
        """Context manager that lets one session's script run at a time, longest waiting first.

        A visitor who moves again before being answered keeps their place in the queue.
        """
        self._unanswered_since = self._unanswered_since or monotonic()
        return self._scheduler.lock.held(self._unanswered_since)

    def mark_as_answered(self) -> None:
        """Give up this visitor's place in the queue for `script_lock`."""
        self._unanswered_since = None

    @property
    def others_are_waiting(self) -> bool:
        return self._scheduler.lock.has_queue

    def playing(self) -> AbstractContextManager[None]:
        return self._scheduler.lock.released()

    def run_long_work(self, work: Callable[[], T], game_limit: GameLimit) -> T:
        """Run `work` in another thread and return its result.

        This thread stays free to notice that the visitor has left, which cancels the work.
        """
        self._scheduler.keep_alive(game_limit)
        helper = ThreadPoolExecutor(1, "warsim-long-work")
        done = helper.submit(game_limit.run, work)
        helper.shutdown(wait=False)
        with self.playing():
            while not futures.wait([done], POLL_SECONDS).done:
                self._stop_if_stale()
                self._scheduler.keep_alive(game_limit)
        return done.result()

    def start(self, order: Order) -> Job:
        return self._scheduler.job(order)

    def wait(self, job: Job, seconds: float) -> bool:
        deadline = monotonic() + seconds
        if seconds and not job.settled.is_set():
            with self.playing(), self._scheduler.watching(job):
                while self._should_let_others_go_first() or (
                    monotonic() < deadline and not job.settled.is_set()
                ):
                    self._stop_if_stale()
                    if job.order.allowance is not None:
                        self._scheduler.keep_alive(job.game_limit)
                    pause = sleep if job.settled.is_set() else job.settled.wait
                    pause(POLL_SECONDS + POLL_SECONDS_PER_WATCHER * self._scheduler.watchers)
        if job.error:
            raise job.error
        return job.settled.is_set()

    def offer_file(self, name: str, text: str) -> str:
        """Serve the text as a download, and return its address.

        This uses Streamlit's media files, since `st.download_button` would fetch the file twice.
        """
        files = runtime.get_instance().media_file_mgr
        return files.add(text.encode(), "application/octet-stream", name, name, True).lstrip("/")

    def _stop_if_stale(self) -> None:
        """Let Streamlit stop this script if a newer request has come."""
        st.session_state.get("tab")  # reading it is where Streamlit stops a stale run

    def _should_let_others_go_first(self) -> bool:
        """Return whether this visitor has an answer already, while others wait for theirs."""
        return self._unanswered_since is None and self.others_are_waiting


def current_tab() -> StreamlitTab:
    """Return this session's tab, which is created on first use."""
    if "tab" not in st.session_state:
        st.session_state["tab"] = StreamlitTab()
    tab: StreamlitTab = st.session_state["tab"]
    return tab


@st.cache_resource(show_spinner=False)
def finish_starting_up() -> None:
    """Do the start-up work that can wait until the server has shown its first page."""
    gc.freeze()  # or each full collection would go through all of Numba, and stop every visitor
    compile_in_background()


@st.cache_resource(show_spinner=False)
def _scheduler() -> Scheduler:
    log_compiling_to_stderr()
    return Scheduler(Cache())

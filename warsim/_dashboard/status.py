"""The line above a page that says how far its games have got."""

from time import monotonic

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from warsim._content.page import Results
from warsim._html.buttons import move_button
from warsim._html.markup import tag
from warsim._words.numbers import counted, duration
from warsim._work.budget import ROUNDS_PER_SECOND, work_per_game
from warsim._work.job import Job

# Before this, the speed so far says little of the time left.
SECONDS_TO_JUDGE_BY = 1.0


class Progress:
    def __init__(self, job: Job) -> None:
        self._job, self._served_before, self._started = job, job.served, monotonic()

    def show(self, line: DeltaGenerator, results: Results) -> None:
        left = _work_left(results, results.goal)
        if not left:
            line.progress(0.5, "Still working.")
            return
        at_least = "at least " if len(results.runs) > 1 else ""
        games = counted(self._job.order.games, "game")
        text = f"Showing {at_least}the first {min(results.games, results.goal):,} of {games}."
        served, seconds = self._job.served - self._served_before, monotonic() - self._started
        if served and seconds > SECONDS_TO_JUDGE_BY and results.goal == self._job.order.games:
            text += f" About {duration(left / served * seconds)} left."
        line.progress(1 - left / (work_per_game(results.runs.values()) * results.goal), text)


def show_final(line: DeltaGenerator, job: Job, allowance: float) -> None:
    if not job.paused:
        line.empty()
        return
    results, games, reach = job.results, job.order.games, job.reach(allowance)
    text = f"**Paused.** Showing the first {results.goal:,} of {counted(games, 'game')}."
    with line.container(key="paused", horizontal=True, vertical_alignment="center"):
        if reach == results.goal:
            st.markdown(f"{text} This server allows no more for one page.")
            return
        seconds = _work_left(results, reach) / ROUNDS_PER_SECOND
        label = "Play the rest" if reach == games else f"Play up to {reach:,}"
        st.markdown(f"{text} More would take about {duration(seconds)} of computer time.")
        button = move_button(label, {"resume": True}, class_="primary")
        st.html(tag("div", button, class_="content"), width="content")


def _work_left(results: Results, games: int) -> float:
    return sum(max(games - run.games, 0) * work_per_game([run]) for run in results.runs.values())

"""The line that says how far a page's games have got."""

from time import monotonic

from markupsafe import Markup

from warsim._html.buttons import move_button
from warsim._html.markup import sentence, tag
from warsim._pages.common.page import Results
from warsim._words.numbers import counted, duration
from warsim._work.budget import ROUNDS_PER_SECOND, work_per_game
from warsim._work.job import Job

# Before this, the speed so far says little of the time left.
SECONDS_TO_JUDGE_BY = 1.0


class Progress:
    def __init__(self, job: Job) -> None:
        self._job, self._served_before, self._started = job, job.served, monotonic()

    def line(self, results: Results) -> Markup:
        text, share = "Still working.", None
        if left := _work_left(results, results.goal):
            at_least = "at least " if len(results.runs) > 1 else ""
            games = counted(self._job.order.games, "game")
            text = f"Showing {at_least}the first {min(results.games, results.goal):,} of {games}."
            served, seconds = self._job.served - self._served_before, monotonic() - self._started
            if served and seconds > SECONDS_TO_JUDGE_BY and results.goal == self._job.order.games:
                text += f" About {duration(left / served * seconds)} left."
            share = f"{1 - left / (work_per_game(results.runs.values()) * results.goal):.2f}"
        return tag("label", text, tag("progress", value=share), class_="floating progress")


def final_line(job: Job, allowance: float) -> str:
    if not job.paused:
        return ""
    results, games, reach = job.results, job.order.games, job.reach(allowance)
    text = f"**Paused.** Showing the first {results.goal:,} of {counted(games, 'game')}."
    if reach == results.goal:
        more, button = "This server allows no more for one page.", ""
    else:
        seconds = _work_left(results, reach) / ROUNDS_PER_SECOND
        more = f"More would take about {duration(seconds)} of computer time."
        label = "Play the rest" if reach == games else f"Play up to {reach:,}"
        button = move_button(label, {"resume": True}, class_="primary")
    return tag("div", tag("p", sentence(f"{text} {more}")), button, class_="notice row paused")


def _work_left(results: Results, games: int) -> float:
    return sum(max(games - run.games, 0) * work_per_game([run]) for run in results.runs.values())

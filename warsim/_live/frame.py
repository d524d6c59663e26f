"""The HTML around every page: the navigation bar, notices, progress and the footer."""

from pathlib import Path
from time import monotonic

from markupsafe import Markup

from warsim._html.buttons import go_button, move_button
from warsim._html.markup import joined, sentence, tag
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._live.visit import Visit
from warsim._pages.common.blocks import Go
from warsim._pages.common.page import Results
from warsim._words.numbers import counted, duration, the_first
from warsim._work.budget import ROUNDS_PER_SECOND, cost_per_game
from warsim._work.job import Job

LIVE_STYLE = Path(__file__).parent / "static" / "style.css"
MOST_NOTICES = 8
_IN_FOOTER = "published"
# The time left is not estimated until a job has run this long.
SECONDS_TO_JUDGE_BY = 1.0
PLAYING_ON = tag("label", "Playing very long games.", tag("progress"), class_="floating progress")


def page_with_frame(visit: Visit, status: str, page: Markup, *, is_embedded: bool) -> Markup:
    """Wrap a page in its notices, status and footer, and the navigation bar unless embedded."""
    link = visit.link
    notices = tag("div", _notices(visit.notices), role="alert")
    body = joined(notices, tag("div", status, class_="status"), page)
    if is_embedded:
        words = "Open the full view in warsim ↗"
        full_view = tag("a", words, class_="full-view", data_path=link.url("."), target="_blank")
        return tag("div", body, tag("p", full_view, class_="note foot"), class_="embed")
    published = go_button(Go("Checked against published results", _IN_FOOTER), link, "")
    return joined(_bar(link), body, tag("p", published, class_="note foot"))


def _bar(link: Link) -> Markup:
    """Return the navigation bar. In a narrow window, CSS turns its tabs into a menu."""
    tabs = (
        go_button(Go(page.title, name, chosen=name == link.page), link, "tab")
        for name, page in PAGES.items()
        if name != _IN_FOOTER
    )
    return tag(
        "div",
        tag("b", "♠ warsim"),
        tag("button", PAGES[link.page].title, popovertarget="pages", title="Pages"),
        tag("nav", *tabs, id="pages", popover="auto", aria_label="Pages"),
        tag("button", "Share", data_share=True),
        class_="bar",
    )


def _notices(notices: list[str]) -> str:
    """Return the notices in a box that can be closed, as plain text: they may quote a visitor."""
    if not notices:
        return ""
    lines = notices[:MOST_NOTICES]
    if more := len(notices) - len(lines):
        lines.append(f"And {more} more.")
    close = move_button("✕", {"dismiss": True}, class_="quiet close", aria_label="Dismiss")
    return tag("div", close, *(tag("p", line) for line in lines), class_="notice floating")


def compiling_notice(*, is_crowd: bool, is_saved: bool) -> Markup:
    """Return what stands in for the page while the engine is being compiled."""
    whose = "three or more players" if is_crowd else "two players"
    how_often = "only once" if is_saved else "once each time that warsim starts"
    return tag(
        "div",
        tag("h3", f"Getting ready to play games of {whose}"),
        tag(
            "p",
            "warsim is turning the rules into fast machine code for this computer. That takes "
            f"some seconds, and happens {how_often}. Your results will then appear here.",
        ),
        tag("progress", aria_label="Getting ready"),
        class_="compiling",
        role="status",
    )


class Progress:
    """Reports how far a job has got, and estimates the time left from its speed so far."""

    def __init__(self, job: Job) -> None:
        self._job, self._served_before, self._started = job, job.work_done, monotonic()

    def line(self, results: Results) -> Markup:
        """Return the progress bar and its sentence for these results."""
        text, share = "Still working.", None
        if left := _work_left(results, results.goal):
            shown = the_first(min(results.games, results.goal))
            games = counted(self._job.order.games, "game")
            text = f"Showing {shown} of {games}."
            if len(results.runs) > 1:
                text = f"Showing at least {shown} of {games}."
            served, seconds = self._job.work_done - self._served_before, monotonic() - self._started
            if served and seconds > SECONDS_TO_JUDGE_BY and results.goal == self._job.order.games:
                text += f" About {duration(left / served * seconds)} left."
            share = f"{1 - left / (cost_per_game(results.runs.values()) * results.goal):.2f}"
        return tag("label", text, tag("progress", value=share), class_="floating progress")


def pause_notice(job: Job, allowance: float) -> str:
    """Return the notice of a job that its budget has paused, or nothing if it has finished.

    If the server allows more work, the notice has a button to go on.
    """
    if not job.paused:
        return ""
    results, games, reach = job.results, job.order.games, job.reach(allowance)
    text = f"**Paused.** Showing {the_first(results.goal)} of {counted(games, 'game')}."
    if reach == results.goal or job.order.allowance is not None:
        more, button = "This server allows no more for one page.", ""
    else:
        seconds = _work_left(results, reach) / ROUNDS_PER_SECOND
        more = f"More would take about {duration(seconds)} of computer time."
        label = "Play the rest" if reach == games else f"Play up to {reach:,}"
        button = move_button(label, {"resume": True}, class_="primary")
    return _paused(f"{text} {more}", button)


def long_game_notice(is_resumed: bool) -> Markup:
    """Return the notice that a single game has taken too long, with a button if it may go on."""
    text = "**Paused.** One of these games has so many wars that even a computer needs a while."
    if is_resumed:
        return _paused(f"{text} This server allows no more for one page. Try a lower round limit.")
    return _paused(text, move_button("Play on", {"resume": True}, class_="primary"))


def _paused(text: str, button: str = "") -> Markup:
    return tag("div", tag("p", sentence(text)), button, class_="notice row paused")


def _work_left(results: Results, games: int) -> float:
    """Return the work, in rounds, that it takes to bring every run up to this many games."""
    return sum(max(games - run.games, 0) * cost_per_game([run]) for run in results.runs.values())

"""A class, then a hall, on one server: `python -m benchmarks.classroom`.

Within five seconds they all open a link that the server has not seen. Then each moves one slider
every five seconds, to a value of their own.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from math import inf
from random import Random
from statistics import median
from time import monotonic, sleep

import psutil

from benchmarks.tabs import Answer, Tab, new_tab
from tests.serving import Server, serve

ROOMS, MOVES, SECONDS_APART = (30, 100), 4, 5
CACHED_VIEWS = 100
PAGES = ("", "parity", "win_rates")
SLIDERS = {
    "ranks": range(7, 17),
    "suits": range(2, 7),
    "jokers": range(5),
    "cards_down": range(5),
    "seed": range(100),
}


def attend(tab: Tab, seat: int, visitors: int, query: str) -> list[Answer]:
    """One visitor's lesson: the link, then their moves."""
    chance, slider = Random(seat), list(SLIDERS)[seat % len(SLIDERS)]
    arrival = monotonic() + seat * SECONDS_APART / visitors
    sleep(max(arrival - monotonic(), 0))
    answers, value = [tab.open(query)], None
    for move in range(MOVES):
        sleep(max(arrival + (2 + move) * SECONDS_APART - monotonic(), 0))
        value = chance.choice([stop for stop in SLIDERS[slider] if stop != value])
        answers.append(tab.slide(slider, value, patience=SECONDS_APART))
    return answers


def lesson(server: Server, page: str, visitors: int, query: str) -> None:
    with ExitStack() as stack, ThreadPoolExecutor(visitors) as pool:
        tabs = [stack.enter_context(new_tab(server, page)) for _ in range(visitors)]
        visits = list(
            pool.map(partial(attend, visitors=visitors, query=query), tabs, range(visitors))
        )
    opened, moves = [visit[0] for visit in visits], [a for visit in visits for a in visit[1:]]
    print(
        f"/{page}, {visitors} visitors: "
        f"the link was final within {max(answer.final for answer in opened):.1f} s, "
        f"{sum(answer.paused for answer in opened)} paused; "
        f"{sum(answer.drawn < inf for answer in moves)} of {len(moves)} moves drew, "
        f"median {median(answer.drawn for answer in moves):.2f} s; "
        f"{sum(answer.final < inf for answer in moves)} were final before the next"
    )


def cached_view(server: Server, page: str) -> None:
    def cpu_seconds() -> float:
        return sum(psutil.Process(server.pid).cpu_times()[:2])

    with new_tab(server, page) as tab:
        tab.open("")
        tab.slide("seed", 1)
        before = cpu_seconds()
        for view in range(CACHED_VIEWS):
            tab.slide("seed", view % 2)
        print(f"/{page}: a cached view takes {(cpu_seconds() - before) / CACHED_VIEWS:.3f} CPU s")


def main() -> None:
    with serve() as server:
        with new_tab(server, "") as teacher:  # whose visit starts the engine
            teacher.open("")
        for number, page in enumerate(PAGES):
            for visitors in ROOMS:
                lesson(server, page, visitors, f"seed={1000 * visitors + number}")
            cached_view(server, page)
        print(f"Server memory: {psutil.Process(server.pid).memory_info().rss / 2**20:.0f} MiB")


if __name__ == "__main__":
    main()

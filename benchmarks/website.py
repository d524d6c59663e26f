"""The static site in Chromium, on a slow connection and on loopback.

Run `make site`, and then `python -m benchmarks.website`.
"""

import sys
from statistics import median
from time import perf_counter
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser, Page

from benchmarks.dashboard import redraw_seconds
from benchmarks.engine import speed
from tests.browser.harness import find_browser, launch, settled, slider, visit
from tests.serving import Server, serve_site
from warsim import Scenario, simulate
from warsim._api.results import run_of

REPEATS, GAMES = 3, 1_000_000
SLOW = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": -1}
USUAL_LINK, OTHER_LINK = "/?fbclid=IwAR0&preset=drunkard", "/?seed=123"


class Opening(NamedTuple):
    seconds: float  # until the chart is drawn
    megabytes: float  # downloaded by then


def slow_tab(browser: Browser) -> Page:
    page = visit(browser, "about:blank", wait=False)
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", SLOW)
    return page


def open_link(page: Page, url: str) -> Opening:
    page.goto(url)
    page.wait_for_function("document.querySelector('.js-plotly-plot .bars')")
    seconds = page.evaluate("performance.now()") / 1000
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    return Opening(seconds, sum(sizes) / 1e6)


def on_a_slow_connection(browser: Browser, site: Server) -> None:
    bare, usual, moves = [], [], []
    for _ in range(REPEATS):
        usual.append(open_link(page := slow_tab(browser), site.url + USUAL_LINK).seconds)
        page.context.close()
        bare.append(open_link(page := slow_tab(browser), f"{site.url}/").seconds)
        page.wait_for_timeout(1000)  # so that the move competes with Python's download
        moves.append(redraw_seconds(page, "cards_down", "ArrowRight"))
        page.context.close()
    page = slow_tab(browser)
    first, second = (open_link(page, site.url + OTHER_LINK) for _ in range(2))
    page.context.close()
    print("At 1.6 Mbit/s and 150 ms, from a host that forbids caching and does not compress:")
    print(f"The bare page: {median(bare):.1f} s, and a slider's first move {median(moves):.1f} s")
    print(f"A usual link: {median(usual):.1f} s, {median(usual) / median(bare):.2f} x the bare one")
    print(f"Another link: {first.seconds:.0f} s, {first.megabytes:.2f} MB")
    print(f"A second visit to it: {second.seconds:.1f} s, {second.megabytes:.3f} MB")


def rounds_a_second(page: Page) -> float:
    """From a move to the last of a million games, so the drawing meanwhile counts too."""
    rounds = run_of(simulate(Scenario(), games=GAMES, seed=1)).tally.rounds
    rail = slider(settled(page), "games")
    stop = rail.evaluate("(rail, games) => JSON.parse(rail.dataset.stops).indexOf(games)", GAMES)
    played = run_of(simulate(Scenario(), seed=1)).tally.rounds
    started = perf_counter()
    rail.fill(str(stop))
    settled(page)
    return (rounds - played) / (perf_counter() - started) / 1e6


def tab_megabytes() -> float:
    renderers = (
        p for p in psutil.Process().children(True) if "--type=renderer" in str(p.cmdline())
    )
    return float(max(process.memory_full_info().uss for process in renderers)) / 1e6


def on_loopback(browser: Browser, site: Server) -> None:
    repeats = []
    for _ in range(REPEATS):
        page = visit(browser, "about:blank", wait=False)
        first = open_link(page, f"{site.url}/?seed=1").seconds
        here, native = rounds_a_second(page), speed(Scenario(), 1)[0]
        slider(page, "games").press("End")
        page.get_by_text("left.").wait_for()
        away = redraw_seconds(page, "games", "Home")
        repeats.append((first, here, here / native, away, tab_megabytes()))
        page.context.close()
    first, here, beside_native, away, memory = map(median, zip(*repeats, strict=True))
    print(f"On loopback, the first chart of a link that needs Python: {first:.1f} s")
    print(f"fair: {here:.0f} M rounds/s, {beside_native:.2f} x one native thread")
    print(f"From mid-run to the next chart: {away:.2f} s. The tab's own memory: {memory:.0f} MB")


def main() -> None:
    path = find_browser() or sys.exit("No Chrome or Chromium found.")
    with launch(path) as browser, serve_site() as site:
        on_a_slow_connection(browser, site)
        on_loopback(browser, site)


if __name__ == "__main__":
    main()

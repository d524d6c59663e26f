"""Ten visitors at once, then a thousand scenarios: `python -m benchmarks.soak`."""

from random import Random
from time import perf_counter

import psutil
from playwright.sync_api import Browser, expect

from benchmarks.dashboard import HEAVY, browser_and_server
from tests.browser.harness import PATIENCE_MS, settled, slider, visit
from tests.serving import Server
from warsim import Scenario, simulate
from warsim._api import run_of
from warsim._input.links import Link
from warsim._words.answers import length_answer

VISITORS = 10
SCENARIOS = 1000
# What Back does, which spares loading the page a thousand times.
_NAVIGATE = (
    "url => { history.pushState({}, '', url); dispatchEvent(new PopStateEvent('popstate')); }"
)


def crowd(browser: Browser, server: Server) -> None:
    light = [visit(browser, f"{server.url}/?ranks={5 + n}") for n in range(VISITORS - 1)]
    heavy = visit(browser, f"{server.url}/compare?vary=pickup&{HEAVY['512 cards']}", wait=False)
    heavy.get_by_role("button", name="Play the rest").click()
    answers = [
        length_answer(run_of(simulate(Scenario(ranks=5 + n, jokers=1)))) for n in range(len(light))
    ]

    started = perf_counter()
    for page in light:
        slider(page, "jokers").press("ArrowRight")
    for page, answer in zip(light, answers, strict=True):
        expect(settled(page).locator("h2")).to_have_text(answer, timeout=PATIENCE_MS)
    print(
        f"{len(light)} at once beside the heaviest page: right in {perf_counter() - started:.1f} s"
    )

    started = perf_counter()
    slider(light[0], "seed").press("ArrowRight")
    light[0].get_by_text("100,000 games, seed 1.").wait_for()
    print(f"One light request beside it: {perf_counter() - started:.1f} s")
    for page in (*light, heavy):
        page.close()


def many_scenarios(browser: Browser, server: Server) -> None:
    page, random = visit(browser, server.url), Random(0)
    for number in range(1, SCENARIOS + 1):
        deck = Scenario(ranks=random.randint(13, 40), suits=random.randint(3, 4), jokers=number % 9)
        page.evaluate(_NAVIGATE, Link(deck, games=20_000, seed=number).url(server.url))
        page.get_by_text(f"20,000 games, seed {number}.").wait_for()
        if number % 200 == 0:
            memory = psutil.Process(server.pid).memory_info().rss / 2**20
            print(f"After {number} scenarios: {memory:.0f} MiB", flush=True)


if __name__ == "__main__":
    with browser_and_server() as started:
        crowd(*started)
        many_scenarios(*started)

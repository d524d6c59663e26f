"""Light work beside heavy work, then a thousand scenarios: `python -m benchmarks.soak`."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median
from urllib.parse import urlencode

import psutil

from benchmarks.tabs import new_tab
from tests.serving import Server, serve
from warsim import Scenario
from warsim._input.links import Link

HEAVY = "games=10M"
SCENARIOS = 1000


def light_beside_heavy(server: Server) -> None:
    with new_tab(server, "") as light, new_tab(server, "") as heavy, ThreadPoolExecutor() as pool:
        light.open("")
        alone = median(light.slide("seed", seed).final for seed in range(1, 8))
        running = pool.submit(heavy.open, HEAVY)
        beside = median(light.slide("seed", seed).final for seed in range(11, 18))
        assert not running.done()
    print(f"100,000 new games: {alone:.2f} s alone, {beside:.2f} s beside a run of 10,000,000")


def many_scenarios(server: Server) -> None:
    """Each is opened by a new visitor, who then leaves."""
    random = Random(0)
    for number in range(1, SCENARIOS + 1):
        deck = Scenario(ranks=random.randint(13, 40), suits=random.randint(3, 4), jokers=number % 9)
        with new_tab(server, "") as tab:
            tab.open(urlencode(Link(deck, games=20_000, seed=number).params()))
        if number % 200 == 0:
            memory = psutil.Process(server.pid).memory_info().rss / 2**20
            print(f"After {number} scenarios: {memory:.0f} MiB", flush=True)


if __name__ == "__main__":
    with serve() as started:
        light_beside_heavy(started)
        many_scenarios(started)

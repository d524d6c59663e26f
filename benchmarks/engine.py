"""The engine's speed, scaling, memory and start-up: `python -m benchmarks.engine [YARDSTICK]`.

A yardstick is a program that prints lines of `name million_rounds_per_second`, one of them named
`scalar`. It takes turns with the engine, so that both meet the same conditions.
"""

import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from statistics import mean, median
from time import perf_counter

from warsim import PRESETS, Game, Scenario, census, game_table, replay, simulate
from warsim._api.results import ResultBase, run_of
from warsim._cards.card import Card
from warsim._engine.game.plain import Player
from warsim._engine.game.seats import Side
from warsim._engine.game.settings import PICKUPS
from warsim._engine.running.simulation import shared_workers

TRIALS = 7
WORK_PER_RUN = 100_000_000
SCENARIOS = {
    **PRESETS,
    **{pickup: Scenario(pickup=pickup) for pickup in PICKUPS if pickup != "shuffled"},
    "high-first/won-pile": Scenario(pickup="high-first", b_pickup="won-pile"),
    "uneven deck": Scenario(deck="2-5x5 6-9x3 10-Ax4"),
    "cards down by rank": Scenario(cards_down="rank"),
    "most cards at 100": Scenario(at_limit="most-cards", max_rounds=100),
    **{f"{players} players": Scenario(players=players) for players in (3, 4, 8)},
}
CENSUS = Scenario(ranks=4, cards_down=0, pickup="newest-first")  # 63,063,000 deals
_CHILD = """
import resource, time
started = time.perf_counter()
import warsim
warsim.simulate(warsim.Scenario(), games=1)
ready = time.perf_counter()
warsim.simulate(warsim.Scenario(), games={games})
print(ready - started, time.perf_counter() - ready, resource.getrusage(0).ru_maxrss / 1024)
"""
_COMPILING = """
from time import process_time as now
from warsim import Scenario, simulate
from warsim._engine.running.first_start import is_compiled, load_kernel
is_compiled(False)  # which imports Numba
started = now()
load_kernel(False), load_kernel(True)
compiled = now()
simulate(Scenario(), games=2_000_000, threads=1)
print(2 * (compiled - started) / (now() - compiled))
"""


def speed(scenario: Scenario, threads: int | None) -> tuple[float, float]:
    """Million rounds and million games per second, best of three, as the yardstick does it."""
    games = int(WORK_PER_RUN / run_of(simulate(scenario, games=1000)).tally.work_per_game)
    seconds = []
    for _ in range(3):
        started = perf_counter()
        result = simulate(scenario, games=games, threads=threads)
        seconds.append(perf_counter() - started)
    rounds = run_of(result).tally.rounds
    return rounds / min(seconds) / 1e6, games / min(seconds) / 1e6


def plain_speed() -> float:
    started = perf_counter()
    rounds = sum(1 for game in range(300) for _ in replay(Scenario(), game=game))
    return rounds / (perf_counter() - started) / 1e6


class OwnPickup(Game):
    """Standard War, but by a step of its own, which is called and checked in every round."""

    def pick_up(self, winner: Player, laid: dict[Side, list[Card]]) -> list[Card]:
        return super().pick_up(winner, laid)


class LosersLeave(Game):
    def pick_up(self, winner: Player, laid: dict[Side, list[Card]]) -> list[Card]:
        return laid[winner.seat]


def print_variants() -> None:
    """Each takes turns with the kernel, on one thread."""

    def rate(games: int, variant: type[Game] | None = None) -> float:
        started = perf_counter()
        result = simulate(Scenario(), games=games, variant=variant, threads=1)
        return run_of(result).tally.rounds / (perf_counter() - started) / 1e6

    for variant, games in ((Game, 300), (OwnPickup, 300), (LosersLeave, 3000)):
        trials = [(rate(games, variant), rate(300_000)) for _ in range(TRIALS)]
        own, share = median(own for own, _ in trials), median(own / fair for own, fair in trials)
        print(f"variant {variant.__name__:12} {own:10.2f} M rounds/s, {share:.5f} x the kernel")


def table_speed() -> float:
    """The games per second of `game_table` on all threads, as a share of those of `simulate`."""

    def seconds(play: Callable[..., object]) -> float:
        started = perf_counter()
        play(Scenario(), games=10**6)
        return perf_counter() - started

    return median(seconds(simulate) / seconds(game_table) for _ in range(TRIALS))


def print_census() -> None:
    """Every deal on all threads, between two runs of a tenth as many random deals."""

    def games_per_second(play: Callable[[], ResultBase]) -> float:
        started = perf_counter()
        return play().games / (perf_counter() - started)

    sample = partial(simulate, CENSUS, games=6_306_300)
    before, deals = games_per_second(sample), games_per_second(partial(census, CENSUS))
    ratio = deals / mean([before, games_per_second(sample)])
    print(f"census, 4 x 4 cards: {deals / 1e6:.1f} M deals/s, {ratio:.2f} x the speed of simulate")


def fresh_process(games: int, **environment: str) -> list[float]:
    """Seconds to the first game, seconds for the run, and peak MiB."""
    command = [sys.executable, "-c", _CHILD.format(games=games)]
    output = subprocess.check_output(command, env=os.environ | environment)
    return [float(word) for word in output.split()]


def print_speeds(yardstick: str | None) -> None:
    loops: dict[str, list[float]] = defaultdict(list)
    runs: dict[str, list[tuple[float, float, float]]] = defaultdict(list)
    for _ in range(TRIALS):
        for line in (
            subprocess.check_output([yardstick], text=True).splitlines() if yardstick else ()
        ):
            loops[line.split()[0]].append(float(line.split()[1]))
        for name, scenario in SCENARIOS.items():
            runs[name].append((*speed(scenario, 1), speed(scenario, None)[0]))

    print(f"\nMedians of {TRIALS} trials; all = {shared_workers().threads} threads")
    columns = "M rounds/s  M games/s  all threads  all / one     / fair"
    print(f"{'':20} {columns}" + "   / scalar" * bool(loops))
    for name, samples in runs.items():
        rounds, games, together = map(median, zip(*samples, strict=True))
        gain = median(all_threads / one for one, _, all_threads in samples)
        share = median(own[0] / fair[0] for own, fair in zip(samples, runs["fair"], strict=True))
        ratio = f"{rounds / median(loops['scalar']):11.2f}" if loops else ""
        print(
            f"{name:20} {rounds:10.0f} {games:10.2f} {together:12.0f}",
            f"{gain:10.2f} {share:10.2f}{ratio}",
        )
    for name, rates in loops.items():
        print(f"yardstick {name:10} {median(rates):10.0f}  ({min(rates):.0f} to {max(rates):.0f})")
    print(f"{'plain Python, fair':20} {plain_speed():10.2f}")
    print(f"game_table, fair: {table_speed():.2f} x the speed of simulate")


def print_scaling() -> None:
    with tempfile.TemporaryDirectory() as empty:
        first, second = (fresh_process(1, NUMBA_CACHE_DIR=empty)[0] for _ in range(2))
    print(f"Import to first game: {first:.1f} s when compiling, {second:.2f} s after that")
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {"NUMBA_CACHE_DIR": empty}
        cost = float(subprocess.check_output([sys.executable, "-c", _COMPILING], env=environment))
    print(f"Compiling both kernels: the CPU time of {cost:.1f} million standard games")
    trials = [(*fresh_process(10**6)[1:], *fresh_process(10**7)[1:]) for _ in range(3)]
    seconds, memory, more_seconds, more_memory = map(median, zip(*trials, strict=True))
    print(f"10^6 games: {seconds:.2f} s, {memory:.0f} MiB at peak")
    print(f"10^7 games: {more_seconds / seconds:.1f} x time, {more_memory / memory:.2f} x memory")


if __name__ == "__main__":
    print_scaling()  # first, since a child's peak memory starts at that of this process
    print_speeds(sys.argv[1] if len(sys.argv) > 1 else None)
    print_variants()
    print_census()

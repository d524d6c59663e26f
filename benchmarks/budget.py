"""How far the budget's CPU seconds are from real ones: `python -m benchmarks.budget`."""

from time import process_time

from warsim._engine.game.scenario import rules_of
from warsim._engine.running.simulation import probe
from warsim._input.repair import open_url
from warsim._work.budget import ROUNDS_PER_SECOND, cost

TURNS, WORK = 9, 4_000_000
PICKUPS = ("shuffled", "won-pile", "winner-first", "high-first")
DECKS = ("ranks=13", "ranks=4&suits=2", "ranks=5&suits=16", "ranks=40&suits=2", "cards_down=5")
QUERIES = [
    *(f"players={n}&pickup={p}&{deck}" for n in (2, 4, 8) for p in PICKUPS for deck in DECKS),
    "pickup=a-first",
    "deck=2x511+3&cards_down=0&short=reuse",
    # Games that cycle, and games that are cut off at the round limit.
    "deck=2x60+3x2+4&cards_down=0&short=reuse&pickup=low-first",
    "ranks=3&suits=16&cards_down=0&short=reuse&pickup=high-first",
    "ranks=36&suits=1&pickup=winner-first",
    "players=4&ranks=5&suits=16&pickup=a-first",
    "ranks=4&suits=16&max_rounds=20",
    "ranks=5&suits=16&pickup=won-pile&max_rounds=50",
    "players=4&ranks=5&suits=16&max_rounds=50",
]

if __name__ == "__main__":
    ratios: dict[str, float] = {}
    for _ in range(TURNS):
        for query in QUERIES:
            rules, started = rules_of(open_url(query)[0].scenario), process_time()
            counted = cost(probe(rules, 0, 10**9, WORK)) / ROUNDS_PER_SECOND
            ratio = (process_time() - started) / counted
            ratios[query] = min(ratios.get(query, ratio), ratio)
    fair = ratios[QUERIES[0]]
    print(f"A second of the budget is {fair:.2f} real CPU seconds of standard War. Beside that:")
    for pick in (min, max):
        query = pick(ratios, key=ratios.__getitem__)
        print(f"{pick.__name__} of {len(ratios)}: {ratios[query] / fair:.2f} x for {query}")

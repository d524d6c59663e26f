"""How many games a link may play.

Cost is counted in rounds of standard War and never by the clock, so that a page pauses at the same
game on any server, however busy.
"""

from collections.abc import Iterable

from warsim._engine.calls.game_limit import GameLimit
from warsim._engine.results.run import Run

# The nominal speed of one core, which converts a cost into CPU seconds.
ROUNDS_PER_SECOND = 250_000_000
# The work spent on each run before the page is first drawn: about 1,200 standard games.
FIRST_SAMPLE = 600_000
# A link that needs more than MOST_WITHOUT_ASKING plays only PREVIEW, and then pauses.
PREVIEW = 4 * ROUNDS_PER_SECOND
MOST_WITHOUT_ASKING = 40 * ROUNDS_PER_SECOND
# The share of a budget that one game may take, as a page may play twenty runs or replays.
ONE_GAME_SHARE = 1 / 20
ROUNDS_PER_WAR_CARD = 2


def game_limit_for(allowance: float | None) -> GameLimit:
    """Return the limit on a single game for a job with this allowance of work."""
    return GameLimit(ONE_GAME_SHARE * max(allowance or 0, PREVIEW) / ROUNDS_PER_WAR_CARD)


def cost(run: Run) -> float:
    """Estimate the run's CPU time, in rounds of standard War.

    `python -m benchmarks.budget` checks the weights against real time.
    """
    tally, rules = run.tally, run.rules
    wars, ties, war_cards = tally.all_wars, tally.all_ties, tally.all_war_cards
    total = 0.53 * tally.work + 19 * tally.games + 7 * wars + 1.15 * ties
    if "won-pile" in rules.pickups:  # every card is shuffled before it is played
        total += 0.6 * (tally.rounds + war_cards)
    if {"high-first", "low-first"} & set(rules.pickups):  # a war's cards are sorted
        total += 7.5 * min(war_cards, 20 * wars)
    if rules.players > 2:  # three or more play one round at a time, not eight
        turned_up = tally.work - tally.rounds - tally.games * rules.deck.size
        total += 1.13 * turned_up + 3.8 * war_cards + 3 * rules.players * tally.games
    return total


def cost_per_game(runs: Iterable[Run]) -> float:
    """Estimate the cost, in rounds of standard War, of adding one game to each of these runs."""
    return sum(cost(run) / run.games for run in runs if not run.rules.is_one_game)


def affordable(runs: Iterable[Run], games: int, work: float) -> int:
    """Return how many games of each run `work` pays for: all of `games`, or a round number."""
    each = cost_per_game(runs)
    if each * games <= work:
        return games
    most = max(int(work / each), 1)
    unit = 10 ** max(len(str(most)) - 2, 0)  # two digits, since visitors see this number
    return int(most // unit * unit)

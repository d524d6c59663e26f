"""How many games a verdict needs."""

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run

# With fewer games than this, a share is mostly luck.
FEWEST_GAMES = 30
# A share that is vaguer than this cannot show that something makes no difference.
VAGUE_MARGIN = 0.03


def has_enough_games(run: Run) -> bool:
    return run.games >= FEWEST_GAMES or run.rules.is_one_game


def is_vague(share: Estimate) -> bool:
    return (share.margin or 0) > VAGUE_MARGIN

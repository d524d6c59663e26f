"""How many games a verdict needs."""

from math import hypot

from warsim._engine.results.estimate import Z_95, Estimate
from warsim._engine.results.run import Run

# With fewer games than this, a share is mostly luck.
FEWEST_GAMES = 30
# A figure that is vaguer than this cannot show that something makes no difference.
VAGUE_MARGIN = 0.03
# Luck opens a gap of this many standard errors between two of eight equal seats once in 500 runs.
CLEAR_GAP = 4
# The best of several looks better than it is, so a 95% test would find a difference too often.
CLEAR_ERRORS = 3


def has_enough_games(run: Run) -> bool:
    return run.games >= FEWEST_GAMES or run.rules.is_one_game


def favours_a_seat(run: Run) -> bool:
    """Whether the seats' wins differ by more than luck."""
    most, fewest = max(run.wins.values()), min(run.wins.values())
    luck = 0 if run.rules.is_one_game else CLEAR_GAP * (most + fewest) ** 0.5
    return most - fewest > luck


def is_vague(figure: Estimate, *, relative: bool = False) -> bool:
    """Of a share. A length is judged `relative` to its size, as strictly as a share of one half."""
    return (figure.margin or 0) > VAGUE_MARGIN * (2 * figure.value if relative else 1)


def clearly_above(one: Estimate, other: Estimate, errors: float = CLEAR_ERRORS) -> bool:
    reach_down = 0 if one.low is None else one.value - one.low
    reach_up = 0 if other.high is None else other.high - other.value
    return one.value - other.value > errors * hypot(reach_down, reach_up) / Z_95

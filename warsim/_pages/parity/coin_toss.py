"""A model that predicts how often a game breaks the parity law, by treating rounds as coin tosses.

Each comparison ties with the chance that two cards of the deck match, and is otherwise a fair
coin. A's card count is then a small Markov chain, which is solved exactly.
"""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from warsim._engine.game.rules import ParityLaw
from warsim._engine.game.settings import RANDOM_PICKUPS
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run


class Obstacle(Enum):
    """A reason why the coin-toss model does not apply to a run."""

    NO_LAW = auto()
    NO_TIES = auto()
    FIXED_CARDS = auto()
    FIXED_PICKUP = auto()
    OTHER_SHORT_RULE = auto()
    RANKED_WARS = auto()
    CUT_SHORT = auto()


class CoinTossModel(NamedTuple):
    """What the coin-toss model predicts for one set of rules."""

    tie_chance: float  # that two cards of the deck match
    risky_counts: list[int]  # the even numbers of cards with which a tie loses the game at once
    risky_rounds: float  # how many rounds of a game start with someone at such a count
    exceptions: float  # the share of won games that break the parity law
    unusual: float  # the share of all games, draws too, that end on the other colour
    odd_share: float
    mean: float  # the average length

    @property
    def single_ties(self) -> float:
        """The share of games that break the parity law with a single tie in their last round."""
        return self.risky_rounds * self.tie_chance

    def predictions(self) -> dict[str, Estimate]:
        """Return the model's numbers, keyed by the names of their rows in `figures.csv`."""
        return {
            "estimated_risky_rounds": Estimate(self.risky_rounds),
            "estimated_tie_chance": Estimate(self.tie_chance),
            "estimated_single_ties": Estimate(self.single_ties),
            "estimated_exceptions": Estimate(self.exceptions),
            "estimated_other_colour_share": Estimate(self.unusual),
        }


def coin_toss_model(run: Run) -> CoinTossModel | Obstacle:
    """Solve the coin-toss model for a run's rules, or return the reason why it does not apply."""
    rules = run.rules
    obstacles = {
        Obstacle.NO_TIES: rules.parity is ParityLaw.NO_TIES,
        Obstacle.NO_LAW: not rules.parity.holds,
        Obstacle.FIXED_CARDS: not rules.deal.is_random,
        Obstacle.FIXED_PICKUP: any(pickup not in RANDOM_PICKUPS for pickup in rules.pickups),
        Obstacle.OTHER_SHORT_RULE: rules.short != "forfeit",
        Obstacle.RANKED_WARS: rules.cards_down == "rank",
        Obstacle.CUT_SHORT: run.played_out.games < run.games,
    }
    if reason := next((reason for reason, applies in obstacles.items() if applies), None):
        return reason
    war = rules.war_cards(rules.deck.highest)
    return _solve(rules.deal.a_size, rules.deal.size, war, rules.deck.tie_chance)


@lru_cache(maxsize=64)
def _solve(a_size: int, deck: int, war: int, tie: float) -> CoinTossModel:
    """Solve the Markov chain of A's card count.

    A starts with `a_size` of the `deck` cards. A comparison ties with chance `tie`, and each player
    then lays `war` more cards.
    """
    # `moves[i, j]` is the chance that a round takes A from i cards to j.
    moves = np.zeros((deck + 1, deck + 1))
    draws, exceptions = np.zeros((2, deck + 1))
    for held in range(1, deck):
        fewest, chance = min(held, deck - held), 1.0
        for laid in range(1, fewest + 1, war):
            moves[held, [held - laid, held + laid]] += chance * (1 - tie) / 2
            chance *= tie
        if 2 * held == deck:  # `chance` is now that of a war that cannot be finished
            draws[held] = chance
        elif fewest % 2 == 0:
            exceptions[held] = chance

    going = moves[1:-1, 1:-1]  # the moves after which the game goes on
    identity = np.eye(deck - 1)
    start = identity[a_size - 1]
    # The expected number of rounds that start at each count.
    visits = np.linalg.solve((identity - going).T, start)
    # Visits after an even number of rounds count +1, and the others -1.
    signed_visits = np.linalg.solve((identity + going).T, start)
    odd_share = float(1 + signed_visits @ (1 - going.sum(axis=1))) / 2
    broken = float(visits @ exceptions[1:-1] / (1 - visits @ draws[1:-1]))

    risky = [count for count in range(2, war + 1, 2) if 2 * count < deck]
    return CoinTossModel(
        tie_chance=tie,
        risky_counts=risky,
        risky_rounds=float(sum(visits[count - 1] + visits[deck - count - 1] for count in risky)),
        exceptions=broken,
        unusual=broken if deck % 2 else abs(a_size % 2 - odd_share),  # an odd deck has no draws
        odd_share=odd_share,
        mean=float(visits.sum()),
    )

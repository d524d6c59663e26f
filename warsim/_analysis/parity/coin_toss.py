"""An estimate of the parity effect that forgets the cards and keeps only their number.

Each comparison ties with the chance that two cards of the deck match, and is otherwise a fair
coin. A's card count is then a small Markov chain, which is solved exactly.
"""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from warsim._engine.game.rules import ParityLaw
from warsim._engine.game.settings import RANDOM_PICKUPS
from warsim._engine.results.run import Run


class Unsuited(Enum):
    """Why the estimate does not suit some rules."""

    NO_LAW = auto()
    NO_TIES = auto()
    FIXED_CARDS = auto()
    FIXED_PICKUP = auto()
    OTHER_SHORT_RULE = auto()
    RANKED_WARS = auto()
    CUT_SHORT = auto()


class CoinTossModel(NamedTuple):
    tie_chance: float
    risky_counts: list[int]  # the even numbers of cards with which a tie loses the game at once
    risky_rounds: float  # how many rounds of a game start with someone at such a count
    exceptions: float  # the share of won games that break the parity law
    unusual: float  # the share of all games, draws too, that end on the other colour
    odd_share: float
    mean: float

    @property
    def single_ties(self) -> float:
        """The exceptions that need no second tie."""
        return self.risky_rounds * self.tie_chance


def coin_toss_model(run: Run) -> CoinTossModel | Unsuited:
    rules = run.rules
    obstacles = {
        Unsuited.NO_TIES: rules.parity is ParityLaw.NO_TIES,
        Unsuited.NO_LAW: not rules.parity.holds,
        Unsuited.FIXED_CARDS: not rules.deal.is_random,
        Unsuited.FIXED_PICKUP: any(pickup not in RANDOM_PICKUPS for pickup in rules.pickups),
        Unsuited.OTHER_SHORT_RULE: rules.short != "forfeit",
        Unsuited.RANKED_WARS: rules.cards_down == "rank",
        Unsuited.CUT_SHORT: run.played_out.games < run.games,
    }
    if reason := next((reason for reason, applies in obstacles.items() if applies), None):
        return reason
    war = rules.war_cards(rules.deck.highest)
    return _solve(rules.deal.a_size, rules.deal.size, war, rules.deck.tie_chance)


@lru_cache(maxsize=64)
def _solve(a_size: int, deck: int, war: int, tie: float) -> CoinTossModel:
    # Rows and columns are A's card counts. A game that is over leaves the table.
    moves = np.zeros((deck + 1, deck + 1))
    draws, exceptions = np.zeros((2, deck + 1))
    for held in range(1, deck):
        fewest, chance = min(held, deck - held), 1.0
        for laid in range(1, fewest + 1, war):
            moves[held, [held - laid, held + laid]] += chance * (1 - tie) / 2
            chance *= tie
        if 2 * held == deck:  # what is left is the chance of a war that cannot be finished
            draws[held] = chance
        elif fewest % 2 == 0:
            exceptions[held] = chance

    going = moves[1:-1, 1:-1]
    identity = np.eye(deck - 1)
    start = identity[a_size - 1]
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

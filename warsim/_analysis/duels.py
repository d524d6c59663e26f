"""Pickup orders against each other: the best against a player who shuffles, and where it fails."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, replace
from math import hypot

from warsim._analysis.sampling import MOST_GAMES, run_within, work_for
from warsim._engine.estimate import Z_95, Estimate
from warsim._engine.rules import Rules
from warsim._engine.run import Run
from warsim._engine.settings import PICKUPS

SHUFFLED = "shuffled"
OPPONENT = {"a": "b", "b": "a"}
# The best of several looks better than it is, so a 95% test would find a strategy too often.
CLEAR_ERRORS = 3


def same_orders(rules: Rules, player: str) -> dict[str, str]:
    """Each order that, for this player, is by definition an earlier one."""
    same = {"a-first": "winner-first" if player == "a" else "loser-first"}
    if not rules.deck.can_tie:  # then a round is one card of the winner's and one of the loser's
        same["newest-first"] = "winner-first"
        if not rules.upset:
            same |= {"high-first": "winner-first", "low-first": "loser-first"}
    return same


def distinct_orders(rules: Rules, player: str) -> list[str]:
    return [order for order in PICKUPS if order not in same_orders(rules, player)]


def duel(rules: Rules, player: str, own: str, other: str) -> Rules:
    return replace(rules, pickups=(own, other) if player == "a" else (other, own))


def win_rate(run: Run, player: str) -> Estimate:
    rate = run.estimate(f"{player}_wins")
    assert rate is not None
    return rate


def clearly_above(one: Estimate, other: Estimate) -> bool:
    reach_down = 0 if one.low is None else one.value - one.low
    reach_up = 0 if other.high is None else other.high - other.value
    return one.value - other.value > CLEAR_ERRORS * hypot(reach_down, reach_up) / Z_95


@dataclass(frozen=True)
class Duels:
    player: str
    against_shuffler: Mapping[str, Run]  # by the player's order
    best_against: Mapping[str, Run]  # the best of those, by the opponent's order

    @property
    def rates(self) -> dict[str, Estimate]:
        """How often each order wins against a player who shuffles, best first."""
        rates = {order: win_rate(run, self.player) for order, run in self.against_shuffler.items()}
        return dict(sorted(rates.items(), key=lambda item: -item[1].value))

    @property
    def best(self) -> str:
        return next(iter(self.rates))

    @property
    def baseline(self) -> Estimate:
        """How often the player wins when both shuffle."""
        return self.rates[SHUFFLED]

    @property
    def has_strategy(self) -> bool:
        return clearly_above(self.rates[self.best], self.baseline)

    @property
    def rivals(self) -> list[str]:
        """The orders that cannot be told from the best."""
        (_, top), *others = self.rates.items()
        return [order for order, rate in others if not clearly_above(top, rate)]

    @property
    def stalled_by(self) -> list[str]:
        """The opponent's orders against which most of the best order's games did not end."""
        return [order for order, run in self.best_against.items() if 2 * run.ended < run.games]

    @property
    def matched_by(self) -> list[str]:
        """The others against which it does not clearly beat the baseline."""
        return [
            order
            for order, run in self.best_against.items()
            if order not in self.stalled_by
            and not clearly_above(win_rate(run, self.player), self.baseline)
        ]


def duels_among(rules: Rules, player: str, run_of: Callable[[Rules], Run]) -> Duels:
    """From runs that have been played already."""
    own_orders, other_orders = (distinct_orders(rules, p) for p in (player, OPPONENT[player]))
    first = Duels(player, {o: run_of(duel(rules, player, o, SHUFFLED)) for o in own_orders}, {})
    replies = {other: run_of(duel(rules, player, first.best, other)) for other in other_orders}
    return replace(first, best_against=replies)


@dataclass(frozen=True)
class DuelStudy:
    """Every order against a shuffler, then the best against every order. They share the work."""

    rules: Rules
    games: int
    seed: int
    player: str

    def steps(self) -> Generator[int, None, Duels]:
        against_shuffler = {}
        for own in distinct_orders(self.rules, self.player):
            against_shuffler[own] = yield from self._play(own, SHUFFLED)
        duels = Duels(self.player, against_shuffler, {})
        if not duels.has_strategy:
            return duels
        replies = {SHUFFLED: against_shuffler[duels.best]}
        for other in distinct_orders(self.rules, OPPONENT[self.player]):
            if other not in replies:
                replies[other] = yield from self._play(duels.best, other)
        return replace(duels, best_against=replies)

    def _play(self, own: str, other: str) -> Generator[int, None, Run]:
        rules, work = duel(self.rules, self.player, own, other), work_for(self.games)
        games = min(self.games, MOST_GAMES)
        return run_within(rules, self.seed, games, work // (2 * len(PICKUPS)))

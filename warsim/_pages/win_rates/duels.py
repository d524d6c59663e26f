"""Pickup orders against each other: the best against a player who shuffles, and where it fails."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, replace

from warsim._engine.game.rules import Rules
from warsim._engine.game.settings import PICKUPS
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._figures.evidence import FEWEST_GAMES, clearly_above, has_enough_games, is_vague
from warsim._figures.table import chosen_figure
from warsim._pages.common.studies import runs_within

SHUFFLED = "shuffled"
OPPONENT = {"a": "b", "b": "a"}


def same_orders(rules: Rules, player: str) -> dict[str, str]:
    """Map each pickup order that is just another order, for this player, to that other order."""
    same = {"a-first": "winner-first" if player == "a" else "loser-first"}
    if not rules.deck.can_tie:  # then a round is one card of the winner's and one of the loser's
        same["newest-first"] = "winner-first"
        if not rules.upset:
            same |= {"high-first": "winner-first", "low-first": "loser-first"}
    return same


def distinct_orders(rules: Rules, player: str) -> list[str]:
    return [order for order in PICKUPS if order not in same_orders(rules, player)]


def duel(rules: Rules, player: str, own: str, other: str) -> Rules:
    """The rules with `player` picking up in the order `own`, and the opponent in `other`."""
    return replace(rules, pickups=(own, other) if player == "a" else (other, own))


def win_rate(run: Run, player: str) -> Estimate:
    rate = chosen_figure("wins", player).estimate(run)
    assert rate is not None
    return rate


def _mostly_endless(run: Run) -> bool:
    return 2 * run.ended < run.games


@dataclass(frozen=True)
class Duels:
    """The runs that test one player's pickup orders."""

    player: str
    against_shuffler: Mapping[str, Run]  # by the player's order
    best_against: Mapping[str, Run]  # the best of those, by the opponent's order

    @property
    def games(self) -> int:
        return min(run.games for run in self.against_shuffler.values())

    @property
    def rates(self) -> dict[str, Estimate]:
        """Each pickup order's win rate against a player who picks up at random, best first."""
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
        """Whether the best order clearly beats shuffling."""
        return self.games >= FEWEST_GAMES and clearly_above(self.rates[self.best], self.baseline)

    @property
    def can_tell(self) -> bool:
        """Whether the games are enough to find a strategy, or to say that there is none."""
        return self.has_strategy or not any(map(is_vague, self.rates.values()))

    @property
    def orders_differ(self) -> bool:
        best, *others = self.rates.values()
        return self.can_tell and any(clearly_above(best, other) for other in others)

    @property
    def replies_have_fewer_games(self) -> bool:
        runs = self.best_against.values()
        return any(run.games < self.games and not run.rules.is_one_game for run in runs)

    @property
    def rivals(self) -> list[str]:
        """The other pickup orders whose win rates cannot be told from the best one's."""
        (_, top), *others = self.rates.items()
        return [order for order, rate in others if not clearly_above(top, rate)]

    @property
    def untested(self) -> list[str]:
        """The opponent's orders of which too few games were played to say anything."""
        return [order for order, run in self.best_against.items() if not has_enough_games(run)]

    @property
    def stalled_by(self) -> list[str]:
        """The opponent's orders that keep most of the best order's games from ending."""
        if _mostly_endless(self.against_shuffler[self.best]):
            return []  # that is the round limit's doing, and not the opponent's
        return [order for order, run in self._tested.items() if _mostly_endless(run)]

    @property
    def matched_by(self) -> list[str]:
        """The opponent's other orders against which the best does not clearly beat the baseline."""
        return [
            order
            for order, run in self._tested.items()
            if order not in self.stalled_by
            and not clearly_above(win_rate(run, self.player), self.baseline)
        ]

    @property
    def _tested(self) -> dict[str, Run]:
        return {order: run for order, run in self.best_against.items() if has_enough_games(run)}


def duels_among(rules: Rules, player: str, run_of: Callable[[Rules], Run]) -> Duels:
    """The `Duels` of every order against a shuffler, from runs that have been played already."""
    orders = distinct_orders(rules, player)
    return Duels(player, {own: run_of(duel(rules, player, own, SHUFFLED)) for own in orders}, {})


@dataclass(frozen=True)
class DuelStudy:
    """A study of every pickup order against a shuffler, and of the best against every order."""

    rules: Rules
    games: int
    seed: int
    work: int  # for the first part; the second gets half as much
    player: str

    def steps(self) -> Generator[int, None, Duels]:
        own_orders = distinct_orders(self.rules, self.player)
        family = [duel(self.rules, self.player, own, SHUFFLED) for own in own_orders]
        runs = yield from runs_within(family, self.seed, self.games, self.work)
        duels = Duels(self.player, dict(zip(own_orders, runs, strict=True)), {})
        if not duels.has_strategy:
            return duels
        replies = {SHUFFLED: duels.against_shuffler[duels.best]}
        others = [o for o in distinct_orders(self.rules, OPPONENT[self.player]) if o != SHUFFLED]
        share = self.work // (2 * len(others))
        # One at a time, since a pairing that hardly ever ends would leave the rest with few games.
        for other in others:
            rules = duel(self.rules, self.player, duels.best, other)
            (replies[other],) = yield from runs_within([rules], self.seed, duels.games, share)
        return replace(duels, best_against=replies)

"""A run: the first games of some rules and a seed, and the figures read from their counts."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from warsim._engine.game.rules import Rules
from warsim._engine.game.seats import Side
from warsim._engine.results.estimate import Z_95, Estimate, share_estimate
from warsim._engine.results.lengths import Lengths
from warsim._engine.results.tally import ENDINGS, Tally
from warsim._errors import join_words, refusal

NO_WINNER = ("draws", "cycles", "unfinished")
OUTCOMES = ("a_wins", "b_wins", *NO_WINNER)  # with two players: see `Run.outcomes`
# Lengths are skewed, so the normal interval for their mean is too narrow in a small sample.
FEWEST_FOR_MEAN_INTERVAL = 30


@dataclass(frozen=True, repr=False)
class Run:
    """The counts of games 0 to `games - 1`. Lengths and wars are of the games that ended."""

    rules: Rules
    seed: int
    tally: Tally
    is_census: bool = False  # the games are every deal, each once

    @property
    def is_exact(self) -> bool:
        """Whether the figures have no sampling error, and so no intervals."""
        return self.is_census or self.rules.is_one_game

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def wins(self) -> dict[Side, int]:
        """Games won by each seat."""
        return dict(zip(self.rules.seats, self._outcomes, strict=False))

    @property
    def outcomes(self) -> dict[str, int]:
        """Counts that add up to `games`: `a_wins`, `b_wins`, `c_wins`, ..., then `NO_WINNER`."""
        wins = {f"{seat}_wins": count for seat, count in self.wins.items()}
        return wins | {name: getattr(self, name) for name in NO_WINNER}

    @property
    def a_wins(self) -> int:
        return self._outcomes[0]

    @property
    def b_wins(self) -> int:
        return self._outcomes[1]

    @property
    def draws(self) -> int:
        return self._outcomes[-1]

    @property
    def cycles(self) -> int:
        return self.tally.cycles

    @property
    def unfinished(self) -> int:
        return self.tally.unfinished

    @property
    def ended(self) -> int:
        """Games that were won or drawn."""
        return self.games - self.cycles - self.unfinished

    @property
    def won(self) -> int:
        return self.ended - self.draws

    @property
    def won_in_play(self) -> int:
        """Games won by taking the last cards: those that `endings` counts."""
        return int(self.tally.endings.sum())

    @property
    def at_limit(self) -> int:
        """Games decided by counting cards at the round limit, draws included."""
        return int(self.tally.at_limit.sum())

    @property
    def work(self) -> int:
        """What the games cost to play, in units of about one round of standard War."""
        return self.tally.work

    @cached_property
    def lengths(self) -> Lengths:
        return Lengths(self.tally.lengths, self.tally.counts)

    @cached_property
    def played_out(self) -> Lengths:
        """The lengths without the games that were decided at the limit."""
        if not self.at_limit:
            return self.lengths
        by_outcome = self.tally.counts.copy()
        by_outcome[-1] -= self.tally.at_limit  # no game is longer, so theirs is the last row
        occurred = by_outcome.any(axis=1)
        return Lengths(self.tally.lengths[occurred], by_outcome[occurred])

    @cached_property
    def first_out(self) -> Lengths:
        """Ended games by the round in which a player first went out, and by their outcome.

        A draw in a war puts everyone out. Games that reach the limit with nobody out are left out.
        """
        if self.rules.players == 2 and not self.rules.variant:  # which may end with nobody out
            return self.played_out
        return Lengths(self.tally.first_outs, self.tally.out_counts)

    @property
    def cards_laid_per_game(self) -> float | None:
        """The mean length if each round counts the most cards that any one player laid in it."""
        return self.tally.cards_laid / self.ended if self.ended else None

    @property
    def wars_per_game(self) -> float | None:
        """Rounds with at least one tie, per game."""
        return sum(self.tally.wars) / self.ended if self.ended else None

    @property
    def wars_by_depth(self) -> dict[int, int]:
        """Rounds by their number of ties: 1 for a single war, 2 for a double, ..."""
        return dict(enumerate(self.tally.wars, start=1))

    @property
    def endings(self) -> dict[str, dict[str, int]]:
        """Games won in play, by each of the `ENDINGS` and then by `even` or `odd` length."""
        rows = zip(ENDINGS, self.tally.endings.sum(axis=1).tolist(), strict=True)
        return {ending: {"even": even, "odd": odd} for ending, (even, odd) in rows}

    @property
    def first_exception(self) -> int | None:
        """The number of the first game that breaks the parity law, if the law applies."""
        return self.record("first_exception") if self.rules.parity.holds else None

    @property
    def nbytes(self) -> int:
        """The bytes taken by the arrays that grow with the run, for the cache's accounting."""
        one_copy = 2 * self.tally.lengths.nbytes + self.tally.counts.nbytes
        first_outs = 2 * self.tally.first_outs.nbytes + self.tally.out_counts.nbytes
        return first_outs + (2 if self.at_limit else 1) * one_copy  # `played_out` has its own

    def record(self, name: str) -> int | None:
        """Return the number of the game that holds the named field of `Records`, or None."""
        record = getattr(self.tally.records, name)
        return None if record is None else int(record[1])

    def share(self, count: int, total: int) -> Estimate | None:
        """Return `count / total`, with an interval unless the run is exact. None for 0 / 0."""
        if not total:
            return None
        return Estimate(count / total) if self.is_exact else share_estimate(count, total)

    def estimate(self, figure: str) -> Estimate | None:
        """`mean`, `odd_share`, or the rate of one of the `outcomes`, with its 95% interval."""
        if figure in (outcomes := self.outcomes):
            return self.share(outcomes[figure], self.games)
        if figure == "odd_share":
            return self.share(self.lengths.odd, self.ended)
        if figure != "mean":
            raise refusal(
                "figure", figure, f"must be {join_words([*outcomes, 'mean', 'odd_share'], 'or')}."
            )
        return self.mean_of(self.lengths)

    def mean_of(self, lengths: Lengths) -> Estimate | None:
        """The mean of some of the run's lengths, such as `first_out`, with its 95% interval."""
        mean, variance = lengths.mean, lengths.variance
        if mean is None or variance is None:
            return None
        if self.is_exact or lengths.games < FEWEST_FOR_MEAN_INTERVAL:
            return Estimate(mean)
        margin = Z_95 * sqrt(variance / (lengths.games - 1))
        return Estimate(mean, mean - margin, mean + margin)

    def __hash__(self) -> int:
        return hash((self.rules, self.seed, self.games))

    def __repr__(self) -> str:
        return f"<Run of {self.games} games, seed {self.seed}>"

    @cached_property
    def _outcomes(self) -> tuple[int, ...]:
        return tuple(int(column.sum()) for column in self.tally.counts.T)

"""The result of a run, and the statistics read from its counts."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil, sqrt
from typing import TYPE_CHECKING, Any

import numpy as np

from warsim._engine.errors import either, refusal
from warsim._engine.estimate import Z_95, Estimate, share_estimate
from warsim._engine.scenario import Scenario
from warsim._engine.settings import Amount, Setting
from warsim._engine.tally import ENDINGS, Counts, Tally

if TYPE_CHECKING:
    import pandas as pd

FORMAT_VERSION = 1
OUTCOMES = ("a_wins", "b_wins", "draws", "cycles", "unfinished")
# Lengths are skewed, so the normal interval for their mean is too narrow in a small sample.
FEWEST_FOR_MEAN_INTERVAL = 30
_SHARE = Setting("share", "Share", None, Amount(0, 1))


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """The first `games` games of a scenario and seed. `simulate` makes one.

    Rates are shares of all games. Figures about lengths and wars are over the games that ended
    (wins and draws), and None if none did.
    """

    scenario: Scenario
    seed: int
    _tally: Tally

    @property
    def games(self) -> int:
        return self._tally.games

    @property
    def a_wins(self) -> int:
        return self._outcomes[0]

    @property
    def b_wins(self) -> int:
        return self._outcomes[1]

    @property
    def draws(self) -> int:
        return self._outcomes[2]

    @property
    def cycles(self) -> int:
        return self._tally.cycles

    @property
    def unfinished(self) -> int:
        return self._tally.unfinished

    @property
    def ended(self) -> int:
        """Games that were won or drawn."""
        return self.games - self.cycles - self.unfinished

    @property
    def mean(self) -> float | None:
        return self._power_sums[0] / self.ended if self.ended else None

    @property
    def variance(self) -> float | None:
        """The population variance of the lengths."""
        if not self.ended:
            return None
        total, squares = self._power_sums
        return (self.ended * squares - total**2) / self.ended**2

    @property
    def median(self) -> int | None:
        return self.quantile(0.5)

    @property
    def mode(self) -> int | None:
        """The commonest length; of several, the least."""
        return int(self._tally.lengths[self._games_by_length.argmax()]) if self.ended else None

    @property
    def odd_share(self) -> float | None:
        return self._odd_games / self.ended if self.ended else None

    @property
    def wars_per_game(self) -> float | None:
        """Rounds with at least one tie, per game."""
        return sum(self._tally.wars) / self.ended if self.ended else None

    @property
    def lengths(self) -> dict[int, int]:
        """Games by length."""
        return self._by_length(self._games_by_length)

    @property
    def lengths_by_winner(self) -> dict[str, dict[int, int]]:
        """Games by length, under `a`, `b` and `draw`."""
        columns = map(self._by_length, self._tally.counts.T)
        return dict(zip(("a", "b", "draw"), columns, strict=True))

    @property
    def endings(self) -> dict[str, dict[str, int]]:
        """Won games by ending (`card`, `war`, `short-war`), then parity (`even`, `odd`)."""
        rows = zip(ENDINGS, self._tally.endings.sum(axis=1).tolist(), strict=True)
        return {ending: {"even": even, "odd": odd} for ending, (even, odd) in rows}

    @property
    def wars_by_depth(self) -> dict[int, int]:
        """Rounds by their number of ties: 1 for a single war, 2 for a double, ..."""
        return dict(enumerate(self._tally.wars, start=1))

    @property
    def shortest_game(self) -> int | None:
        """The game number, for `replay`. Of equally short games, the first."""
        return self._record("shortest")

    @property
    def longest_game(self) -> int | None:
        return self._record("longest")

    @property
    def first_exception(self) -> int | None:
        """The first game that breaks the parity law; None also where the law does not apply."""
        return self._record("first_exception") if self.scenario._has_parity_law else None

    @property
    def first_cycle(self) -> int | None:
        return self._record("first_cycle")

    def quantile(self, share: float) -> int | None:
        """The least length that this share of the games do not exceed."""
        # Through text, so that 0.07 of 100 games is 7 games and not a hair more.
        wanted = ceil(Fraction(str(_SHARE.check(share))) * self.ended)
        if not self.ended:
            return None
        return int(self._tally.lengths[self._games_by_length.cumsum().searchsorted(wanted)])

    def estimate(self, figure: str) -> Estimate | None:
        """A figure with its 95% interval: `mean`, `odd_share`, or the rate of a count (`a_wins`).

        There is no interval where every game is the same game, nor for a mean of under 30 games.
        """
        if figure in OUTCOMES:
            return self._share(getattr(self, figure), self.games)
        if figure == "odd_share":
            return self._share(self._odd_games, self.ended)
        if figure != "mean":
            raise refusal("figure", figure, f"must be {either([*OUTCOMES, 'mean', 'odd_share'])}.")
        if self.mean is None or self.variance is None:
            return None
        if self.scenario._is_one_game or self.ended < FEWEST_FOR_MEAN_INTERVAL:
            return Estimate(self.mean)
        margin = Z_95 * sqrt(self.variance / (self.ended - 1))
        return Estimate(self.mean, self.mean - margin, self.mean + margin)

    def to_dict(self) -> dict[str, Any]:
        """Everything, ready for JSON."""
        settings = self.scenario._settings()
        figures = ("mean", "variance", "median", "mode", "odd_share", "wars_per_game")
        notable = ("shortest_game", "longest_game", "first_exception", "first_cycle")
        estimates = {name: self.estimate(name) for name in (*OUTCOMES, "mean", "odd_share")}
        return {
            "format": FORMAT_VERSION,
            "settings": {k: list(v) if isinstance(v, tuple) else v for k, v in settings.items()},
            **{name: getattr(self, name) for name in ("games", "seed", *OUTCOMES, *figures)},
            "intervals": {
                name: None if found is None or found.low is None else [found.low, found.high]
                for name, found in estimates.items()
            },
            **{name: getattr(self, name) for name in notable},
            "endings": self.endings,
            "wars_by_depth": _text_keys(self.wars_by_depth),
            "lengths": _text_keys(self.lengths),
            "lengths_by_winner": {k: _text_keys(v) for k, v in self.lengths_by_winner.items()},
        }

    def to_frame(self) -> pd.DataFrame:
        """One row per length that occurred: `length`, `games`, `a_wins`, `b_wins`, `draws`."""
        import pandas as pd

        by_outcome = dict(zip(OUTCOMES[:3], self._tally.counts.T, strict=True))
        columns = {"length": self._tally.lengths, "games": self._games_by_length, **by_outcome}
        return pd.DataFrame(columns, copy=True)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.scenario, self.seed, self.games))

    def __repr__(self) -> str:
        from warsim._text.summary import plain_summary

        return plain_summary(self)

    def _repr_html_(self) -> str:
        from warsim._text.summary import html_summary

        return html_summary(self)

    @property
    def _games_by_length(self) -> Counts:
        a_wins, b_wins, draws = self._tally.counts.T
        return np.asarray(a_wins + b_wins + draws)

    @cached_property
    def _outcomes(self) -> tuple[int, ...]:
        return tuple(int(column.sum()) for column in self._tally.counts.T)

    @cached_property
    def _odd_games(self) -> int:
        return int(self._games_by_length @ (self._tally.lengths % 2))

    @cached_property
    def _power_sums(self) -> tuple[int, int]:
        """The sums of the lengths and of their squares, in Python integers, which are exact."""
        lengths = self._tally.lengths.astype(object)
        rounds = lengths * self._games_by_length.astype(object)
        return int(rounds.sum()), int(rounds @ lengths)

    def _share(self, count: int, total: int) -> Estimate | None:
        if not total:
            return None
        return (
            Estimate(count / total) if self.scenario._is_one_game else share_estimate(count, total)
        )

    def _by_length(self, counts: Counts) -> dict[int, int]:
        lengths = self._tally.lengths[counts > 0]
        return dict(zip(lengths.tolist(), counts[counts > 0].tolist(), strict=True))

    def _record(self, name: str) -> int | None:
        record = getattr(self._tally.records, name)
        return None if record is None else int(record[1])


def _text_keys(counts: dict[int, int]) -> dict[str, int]:
    return {str(key): count for key, count in counts.items()}

"""Lines of theory over a chart of lengths: the curve from the average, and their common style."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from warsim._engine.results.lengths import Lengths
from warsim._figures.bins import Bins, split_counts
from warsim._figures.curve import CurveFit
from warsim._pages.common.chart_style import INK, Shares, Trace
from warsim._words.curve import CURVE_NAME


def model_line(name: str, x: NDArray[Any], y: Shares, dash: str = "solid") -> Trace:
    line = {"color": INK, "width": 2, "dash": dash}
    return {"x": x, "y": y, "name": name, "mode": "lines", "line": line, "hoverinfo": "skip"}


def finish_model_lines(lines: list[Trace], games: int, *, log: bool) -> list[Trace]:
    """Give each model one legend entry. On a log scale, end its lines well below a single game."""
    least = 0.3 / games if log else 0
    lines = [line for line in lines if (line["y"] >= least).any()]
    names = [line["name"] for line in lines]
    return [
        line
        | {"y": np.where(line["y"] >= least, line["y"], np.nan)}
        | {"legendgroup": line["name"], "showlegend": names.index(line["name"]) == index}
        for index, line in enumerate(lines)
    ]


def curve_by_bin(fit: CurveFit, bins: Bins, split: str) -> list[Trace]:
    """The share of games that the curve predicts in each bin, as a line for each series of bars.

    Bars of one round alternate between two heights, so there each parity gets its own line.
    """
    from_first, after_last = (_reaching(fit, at, split) for at in (bins.firsts, bins.lasts + 1))
    lines = []
    for series, parities in from_first.items():
        shares = {p: np.maximum(parities[p] - after_last[series][p], 0) for p in parities}
        if bins.width > 1:
            lines.append(_curve_line(bins.centres, np.sum([*shares.values()], axis=0)))
            continue
        for parity, share in shares.items():
            own = bins.firsts % 2 == parity
            lines.append(_curve_line(bins.centres[own], share[own]))
    return lines


def curve_at_least(fit: CurveFit, bins: Bins, split: str) -> list[Trace]:
    """The share of games that the curve predicts to reach each bin, as a line for each series."""
    return [
        _curve_line(bins.firsts, np.sum([*parities.values()], axis=0))
        for parities in _reaching(fit, bins.firsts, split).values()
    ]


def _curve_line(x: NDArray[Any], y: Shares) -> Trace:
    return model_line(CURVE_NAME, x, y, "dot")


def _reaching(fit: CurveFit, rounds: NDArray[Any], split: str) -> dict[str, dict[int, Shares]]:
    """The predicted share of games that last at least these rounds, by series and then by parity.

    The curve gives the chances for A's wins and for B's. Each is divided among the series and
    parities in the proportions that the games show. A parity that a series lacks is left out.
    """
    values, a_share = fit.lengths.values, fit.curve.a_share
    # The curve knows no draws, so they are shared out between the two winners.
    outcome_weights = [1, 0, a_share], [0, 1, 1 - a_share]
    by_winner: list[NDArray[Any]] = [
        fit.lengths.by_outcome * weights for weights in outcome_weights
    ]
    by_winner = [games if games.any() else fit.lengths.by_outcome for games in by_winner]
    reaching: dict[str, dict[int, Shares]] = {}
    for parity in (0, 1):
        # A length stands for the two rounds around it, as the next of its parity is two away.
        chances = fit.curve.won_after(rounds + (rounds + parity) % 2 - 1)
        for chance, games in zip(chances, by_winner, strict=True):
            for series, counts in split_counts(Lengths(values, games.copy()), split).items():
                if part := counts[values % 2 == parity].sum() / games.sum():
                    parities = reaching.setdefault(series, {})
                    parities[parity] = parities.get(parity, 0) + part * chance
    return reaching

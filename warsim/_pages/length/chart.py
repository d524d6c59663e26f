"""The main chart: one run's lengths, with the gambler's ruin and the fitted tail over them."""

from collections.abc import Iterator
from itertools import product
from math import log, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from warsim._engine.results.estimate import Z_95, Estimate
from warsim._engine.results.run import Run
from warsim._figures.bins import Bins, split_counts
from warsim._figures.table import MEAN, MEDIAN
from warsim._pages.common.chart_style import INK, Plot, Shares, Trace, label, upright
from warsim._pages.common.length_chart import (
    LengthView,
    histogram,
    how_they_count,
    length_plot,
    survival,
)
from warsim._words.numbers import counted, number
from warsim._words.summary import is_single, not_played_out, that_count

# Beyond this round the exact law is below one game in 10**14, even for the largest deck.
LAW_ROUNDS = 70_000
MARK_ROW = 0.07  # of the chart's height
TAIL_STARTS_AT = 0.75
FEWEST_IN_TAIL = 50
# A fit is kept if its curve stays this close to the games', beyond what chance explains.
MISFIT_ALLOWED = 0.03


def ruin_law(a_cards: int, b_cards: int, rounds: int) -> NDArray[np.float64]:
    """Row n - 1 holds the chances that A, and that B, wins in round n exactly."""
    chances = np.zeros(a_cards + b_cards + 1)  # by the number of cards that A holds
    chances[a_cards] = 1
    wins = np.zeros((rounds, 2))
    for row in wins:
        chances = np.convolve(chances[1:-1], [0.5, 0, 0.5])
        row[:] = chances[-1], chances[0]
    return wins


class Tail(NamedTuple):
    start: int  # the tail is the games longer than this
    games: int
    survival: float  # the chance of lasting one more round
    half_life: Estimate

    def still_playing(self, rounds: NDArray[np.int64]) -> NDArray[np.float64]:
        """The share of the tail's games that outlast each of these rounds."""
        return np.asarray(self.survival ** (rounds - self.start))


def fit_tail(run: Run) -> Tail | None:
    """The likeliest exponential for the longest quarter, or None if none fits.

    Cycles are left out. Games cut off at the limit count for the rounds that they lasted.
    """
    if (start := run.played_out.quantile(TAIL_STARTS_AT)) is None:
        return None
    cut_off = run.unfinished + run.at_limit
    in_tail = run.played_out.values > start
    counts = run.played_out.counts[in_tail]
    # Counting in pairs of rounds keeps the parity effect out of the rate.
    pairs = (run.played_out.values[in_tail] - start + 1) // 2
    ended = int(counts.sum())
    pairs_allowed = (run.rules.max_rounds - start + 1) // 2
    pairs_played = float(counts @ pairs.astype(float)) + cut_off * pairs_allowed
    if ended < FEWEST_IN_TAIL or pairs_played == ended:
        return None

    pair_survival = 1 - ended / pairs_played
    # Judge the shape on the games that ended, or a mass of unfinished ones would hide a misfit.
    last_of_pair = np.diff(pairs, append=0) != 0
    seen = counts.cumsum()[last_of_pair] / ended
    fitted = (1 - pair_survival ** pairs[last_of_pair]) / (1 - pair_survival**pairs_allowed)
    if np.abs(seen - fitted).max() > MISFIT_ALLOWED + 1.36 / sqrt(ended):  # Kolmogorov's 95% bound
        return None
    half_life = 2 * log(0.5) / log(pair_survival)
    margin = Z_95 * half_life / sqrt(ended)
    bounds = half_life - margin, half_life + margin
    return Tail(start, ended + cut_off, sqrt(pair_survival), Estimate(half_life, *bounds))


def distribution(run: Run, view: LengthView) -> Plot:
    bins = view.bins([run])
    if view.view != "exactly":
        traces = survival(run, bins, view.split) + models_of_survival(run, bins, view.log)
        return length_plot(traces, bins, view)
    traces = histogram(run, bins, view) + models_by_bin(run, bins, view.split, view.log)
    return _with_middles(length_plot(traces, bins, view), run, bins)


def _with_middles(figure: Plot, run: Run, bins: Bins) -> Plot:
    """The median and the average, each on a row of its own above the bars."""
    words = {MEDIAN: "Half{} are over by {} (the median)", MEAN: "Average{}: {}"}
    marks = sorted(
        (
            middle.value,
            text.format(" of those that end" * bool(that_count(kind, [run])), number(middle)),
        )
        for kind, text in words.items()
        if (middle := kind.estimate(run)) and bins.skipped < middle.value <= bins.end
    )
    if is_single(run) or not marks:
        return figure
    # The words run towards the room, and the upper row's line stands clear of the lower one's.
    leftwards = marks[0][0] + marks[-1][0] > bins.skipped + bins.end
    side: Trace = {"xanchor": "right" if leftwards else "left", "yanchor": "top", "yref": "paper"}
    side["xshift"] = -3 if leftwards else 3
    rows = list(zip(marks[::-1] if leftwards else marks, (1, 1 - MARK_ROW), strict=False))
    layout = figure["layout"]
    layout["yaxis"]["domain"] = [0, 1 - MARK_ROW * len(rows)]
    layout["annotations"] = [label(text, x=x, y=top, **side) for (x, text), top in rows]
    layout["shapes"] = [upright(x, top, dash="dot") for (x, _), top in rows]
    return figure


def not_charted(run: Run, view: LengthView) -> Iterator[str]:
    if left_out := not_played_out(run):
        yield left_out
        yield how_they_count(view, has_all_games=True)
    bins, lengths = view.bins([run]), run.played_out
    longest = counted(lengths.quantile(1) or 0, "round")
    if view.overshoots([run]):
        yield (
            f"**The zoom from round {view.first:,} is ignored:** "
            f"the longest game that was played to its end took {longest}."
        )
    if before := int(lengths.counts[lengths.values <= bins.skipped].sum()):
        yield f"Too short for the chart: {counted(before, 'game')}."
    if beyond := int(lengths.counts[lengths.values > bins.end].sum()):
        yield f"Too long for the chart: {counted(beyond, 'game')}, of up to {longest}."


def models_by_bin(run: Run, bins: Bins, split: str, log: bool) -> list[Trace]:
    """For each series, the exact law and the fitted tail, where they apply."""
    traces = []
    if run.rules.is_random_walk:
        wins = _exact_law(run, bins.end)
        lengths, total = np.arange(1, len(wins) + 1), wins.sum(axis=1)
        laws = {"a": wins[:, 0], "b": wins[:, 1], "odd": total * (lengths % 2)}
        laws["even"] = total - laws["odd"]
        for series in split_counts(run.played_out, split):
            shares = bins.add_up(lengths, laws[series])
            traces.append(_law_line(bins.centres[shares > 0], shares[shares > 0]))
    if log and (tail := fit_tail(run)):
        lengths, inside = run.played_out.values, bins.firsts > tail.start
        # Single rounds get a line for each parity, whose bins hold what it gets in two rounds.
        parts = [lengths % 2 == 0, lengths % 2 == 1] if bins.width == 1 else [lengths > 0]
        lasts, span = bins.lasts[inside], max(bins.width, 2)
        per_bin = tail.still_playing(lasts - span) - tail.still_playing(lasts)
        for counts, part in product(split_counts(run.played_out, split).values(), parts):
            if games := counts[part & (lengths > tail.start)].sum():
                weight = (
                    games / (tail.games - run.unfinished - run.at_limit) * tail.games / run.games
                )
                traces.append(_tail_line(bins.centres[inside], weight * per_bin, tail.half_life))
    return _named_once(traces, least=0.3 / run.games if log else 0)


def models_of_survival(run: Run, bins: Bins, log: bool) -> list[Trace]:
    traces = []
    if run.rules.is_random_walk:
        going = np.append(1, 1 - _exact_law(run, bins.end).sum(axis=1).cumsum())
        firsts = bins.firsts[bins.firsts <= len(going)]
        traces.append(_law_line(firsts, going[firsts - 1]))
    if log and (tail := fit_tail(run)):
        firsts = bins.firsts[bins.firsts > tail.start]
        games = tail.games * tail.still_playing(firsts - 1) + run.cycles
        traces.append(_tail_line(firsts, games / run.games, tail.half_life))
    return _named_once(traces, least=0.3 / run.games if log else 0)


def _exact_law(run: Run, rounds: int) -> Shares:
    deal = run.rules.deal
    return ruin_law(deal.a_size, deal.b_size, min(rounds, run.rules.max_rounds, LAW_ROUNDS))


def _law_line(x: NDArray[Any], y: Shares) -> Trace:
    return {
        "x": x,
        "y": y,
        "name": "Gambler's ruin (exact formula)",
        "line": {"color": INK, "width": 2},
        "hoverinfo": "skip",
    }


def _tail_line(x: NDArray[Any], y: Shares, half_life: Estimate) -> Trace:
    return {
        "x": x,
        "y": y,
        "name": f"Fitted tail, half-life {number(half_life)} rounds",
        "line": {"color": INK, "width": 2, "dash": "dash"},
        "hoverinfo": "skip",
    }


def _named_once(traces: list[Trace], least: float) -> list[Trace]:
    """Model lines with one legend entry per model, cut off well below a single game."""
    traces = [trace for trace in traces if len(trace["x"])]
    names = [trace["name"] for trace in traces]
    return [
        trace
        | {"mode": "lines", "y": np.where(trace["y"] >= least, trace["y"], np.nan)}
        | {"legendgroup": trace["name"], "showlegend": names.index(trace["name"]) == index}
        for index, trace in enumerate(traces)
    ]

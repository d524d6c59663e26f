"""The main chart: one run's lengths, with the lines of theory over them."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._figures.bins import Bins, split_counts
from warsim._figures.table import MEAN, MEDIAN
from warsim._figures.tail import fit_tail
from warsim._pages.common.chart_style import Plot, Shares, Trace, label, vertical_line
from warsim._pages.common.length_chart import (
    LengthView,
    curve_lines,
    histogram,
    length_plot,
    not_played_out_note,
    survival,
)
from warsim._pages.common.model_lines import (
    finish_model_lines,
    model_line,
)
from warsim._words.coverage import leaves_games_out, not_played_out
from warsim._words.numbers import counted, number
from warsim._words.summary import is_near_share, is_single

# Beyond this round the exact law is below one game in 10**14, even for the largest deck.
LAW_ROUNDS = 70_000
MARK_ROW = 0.07  # of the chart's height


def ruin_law(a_cards: int, b_cards: int, rounds: int) -> NDArray[np.float64]:
    """The exact distribution of the gambler's ruin from these hands, up to `rounds`.

    Row n - 1 holds the chances that A wins, and that B wins, in round n exactly.
    """
    chances = np.zeros(a_cards + b_cards + 1)  # by the number of cards that A holds
    chances[a_cards] = 1
    wins = np.zeros((rounds, 2))
    for row in wins:
        chances = np.convolve(chances[1:-1], [0.5, 0, 0.5])
        row[:] = chances[-1], chances[0]
    return wins


def distribution(run: Run, view: LengthView) -> Plot:
    """The chart of one run's lengths, drawn as the view says."""
    bins = view.bins([run])
    if view.view != "exactly":
        traces = survival(run, bins, view.split) + _models_at_least(run, bins, view)
        return length_plot(traces, bins, view)
    traces = histogram(run, bins, view) + _models_by_bin(run, bins, view)
    return _mark_median_and_mean(length_plot(traces, bins, view), run, bins)


def _mark_median_and_mean(figure: Plot, run: Run, bins: Bins) -> Plot:
    """Add a labelled line for the median and for the mean, each on its own row above the bars."""
    marks = sorted(mark for mark in _median_and_mean(run) if bins.skipped < mark[0] <= bins.end)
    if is_single(run) or not marks:
        return figure
    # Labels extend to the side with more room, ordered so that no line crosses a label.
    leftwards = marks[0][0] + marks[-1][0] > bins.skipped + bins.end
    side: Trace = {"xanchor": "right" if leftwards else "left", "yanchor": "top", "yref": "paper"}
    side["xshift"] = -3 if leftwards else 3
    rows = list(zip(marks[::-1] if leftwards else marks, (1, 1 - MARK_ROW), strict=False))
    layout = figure["layout"]
    layout["yaxis"]["domain"] = [0, 1 - MARK_ROW * len(rows)]
    layout["annotations"] = [label(text, x=x, y=top, **side) for (x, text), top in rows]
    layout["shapes"] = [vertical_line(x, top, dash="dot") for (x, _), top in rows]
    return figure


def _median_and_mean(run: Run) -> list[tuple[float, str]]:
    """The median and the mean, each with its label."""
    median, mean = MEDIAN.estimate(run), MEAN.estimate(run)
    if not (median and mean):
        return []
    # Far more than half can be over by the median, if many games have that very length.
    part = "Half" if is_near_share(run, 0, median.value, 0.5) else "Most"
    median_label = f"{part} are over by {number(median)} (the median)"
    mean_label = f"Average: {number(mean)}"
    if leaves_games_out(MEAN, [run]):
        median_label = f"{part} of those that end are over by {number(median)} (the median)"
        mean_label = f"Average of those that end: {number(mean)}"
    return [(median.value, median_label), (mean.value, mean_label)]


def chart_caveats(run: Run, view: LengthView) -> Iterator[str]:
    """Sentences on the games that the chart does not show, and on a zoom that it ignores."""
    if left_out := not_played_out(run):
        yield left_out
        yield not_played_out_note(view, has_all_games=True)
    bins, lengths = view.bins([run]), run.played_out
    longest = counted(lengths.quantile(1) or 0, "round")
    if view.zoom_is_past_end([run]):
        yield (
            f"**The zoom from round {view.first:,} is ignored:** "
            f"the longest game that was played to its end took {longest}."
        )
    if before := int(lengths.counts[lengths.values <= bins.skipped].sum()):
        yield f"Too short for the chart: {counted(before, 'game')}."
    if beyond := int(lengths.counts[lengths.values > bins.end].sum()):
        yield f"Too long for the chart: {counted(beyond, 'game')}, of up to {longest}."


def _models_by_bin(run: Run, bins: Bins, view: LengthView) -> list[Trace]:
    """Lines over the bars: the theory's curve, the exact law and the fitted tail, if they apply."""
    traces, split = curve_lines(run, bins, view) if view.curve else [], view.split
    if run.rules.is_random_walk:
        wins = _exact_law(run, bins.end)
        lengths, total = np.arange(1, len(wins) + 1), wins.sum(axis=1)
        laws = {"a": wins[:, 0], "b": wins[:, 1], "odd": total * (lengths % 2)}
        laws["even"] = total - laws["odd"]
        for series in split_counts(run.played_out, split):
            shares = bins.add_up(lengths, laws[series])
            traces.append(_law_line(bins.centres[shares > 0], shares[shares > 0]))
    if view.log and (tail := fit_tail(run)):
        lengths, inside = run.played_out.values, bins.firsts > tail.start
        # Bins of one round get a line for each parity, and each holds two rounds' worth of it.
        parts = [lengths % 2 == 0, lengths % 2 == 1] if bins.width == 1 else [lengths > 0]
        lasts, span = bins.lasts[inside], max(bins.width, 2)
        per_bin = tail.still_playing(lasts - span) - tail.still_playing(lasts)
        for counts, part in product(split_counts(run.played_out, split).values(), parts):
            if games := counts[part & (lengths > tail.start)].sum():
                weight = (
                    games / (tail.games - run.unfinished - run.at_limit) * tail.games / run.games
                )
                traces.append(_tail_line(bins.centres[inside], weight * per_bin, tail.half_life))
    return finish_model_lines(traces, run.games, log=view.log)


def _models_at_least(run: Run, bins: Bins, view: LengthView) -> list[Trace]:
    """The lines of `_models_by_bin`, for the “at least this long” view."""
    traces = []
    if view.curve:
        traces += curve_lines(run, bins, view._replace(split="none")) + curve_lines(run, bins, view)
    if run.rules.is_random_walk:
        going = np.append(1, 1 - _exact_law(run, bins.end).sum(axis=1).cumsum())
        firsts = bins.firsts[bins.firsts <= len(going)]
        traces.append(_law_line(firsts, going[firsts - 1]))
    if view.log and (tail := fit_tail(run)):
        firsts = bins.firsts[bins.firsts > tail.start]
        games = tail.games * tail.still_playing(firsts - 1) + run.cycles
        traces.append(_tail_line(firsts, games / run.games, tail.half_life))
    return finish_model_lines(traces, run.games, log=view.log)


def _exact_law(run: Run, rounds: int) -> Shares:
    deal = run.rules.deal
    return ruin_law(deal.a_size, deal.b_size, min(rounds, run.rules.max_rounds, LAW_ROUNDS))


def _law_line(x: NDArray[Any], y: Shares) -> Trace:
    return model_line("Gambler's ruin (exact formula)", x, y)


def _tail_line(x: NDArray[Any], y: Shares, half_life: Estimate) -> Trace:
    return model_line(f"Fitted tail, half-life {number(half_life)} rounds", x, y, "dash")

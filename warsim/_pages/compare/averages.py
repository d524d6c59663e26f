"""Compare with `unit=averages`: each version's lengths over its own average, beside the theory."""

from collections.abc import Iterator, Mapping
from math import ceil

from warsim._engine.results.run import Run
from warsim._figures.bins import Bins, bins_between, length_covering
from warsim._figures.curve import CurveFit, Obstacle, Verdict, fit_curve
from warsim._pages.common import chart_style as style
from warsim._pages.common.length_chart import LengthView, curve_lines, overlay_height, run_lines
from warsim._pages.common.model_lines import finish_model_lines
from warsim._pages.compare.comparison import Comparison, listed, quoted
from warsim._words.curve import GAP_EXPLAINED, gap_text

# A linear chart ends at this many averages, which 99 in 100 games of the curve do not exceed.
RIGHT_EDGE = 4
# The versions' bins differ in width, so each bin's share is scaled to this many averages.
STANDARD_BIN = 0.1
# Hands whose shares of the deck round to the same multiple of this have one curve between them.
SHARE_STEP = 0.05
_BAND = {"color": style.translucent(style.COLOURS["all"], 0.35), "width": 11}
_DOES_NOT_APPLY = {
    Obstacle.MORE_PLAYERS: "The curve does not apply to more than two players: {}.",
    Obstacle.GIVEN_HAND: "The curve does not apply where a player's whole hand is chosen: {}.",
    Obstacle.ENDLESS_GAMES: "The curve does not apply where some games never end: {}.",
    Obstacle.CUT_OFF_GAMES: "The curve does not apply where the round limit cuts games off: {}.",
}


def headline(comparison: Comparison) -> str:
    """Which of the drawn versions the curve fits, and which it misses."""
    names = _names_by_verdict(comparison)
    fits, misses = names.get(Verdict.FITS), names.get(Verdict.MISSES)
    if fits and len(names) == 1 and len(comparison.drawn) > 1:
        return "Measured against their own averages, these all fit the theory's curve."
    if fits and misses:
        return f"The theory's curve fits {fits}, but not {misses}."
    if fits:
        return f"The theory's curve fits {fits}."
    if misses:
        return f"The theory's curve does not fit {misses}."
    if Verdict.TOO_FEW_GAMES in names:
        return "It takes more games to tell whether the theory's curve fits these."
    return "The theory's curve does not apply to any of these."


def notes(comparison: Comparison) -> Iterator[str]:
    """Sentences on how to read the chart, each version's gap, and those with no verdict."""
    yield "Each version's lengths are divided by its own average, so 1 is an average game."
    if fits := _fits(_runs(comparison)):
        yield "The wide grey band is the theory's curve, which comes from a run of coin tosses."
        gaps = (f"{gap_text(fit.gap)} for {quoted([label])}" for label, fit in fits.items())
        yield f"Its gap from the games is {', '.join(gaps)}."
        yield GAP_EXPLAINED
    for verdict, names in _names_by_verdict(comparison).items():
        if isinstance(verdict, Obstacle):
            yield _DOES_NOT_APPLY[verdict].format(names)
        elif verdict is Verdict.TOO_FEW_GAMES:
            yield f"It takes more games to tell whether the curve fits {names}."
    if comparison.curves and not comparison.curves.log:
        yield f"The chart stops at {RIGHT_EDGE} averages. A log scale shows any longer games."


def plot(comparison: Comparison, view: LengthView) -> style.Plot:
    """The chart: a line for each version, over a wide band for the theory's curve."""
    runs = _runs(comparison)
    edge: float = RIGHT_EDGE
    if view.log:
        edge = max(length_covering([run], 1) / _mean(run) for run in runs.values())
    bands = []
    for run in _runs_with_own_curve(runs, view):
        bins = _bins(run, edge, view)
        lines = curve_lines(run, bins, view)
        bands += [_in_averages(line, run, bins, view) | {"line": _BAND} for line in lines]
    traces = finish_model_lines(bands, comparison.games, log=view.log)
    for (label, run), line_style in zip(runs.items(), style.VARIANT_LINES, strict=False):
        bins = _bins(run, edge, view)
        lines = run_lines(label, run, line_style, bins, view)
        traces += [_in_averages(line, run, bins, view) for line in lines]

    x = style.axis("Game length, in averages", range=[0, edge], fixedrange=True)
    title = "How many last at least this long"
    if view.view == "exactly":
        title = f"How many games, per {STANDARD_BIN} averages"
    y = style.log_share_axis(title, traces) if view.log else style.share_axis(title)
    return style.plot(traces, x, y, overlay_height(len(runs) + 1), showlegend=True)


def _runs(comparison: Comparison) -> dict[str, Run]:
    return {entry.label: entry.run for entry in comparison.drawn if entry.run}


def _mean(run: Run) -> float:
    assert run.lengths.mean  # a run is only drawn if some of its games end
    return run.lengths.mean


def _fits(runs: Mapping[str, Run]) -> dict[str, CurveFit]:
    """The fit of each run that the curve applies to, by label."""
    fits = {label: fit_curve(run) for label, run in runs.items()}
    return {label: fit for label, fit in fits.items() if isinstance(fit, CurveFit)}


def _names_by_verdict(comparison: Comparison) -> dict[Verdict | Obstacle, str]:
    """The drawn versions' names as a list in words, for each verdict or obstacle that occurs."""
    labels: dict[Verdict | Obstacle, list[str]] = {}
    for label, run in _runs(comparison).items():
        fit = fit_curve(run)
        labels.setdefault(fit.verdict if isinstance(fit, CurveFit) else fit, []).append(label)
    return {
        verdict: listed(comparison, [entry for entry in comparison.drawn if entry.label in some])
        for verdict, some in labels.items()
    }


def _runs_with_own_curve(runs: Mapping[str, Run], view: LengthView) -> list[Run]:
    """The runs to draw the theory's curve for.

    In averages, the curve depends only on the hands' sizes, so one run stands for all with similar
    hands: the longest, whose bins are finest. Split by parity, each has heights of its own.
    """
    fits = _fits(runs)
    if view.split == "parity":
        return [runs[label] for label in fits]
    by_length = sorted(fits, key=lambda label: fits[label].curve.mean)
    by_hands = {round(abs(fits[k].curve.a_share - 0.5) / SHARE_STEP): runs[k] for k in by_length}
    return list(by_hands.values())


def _bins(run: Run, edge: float, view: LengthView) -> Bins:
    """Bins up to `edge` times the run's average. Unless asked for, none is one round wide."""
    last = ceil(edge * _mean(run))
    if view.view == "at-least":
        return bins_between(1, last + 1, about=400)
    width = max(bins_between(1, last, about=60).width, 2)
    return bins_between(1, last, about=60, width=view.bin if isinstance(view.bin, int) else width)


def _in_averages(trace: style.Trace, run: Run, bins: Bins, view: LengthView) -> style.Trace:
    """Rescale a trace from rounds to the run's averages."""
    height = STANDARD_BIN * _mean(run) / bins.width if view.view == "exactly" else 1
    return trace | {"x": trace["x"] / _mean(run), "y": trace["y"] * height}

"""Figures in words: each with its range, the games that they leave out, and a whole result."""

from collections.abc import Collection, Iterable, Mapping
from html import escape
from typing import Protocol

from warsim._engine.game.scenario import Scenario
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._errors import either
from warsim._figures.table import (
    MEAN,
    MEDIAN,
    MODE,
    PLAYED_OUT_ODD,
    VARIANCE,
    Counted,
    Figure,
    Unit,
    crowd_figures,
    no_winner_rates,
    rate_of,
    win_rates,
)
from warsim._words.numbers import counted, number, number_range, percent, percent_range
from warsim._words.sentences import describe


class Labelled(Protocol):
    @property
    def label(self) -> str: ...
    @property
    def counts(self) -> Counted: ...


def with_range(estimate: Estimate | None, unit: Unit) -> tuple[str, str]:
    """The value, and its 95% interval if it has one."""
    if unit == "share":
        return percent(estimate), percent_range(estimate)
    return number(estimate), number_range(estimate)


def that_count(figure: Figure, runs: Iterable[Run]) -> str:
    """` that end`, to follow “games”, if the figure leaves out any of these runs' games."""
    return f" that {figure.counts.that}" if any(map(figure.counts.leaves_out, runs)) else ""


def left_out(figures: Mapping[str, Labelled], runs: Collection[Run]) -> list[str]:
    """Sentences on the games that these figures do not count. The keys name the figures."""
    names: dict[Counted, list[str]] = {}
    for name, figure in figures.items():
        if any(map(figure.counts.leaves_out, runs)):
            names.setdefault(figure.counts, []).append(name)
    return [
        f"{either(some, 'and')} {'count' if some[1:] else 'counts'} only the games that {of.that}."
        for of, some in names.items()
    ] + [
        f"In a CSV file, {figure.subject} on show is {figure.key}, and not {other.key}."
        for figure in figures.values()
        if isinstance(figure, Figure)
        and (other := figure.not_the_same_as)
        and any(other.counts.games(run) != figure.counts.games(run) for run in runs)
    ]


def by_label(figures: Iterable[Labelled]) -> dict[str, Labelled]:
    return {f"“{figure.label}”": figure for figure in figures}


def run_title(run: Run) -> str:
    if run.is_census:
        return counted(run.games, "deal")
    return f"{counted(run.games, 'game')}, seed {run.seed}"


def plain_summary(scenario: Scenario, run: Run) -> str:
    lines, notes = _summary(run)
    kind = "Census" if run.is_census else "Result"
    width = max(len(value) for value, _ in lines.values())
    rows = [
        f"  {term:<12}{value:>{width}}{interval and f'  (95%: {interval})'}"
        for term, (value, interval) in lines.items()
    ]
    small_print = (f"  {note}" for note in notes)
    return "\n".join([f"{kind} of {run_title(run)}", describe(scenario), *rows, *small_print])


def html_summary(scenario: Scenario, run: Run) -> str:
    lines, notes = _summary(run)
    rows = "".join(
        f"<tr><th>{term}</th><td>{value}</td><td>{interval}</td></tr>"
        for term, (value, interval) in lines.items()
    )
    heading = "" if run.is_census else "95% interval"
    return (
        f"<p><b>{run_title(run)}.</b> {escape(describe(scenario))}</p>"
        f"<table><tr><th></th><th>Value</th><th>{heading}</th></tr>{rows}</table>"
        + "".join(f"<p>{note}</p>" for note in notes)
    )


def _summary(run: Run) -> tuple[dict[str, tuple[str, str]], list[str]]:
    """Each figure's value and range under its term, and what they leave out."""
    players = run.rules.players
    rates = [*win_rates(players), *no_winner_rates([run])]
    figures = [*rates, MEAN, MEDIAN, MODE, VARIANCE, *crowd_figures(players), PLAYED_OUT_ODD]
    terms = {figure.term or figure.label: figure for figure in figures}
    lines = {term: with_range(f.estimate(run), f.unit) for term, f in terms.items()}
    if run.is_census:  # which is there for its exact counts, so it gives those and not rates
        counts = {rate_of(outcome): count for outcome, count in run.outcomes.items()}
        lines |= {rate.label: (f"{counts[rate]:,}", "") for rate in rates}
        if run.ended:
            lines["Longest"] = f"{run.lengths.values[-1]:,}", ""
    return lines, left_out({f'"{term}"': figure for term, figure in terms.items()}, [run])

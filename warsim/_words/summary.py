"""A result's headline figures, for a page, a terminal or a notebook."""

from collections.abc import Collection
from html import escape
from typing import NamedTuple

from warsim._engine.game.scenario import Scenario
from warsim._engine.game.seats import SEATS
from warsim._engine.results.run import Run
from warsim._figures.intervals import median_estimate, mode_estimate, variance_estimate
from warsim._figures.parity import odd_share
from warsim._words.numbers import counted, number, number_range, percent, percent_range
from warsim._words.sentences import describe

_NO_WINNER_LABELS = {"draws": "Draws", "cycles": "Never end", "unfinished": "Unfinished"}


class Line(NamedTuple):
    label: str
    value: str
    note: str = ""  # the 95% interval, where there is one


def outcomes_to_show(runs: Collection[Run]) -> dict[str, str]:
    """Labels by outcome: the wins of each seat, and the others if any of these runs has them."""
    players = max((run.rules.players for run in runs), default=2)
    return {f"{seat}_wins": f"{seat.upper()} wins" for seat in SEATS[:players]} | {
        name: label
        for name, label in _NO_WINNER_LABELS.items()
        if any(run.outcomes[name] for run in runs)
    }


def summary_lines(run: Run) -> list[Line]:
    """Win rates, other outcomes where there are any, then the lengths."""
    rates = {label: run.estimate(name) for name, label in outcomes_to_show([run]).items()}
    lengths = {
        "Mean rounds": run.estimate("mean"),
        "Median": median_estimate(run),
        "Mode": mode_estimate(run),
        "Variance": variance_estimate(run),
    }
    if run.rules.players > 2:
        lengths["First out"] = run.mean_of(run.first_out)
    odd = odd_share(run)
    return [
        *(Line(label, percent(rate), percent_range(rate)) for label, rate in rates.items()),
        *(Line(label, number(value), number_range(value)) for label, value in lengths.items()),
        Line("Odd lengths", percent(odd), percent_range(odd)),
    ]


def run_title(run: Run) -> str:
    if run.is_census:
        return counted(run.games, "deal")
    return f"{counted(run.games, 'game')}, seed {run.seed}"


def _lines_to_print(run: Run) -> list[Line]:
    """A census is there for its exact counts, so it gives those in place of the rates."""
    if not run.is_census:
        return summary_lines(run)
    counts = {label: f"{run.outcomes[name]:,}" for name, label in outcomes_to_show([run]).items()}
    lines = [line._replace(value=counts.get(line.label, line.value)) for line in summary_lines(run)]
    return lines + [Line("Longest", f"{longest:,}") for longest in run.lengths.values[-1:]]


def plain_summary(scenario: Scenario, run: Run) -> str:
    lines = _lines_to_print(run)
    kind = "Census" if run.is_census else "Result"
    width = max(len(line.value) for line in lines)
    rows = [
        f"  {label:<12}{value:>{width}}{f'  (95%: {note})' if note else ''}"
        for label, value, note in lines
    ]
    return "\n".join([f"{kind} of {run_title(run)}", describe(scenario), *rows])


def html_summary(scenario: Scenario, run: Run) -> str:
    rows = "".join(
        f"<tr><th>{label}</th><td>{value}</td><td>{note}</td></tr>"
        for label, value, note in _lines_to_print(run)
    )
    interval = "" if run.is_census else "95% interval"
    return (
        f"<p><b>{run_title(run)}.</b> {escape(describe(scenario))}</p>"
        f"<table><tr><th></th><th>Value</th><th>{interval}</th></tr>{rows}</table>"
    )

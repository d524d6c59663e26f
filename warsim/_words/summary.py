"""A result's headline figures, for a page, a terminal or a notebook."""

from collections.abc import Collection
from html import escape
from typing import NamedTuple

from warsim._analysis.parity.law import odd_share
from warsim._analysis.statistics.spread import median_estimate, mode_estimate, variance_estimate
from warsim._engine.game.scenario import Scenario
from warsim._engine.results.run import Run
from warsim._words.numbers import counted, number, number_range, percent, percent_range
from warsim._words.sentences import describe

_OUTCOME_LABELS = {
    "a_wins": "A wins",
    "b_wins": "B wins",
    "draws": "Draws",
    "cycles": "Never end",
    "unfinished": "Unfinished",
}


class Headline(NamedTuple):
    label: str
    value: str
    note: str = ""  # the 95% interval, where there is one


def outcomes_to_show(runs: Collection[Run]) -> dict[str, str]:
    """Labels by outcome: both players' wins, and the others if any of these runs has them."""
    return {
        name: label
        for name, label in _OUTCOME_LABELS.items()
        if name.endswith("wins") or any(getattr(run, name) for run in runs)
    }


def headlines(run: Run) -> list[Headline]:
    """Win rates, other outcomes where there are any, then the lengths."""
    rates = {label: run.estimate(name) for name, label in outcomes_to_show([run]).items()}
    lengths = {
        "Mean rounds": run.estimate("mean"),
        "Median": median_estimate(run),
        "Mode": mode_estimate(run),
        "Variance": variance_estimate(run),
    }
    odd = odd_share(run)
    return [
        *(Headline(label, percent(rate), percent_range(rate)) for label, rate in rates.items()),
        *(Headline(label, number(value), number_range(value)) for label, value in lengths.items()),
        Headline("Odd lengths", percent(odd), percent_range(odd)),
    ]


def run_title(run: Run) -> str:
    return f"{counted(run.games, 'game')}, seed {run.seed}"


def plain_summary(scenario: Scenario, run: Run) -> str:
    lines = headlines(run)
    width = max(len(line.value) for line in lines)
    rows = [
        f"  {label:<12}{value:>{width}}{f'  (95%: {note})' if note else ''}"
        for label, value, note in lines
    ]
    return "\n".join([f"Result of {run_title(run)}", describe(scenario), *rows])


def html_summary(scenario: Scenario, run: Run) -> str:
    rows = "".join(
        f"<tr><th>{label}</th><td>{value}</td><td>{note}</td></tr>"
        for label, value, note in headlines(run)
    )
    return (
        f"<p><b>{run_title(run)}.</b> {escape(describe(scenario))}</p>"
        f"<table><tr><th></th><th>Value</th><th>95% interval</th></tr>{rows}</table>"
    )

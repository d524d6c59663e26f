"""A result's headline figures, for a page, a terminal or a notebook."""

from collections.abc import Collection
from html import escape
from typing import NamedTuple

from warsim._analysis.spread import median_estimate, mode_estimate, variance_estimate
from warsim._engine.result import Result
from warsim._text.figures import counted, number, number_range, percent, percent_range
from warsim._text.sentences import describe

_OUTCOME_LABELS = {
    "a_wins": "A wins",
    "b_wins": "B wins",
    "draws": "Draws",
    "cycles": "Cycles",
    "unfinished": "Unfinished",
}


class Figure(NamedTuple):
    label: str
    value: str
    note: str = ""  # the 95% interval, where there is one


def outcomes_to_show(results: Collection[Result]) -> dict[str, str]:
    """Labels by outcome: both players' wins, and the others if any of these runs has them."""
    return {
        name: label
        for name, label in _OUTCOME_LABELS.items()
        if name.endswith("wins") or any(getattr(result, name) for result in results)
    }


def headline_figures(result: Result) -> list[Figure]:
    """Win rates, other outcomes where there are any, then the lengths."""
    rates = {label: result.estimate(name) for name, label in outcomes_to_show([result]).items()}
    lengths = {
        "Mean rounds": result.estimate("mean"),
        "Median": median_estimate(result),
        "Mode": mode_estimate(result),
        "Variance": variance_estimate(result),
    }
    odd = result.estimate("odd_share")
    return [
        *(Figure(label, percent(rate), percent_range(rate)) for label, rate in rates.items()),
        *(Figure(label, number(value), number_range(value)) for label, value in lengths.items()),
        Figure("Odd lengths", percent(odd), percent_range(odd)),
    ]


def run_title(result: Result) -> str:
    return f"{counted(result.games, 'game')}, seed {result.seed}"


def plain_summary(result: Result) -> str:
    figures = headline_figures(result)
    width = max(len(figure.value) for figure in figures)
    rows = [
        f"  {label:<12}{value:>{width}}{f'  (95%: {note})' if note else ''}"
        for label, value, note in figures
    ]
    return "\n".join([f"Result of {run_title(result)}", describe(result.scenario), *rows])


def html_summary(result: Result) -> str:
    rows = "".join(
        f"<tr><th>{label}</th><td>{value}</td><td>{note}</td></tr>"
        for label, value, note in headline_figures(result)
    )
    return (
        f"<p><b>{run_title(result)}.</b> {escape(describe(result.scenario))}</p>"
        f"<table><tr><th></th><th>Value</th><th>95% interval</th></tr>{rows}</table>"
    )

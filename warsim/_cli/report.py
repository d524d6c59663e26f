"""A result for a terminal: the headline figures and a small histogram."""

import sys

import click

from warsim._analysis.bins import choose_bins, split_counts
from warsim._engine.result import Result
from warsim._text.answers import length_answer
from warsim._text.figures import counted
from warsim._text.summary import plain_summary

ROWS = 14
BAR_WIDTH = 36
_COLOURS = {"even": "blue", "odd": "yellow"}


def print_report(result: Result) -> None:
    click.secho(length_answer(result), bold=True)
    click.echo(f"\n{plain_summary(result)}")
    if result.ended:
        click.echo("\n" + "\n".join(_histogram(result)))


def _histogram(result: Result) -> list[str]:
    bins = choose_bins([result], covering=0.98, about=ROWS)
    series = {
        parity: bins.add_up(result._tally.lengths, counts)
        for parity, counts in split_counts(result, "parity").items()
    }
    tallest = max(games.max() for games in series.values())
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    bars = {
        parity: [block * round(BAR_WIDTH * count / tallest) for count in games]
        for parity, games in series.items()
    }
    widths = {parity: max(4, *map(len, column)) for parity, column in bars.items()}

    def row(label: str, even: str, odd: str) -> str:
        left = click.style(even.rjust(widths["even"]), fg=_COLOURS["even"])
        return f"{label:>17}  {left} | {click.style(odd, fg=_COLOURS['odd'])}"

    spans = zip(bins.firsts, bins.lasts, strict=True)
    labels = [f"{first:,}" + f"-{last:,}" * (bins.width > 1) for first, last in spans]
    lines = [row("Rounds", "Even", "Odd"), *map(row, labels, bars["even"], bars["odd"])]
    if beyond := result.ended - int(sum(games.sum() for games in series.values())):
        lines.append(f"{'longer':>17}  {counted(beyond, 'game')}")
    return lines

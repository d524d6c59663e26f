"""Plotly figures of results. Kept apart so that `import warsim` does not load Plotly."""

from plotly.graph_objects import Figure

from warsim._charts.lengths import distribution
from warsim._engine.result import Result
from warsim._text.views import BIN, LOG, SPLIT, VIEW

__all__ = ["length_figure"]


def length_figure(
    result: Result,
    *,
    view: str = VIEW.default,
    split: str = SPLIT.default,
    log: bool = LOG.default,
    bin: int | str = BIN.default,
) -> Figure:
    """The dashboard's chart of game lengths. The options are those of its link.

    `view` is `exactly` or `at-least`, `split` is `parity` or `winner`, and `bin` is `auto`, 1 or
    an even number of rounds. A log scale adds the fitted exponential tail.
    """
    options = VIEW.check(view), SPLIT.check(split), LOG.check(log), BIN.check(bin)
    return distribution(result, *options).update_layout(template="plotly_white")

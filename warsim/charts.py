"""Plotly figures of results. Kept apart so that `import warsim` does not load Plotly."""

from plotly.graph_objects import Figure

from warsim._api.results import Result, run_of
from warsim._input.pages import BIN, LOG, SPLIT, VIEW
from warsim._pages.common.length_chart import LengthView
from warsim._pages.length.chart import distribution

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

    Args:
        result: What `simulate` returned.
        view: `exactly` for the share of games at each length, or `at-least`.
        split: Colours the games by `parity` or by `winner`.
        log: A log scale, which adds the fitted exponential tail.
        bin: The rounds in a bar: `auto`, 1 or an even number.
    """
    options = LengthView(VIEW.check(view), SPLIT.check(split), LOG.check(log), BIN.check(bin))
    return Figure(distribution(run_of(result), options)).update_layout(template="plotly_white")

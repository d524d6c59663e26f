"""Plotly figures of results. Kept apart so that `import warsim` does not load Plotly."""

from collections.abc import Mapping

from plotly.graph_objects import Figure

from warsim._api.results import Result, ResultBase, run_of
from warsim._engine.results.run import Run
from warsim._errors import refusal
from warsim._input.pages import BIN, LOG, PAGES, SPLIT, VIEW
from warsim._pages.common.chart_style import VARIANT_LINES, Plot, as_text
from warsim._pages.common.length_chart import LengthView, overlaid
from warsim._pages.length.chart import distribution

__all__ = ["length_figure"]


class _Unstated(str):
    """A default, which for several results is Compare's instead."""


_USUAL_SPLIT = _Unstated(SPLIT.default)
_COMPARED_SPLIT = PAGES["compare"].view["split"]


def length_figure(
    result: Result | Mapping[str, Result],
    *,
    view: str = VIEW.default,
    split: str = _USUAL_SPLIT,
    log: bool = LOG.default,
    bin: int | str = BIN.default,
) -> Figure:
    """The dashboard's chart of game lengths. The options are those of its link.

    Args:
        result: What `simulate` returned, or up to nine of those by name, to draw them together.
        view: `exactly` for the share of games at each length, or `at-least`.
        split: Colours the games by `parity` or by `winner`. Several results are split by `none`,
            unless `parity` is asked for.
        log: A log scale, which for a single result adds the fitted exponential tail.
        bin: The rounds in a bar: `auto`, 1 or an even number.
    """
    options = LengthView(VIEW.check(view), log=LOG.check(log), bin=BIN.check(bin))
    if not isinstance(result, Mapping):
        run = _run(result)
        plot = distribution(run, options._replace(split=str(SPLIT.check(split))))
        return _figure(
            plot, f"The variant {run.rules.variant.__name__}" if run.rules.variant else ""
        )

    if not 0 < len(result) <= len(VARIANT_LINES):
        reason = f"a chart takes 1 to {len(VARIANT_LINES)} results."
        raise refusal("result", f"{len(result)} results", reason)
    split = _COMPARED_SPLIT.default if split is _USUAL_SPLIT else _COMPARED_SPLIT.check(split)
    runs = {str(name): _run(each) for name, each in result.items()}
    variants = [
        f"“{name}” is the variant {run.rules.variant.__name__}."
        for name, run in runs.items()
        if run.rules.variant
    ]
    return _figure(overlaid(runs, options._replace(split=split)), " ".join(variants))


def _run(result: object) -> Run:
    if not isinstance(result, ResultBase):
        raise refusal("result", result, "must be what simulate returned.")
    return run_of(result)


def _figure(plot: Plot, variants: str) -> Figure:
    figure = Figure(plot).update_layout(template="plotly_white")
    if variants:
        title = {"text": as_text(variants), "font": {"size": 14}, "y": 1, "yanchor": "top"}
        figure.update_layout(title=title | {"pad": {"t": 10}}, margin={"t": 64})
    return figure

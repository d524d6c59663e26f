"""Plotly figures of results. Kept apart so that `import warsim` does not load Plotly."""

from collections.abc import Mapping

from plotly.graph_objects import Figure

from warsim._api.results import Result, ResultBase, run_of
from warsim._engine.results.run import Run
from warsim._errors import refusal
from warsim._figures.curve import Obstacle, fit_curve
from warsim._input.pages import BIN, CURVE, LOG, PAGES, SPLIT, VIEW
from warsim._pages.common.chart_style import VARIANT_LINES, Plot, as_text
from warsim._pages.common.length_chart import LengthView, overlaid
from warsim._pages.length.chart import distribution
from warsim._words.curve import NO_CURVE

__all__ = ["length_figure"]


class _Unstated(str):
    """A default value that can be told from the same string passed as an argument.

    `split` needs it, because its default differs for one result and for several.
    """


_USUAL_SPLIT = _Unstated(SPLIT.default)
_COMPARED_SPLIT = PAGES["compare"].view["split"]


def length_figure(
    result: Result | Mapping[str, Result],
    *,
    view: str = VIEW.default,
    split: str = _USUAL_SPLIT,
    log: bool = LOG.default,
    bin: int | str = BIN.default,
    curve: bool = CURVE.default,
) -> Figure:
    """The dashboard's chart of game lengths. The options are those of its link.

    Args:
        result: What `simulate` returned, or up to nine of those by name, to draw them together.
        view: `exactly` for the share of games at each length, or `at-least`.
        split: Colours the games by `parity` or by `winner`. Several results are split by `none`,
            unless `parity` is asked for.
        log: A log scale, which for a single result adds the fitted exponential tail.
        bin: The rounds in a bar: `auto`, 1 or an even number.
        curve: Draws the distribution that theory predicts from each result's average. Where that
            does not apply, the chart's title says why.
    """
    options = LengthView(
        VIEW.check(view), log=LOG.check(log), bin=BIN.check(bin), curve=CURVE.check(curve)
    )
    if not isinstance(result, Mapping):
        run = _run(result)
        plot = distribution(run, options._replace(split=str(SPLIT.check(split))))
        notes = [f"The variant {run.rules.variant.__name__}"] if run.rules.variant else []
        if options.curve and isinstance(fit := fit_curve(run), Obstacle):
            notes.append(NO_CURVE[fit])
        return _figure(plot, notes)

    if not 0 < len(result) <= len(VARIANT_LINES):
        reason = f"a chart takes 1 to {len(VARIANT_LINES)} results."
        raise refusal("result", f"{len(result)} results", reason)
    split = _COMPARED_SPLIT.default if split is _USUAL_SPLIT else _COMPARED_SPLIT.check(split)
    runs = {str(name): _run(each) for name, each in result.items()}
    notes = [
        f"“{name}” is the variant {run.rules.variant.__name__}."
        for name, run in runs.items()
        if run.rules.variant
    ]
    notes += [
        f"“{name}”: {NO_CURVE[fit]}"
        for name, run in runs.items()
        if options.curve and isinstance(fit := fit_curve(run), Obstacle)
    ]
    return _figure(overlaid(runs, options._replace(split=split)), notes)


def _run(result: object) -> Run:
    """The run behind a result. Anything but a result raises `SettingError`."""
    if not isinstance(result, ResultBase):
        raise refusal("result", result, "must be what simulate returned.")
    return run_of(result)


def _figure(plot: Plot, notes: list[str]) -> Figure:
    """A Plotly figure, with each of the notes as a line of its title."""
    figure = Figure(plot).update_layout(template="plotly_white")
    if notes:
        title = {"text": "<br>".join(map(as_text, notes)), "font": {"size": 14}, "pad": {"t": 10}}
        margin = {"t": 46 + 18 * len(notes)}
        figure.update_layout(title=title | {"y": 1, "yanchor": "top"}, margin=margin)
    return figure

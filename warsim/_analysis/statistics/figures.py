"""A run's figures as one row of a table. A name means what it means in the JSON."""

from warsim._analysis.parity.law import odd_share
from warsim._analysis.statistics.spread import median_estimate
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import OUTCOMES, Run

_RATES = ("a_win_rate", "b_win_rate", "draw_rate", "cycle_rate", "unfinished_rate")


def run_record(run: Run) -> dict[str, float | None]:
    """The counts, and then each figure with its interval."""
    estimates = {
        "median": median_estimate(run),
        **{rate: run.estimate(outcome) for rate, outcome in zip(_RATES, OUTCOMES, strict=True)},
        "mean": run.estimate("mean"),
        **odd_shares(run),
    }
    record = {name: getattr(run, name) for name in ("games", "seed", *OUTCOMES)}
    for name, estimate in estimates.items():
        record |= estimate_columns(name, estimate)
    return record


def odd_shares(run: Run) -> dict[str, Estimate | None]:
    """Of all games that ended, and as the pages show it: without those decided at the limit."""
    return {"odd_share": run.estimate("odd_share"), "played_out_odd_share": odd_share(run)}


def estimate_columns(name: str, estimate: Estimate | None) -> dict[str, float | None]:
    """`_low` and `_high` bound the 95% interval."""
    value, low, high = estimate or (None, None, None)
    return {name: value, f"{name}_low": low, f"{name}_high": high}

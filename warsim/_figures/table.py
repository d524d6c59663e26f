"""A run's figures as one row of a table. A name means what it means in the JSON."""

from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._figures.intervals import median_estimate
from warsim._figures.parity import odd_share


def run_row(run: Run) -> dict[str, float | None]:
    """The counts, and then each figure with its interval. Further players add columns."""
    estimates = {
        "median": median_estimate(run),
        **{f"{name.removesuffix('s')}_rate": run.estimate(name) for name in run.outcomes},
        "mean": run.estimate("mean"),
        **odd_shares(run),
    }
    if run.rules.players > 2:
        estimates["first_out_mean"] = run.mean_of(run.first_out)
    record: dict[str, float | None] = {"games": run.games, "seed": run.seed, **run.outcomes}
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


def in_minutes(length: Estimate | None, seconds: float) -> Estimate | None:
    """A number of rounds as playing time, at so many seconds a round."""
    if length is None:
        return None
    low, high = (None if end is None else end * seconds / 60 for end in length[1:])
    return Estimate(length.value * seconds / 60, low, high)


def rounds_within(minutes: float, seconds: float) -> int:
    """The whole rounds that fit into this time."""
    return int(round(60 * minutes / seconds, 6))  # rounded first, or 0.1 s would lose a round

"""Results as files. Figures are not rounded, and `_low` and `_high` bound a 95% interval."""

import csv
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import StringIO
from typing import Any

from warsim._analysis.parity.law import odd_share
from warsim._analysis.statistics.spread import median_estimate
from warsim._content.blocks import File
from warsim._content.page import Results
from warsim._content.variants import Variant
from warsim._engine.game.scenario import Scenario, setting_text, settings_of
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import OUTCOMES, Run
from warsim._engine.results.run_data import run_dict

Record = Mapping[str, Any]

_RATES = ("a_win_rate", "b_win_rate", "draw_rate", "cycle_rate", "unfinished_rate")


def csv_file(label: str, name: str, records: Callable[[], Iterable[Record]]) -> File:
    return File(f"{label} (CSV)", f"{name}.csv", lambda: csv_text(records()))


def csv_text(records: Iterable[Record]) -> str:
    rows, text = list(records), StringIO()
    columns = list(dict.fromkeys(column for row in rows for column in row))
    writer = csv.DictWriter(text, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    # Excel reads UTF-8 only after this mark, which other programs are spared where it is needless.
    return text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}"


def result_file(scenario: Scenario, run: Run) -> File:
    return File(
        "Everything (JSON)", "result.json", lambda: json.dumps(run_dict(scenario, run), indent=1)
    )


def figures_file(figures: Callable[[], Mapping[str, Estimate | None]]) -> File:
    """A row for each single figure on a page."""

    def records() -> Iterator[Record]:
        for name, estimate in figures().items():
            yield {"figure": name, **estimate_columns("value", estimate)}

    return csv_file("Figures", "figures", records)


def lengths_file(run: Run) -> File:
    return csv_file("Lengths", "lengths", lambda: _length_records(run))


def all_lengths_file(label: str, name: str, runs: Mapping[str, Run]) -> File:
    """Several runs' lengths, one under the other."""

    def records() -> Iterator[Record]:
        for variant, run in runs.items():
            yield from ({"variant": variant, **record} for record in _length_records(run))

    return csv_file(label, name, records)


def estimate_columns(name: str, estimate: Estimate | None) -> dict[str, float | None]:
    value, low, high = estimate or (None, None, None)
    return {name: value, f"{name}_low": low, f"{name}_high": high}


def variant_record(variant: Variant, results: Results) -> dict[str, Any]:
    """A run's figures and settings, or the reason why there is no run."""
    if variant.scenario is None:
        return {"problem": variant.problem}
    scenario, run = variant.scenario, results[variant.scenario]
    estimates = {
        "median": median_estimate(run),
        **{rate: run.estimate(outcome) for rate, outcome in zip(_RATES, OUTCOMES, strict=True)},
        "mean": run.estimate("mean"),
        "odd_share": odd_share(run),
    }
    record = {name: getattr(run, name) for name in ("games", "seed", *OUTCOMES)}
    for name, estimate in estimates.items():
        record |= estimate_columns(name, estimate)
    return record | {name: setting_text(scenario, name) for name in settings_of(scenario)}


def _length_records(run: Run) -> Iterator[Record]:
    rows = zip(run.lengths.values.tolist(), run.lengths.by_outcome.tolist(), strict=True)
    for length, counts in rows:
        yield {"length": length, "games": sum(counts), **dict(zip(OUTCOMES, counts, strict=False))}

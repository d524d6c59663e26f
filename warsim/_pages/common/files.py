"""Results as files. Figures are not rounded, and `_low` and `_high` bound a 95% interval."""

import csv
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import StringIO
from typing import Any

from warsim._engine.game.scenario import Scenario, setting_text, settings_of
from warsim._engine.results.estimate import Estimate
from warsim._engine.results.run import Run
from warsim._engine.results.run_data import run_dict
from warsim._figures.table import estimate_columns, run_row
from warsim._pages.common.blocks import File
from warsim._pages.common.named_scenarios import NamedScenario
from warsim._pages.common.page import Results

Row = Mapping[str, Any]

_FORMULA_STARTS = ("=", "+", "-", "@")


def csv_file(label: str, name: str, csv_rows: Callable[[], Iterable[Row]], note: str = "") -> File:
    return File(f"{label} (CSV)", f"{name}.csv", lambda: csv_text(csv_rows()), note)


def csv_text(csv_rows: Iterable[Row]) -> str:
    rows, text = list(csv_rows), StringIO()
    columns = list(dict.fromkeys(column for row in rows for column in row))
    writer = csv.DictWriter(text, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows({column: _defused(value) for column, value in row.items()} for row in rows)
    # Excel reads UTF-8 only after a byte order mark. Plain ASCII needs none.
    return text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}"


def _defused(value: object) -> object:
    """Put an apostrophe before text such as `=1+1`, which a spreadsheet would run as a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


def result_file(scenario: Scenario, run: Run) -> File:
    return File(
        "Everything (JSON)", "result.json", lambda: json.dumps(run_dict(scenario, run), indent=1)
    )


def figures_file(
    figures: Callable[[], Mapping[str, Estimate | None]], basis: Row | None = None, note: str = ""
) -> File:
    """`figures.csv`: a row for each figure on a page, which also has the columns of `basis`."""

    def csv_rows() -> Iterator[Row]:
        for name, estimate in figures().items():
            yield {"figure": name, **estimate_columns("value", estimate), **(basis or {})}

    return csv_file("Figures", "figures", csv_rows, note)


def basis_row(scenario: Scenario, run: Run, **view: object) -> Row:
    """Columns that say what figures come from: games, seed, the page's `view`, and the rules."""
    return {"games": run.games, "seed": run.seed, **view, **_settings_row(scenario)}


def lengths_file(run: Run) -> File:
    return csv_file("Lengths", "lengths", lambda: _length_rows(run))


def all_lengths_file(label: str, name: str, runs: Mapping[str, Run]) -> File:
    """A CSV file of several runs' lengths, with each run's label in the column `variant`."""

    def csv_rows() -> Iterator[Row]:
        for run_label, run in runs.items():
            yield from ({"variant": run_label, **record} for record in _length_rows(run))

    return csv_file(label, name, csv_rows)


def scenario_row(game: NamedScenario, results: Results) -> dict[str, Any]:
    """A CSV row of a scenario's figures and settings, or of why it cannot be dealt."""
    if game.scenario is None:
        return {"problem": game.problem}
    return run_row(results[game.scenario]) | _settings_row(game.scenario)


def _settings_row(scenario: Scenario) -> dict[str, Any]:
    return {name: setting_text(scenario, name) for name in settings_of(scenario)}


def _length_rows(run: Run) -> Iterator[Row]:
    names = list(run.outcomes)
    rows = zip(run.lengths.values.tolist(), run.lengths.by_outcome.tolist(), strict=True)
    for length, counts in rows:
        yield {"length": length, "games": sum(counts), **dict(zip(names, counts, strict=False))}

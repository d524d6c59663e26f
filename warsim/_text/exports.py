"""Results as files."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from warsim._engine.estimate import Estimate
from warsim._engine.game import Round
from warsim._engine.result import OUTCOMES, Result
from warsim._engine.scenario import Scenario
from warsim._text.sentences import laid_text


def result_json(result: Result) -> str:
    return json.dumps(result.to_dict(), indent=1)


def estimate_columns(name: str, estimate: Estimate | None) -> dict[str, float | None]:
    value, low, high = estimate or (None, None, None)
    return {name: value, f"{name}_low": low, f"{name}_high": high}


def result_row(result: Result | str) -> dict[str, Any]:
    """A run's figures and settings as one row of a table, or the reason why there is no run."""
    if isinstance(result, str):
        return {"problem": result}
    return {
        **{name: getattr(result, name) for name in ("games", "seed", *OUTCOMES, "median")},
        **estimate_columns("a_win_rate", result.estimate("a_wins")),
        **estimate_columns("b_win_rate", result.estimate("b_wins")),
        **estimate_columns("mean", result.estimate("mean")),
        **estimate_columns("odd_share", result.estimate("odd_share")),
        **{name: result.scenario._text(name) for name in result.scenario._settings()},
    }


def frame(rows: Iterable[Mapping[str, Any]]) -> pd.DataFrame:
    """Whole numbers stay whole, even in a column with gaps."""
    return pd.DataFrame(list(rows), dtype=object)


def lengths_frame(results: Mapping[str, Result]) -> pd.DataFrame:
    """Several runs' distributions, one under the other."""
    frames = {label: result.to_frame() for label, result in results.items()}
    return pd.concat(frames, names=["variant"]).reset_index("variant")


def round_row(scenario: Scenario, turn: Round) -> dict[str, Any]:
    return {
        "round": turn.number,
        "a_laid": laid_text(scenario, turn.a_laid),
        "b_laid": laid_text(scenario, turn.b_laid),
        "wars": turn.wars,
        "winner": turn.winner,
        "a_cards": turn.a_cards,
        "b_cards": turn.b_cards,
    }

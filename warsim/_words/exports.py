"""Results as files."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from warsim._engine.deck import Deck
from warsim._engine.estimate import Estimate
from warsim._engine.game import Round
from warsim._engine.run import OUTCOMES, Run
from warsim._engine.run_data import run_dict, run_frame
from warsim._engine.scenario import Scenario, setting_text, settings_of
from warsim._words.sentences import laid_text


def result_json(scenario: Scenario, run: Run) -> str:
    return json.dumps(run_dict(scenario, run), indent=1)


def estimate_columns(name: str, estimate: Estimate | None) -> dict[str, float | None]:
    value, low, high = estimate or (None, None, None)
    return {name: value, f"{name}_low": low, f"{name}_high": high}


def result_row(variant: Scenario | str, runs: Mapping[Scenario, Run]) -> dict[str, Any]:
    """A run's figures and settings as one row of a table, or the reason why there is no run."""
    if isinstance(variant, str):
        return {"problem": variant}
    run = runs[variant]
    return {
        **{name: getattr(run, name) for name in ("games", "seed", *OUTCOMES)},
        "median": run.lengths.median,
        **estimate_columns("a_win_rate", run.estimate("a_wins")),
        **estimate_columns("b_win_rate", run.estimate("b_wins")),
        **estimate_columns("mean", run.estimate("mean")),
        **estimate_columns("odd_share", run.estimate("odd_share")),
        **{name: setting_text(variant, name) for name in settings_of(variant)},
    }


def frame(rows: Iterable[Mapping[str, Any]]) -> pd.DataFrame:
    """Whole numbers stay whole, even in a column with gaps."""
    return pd.DataFrame(list(rows), dtype=object)


def lengths_frame(runs: Mapping[str, Run]) -> pd.DataFrame:
    """Several runs' distributions, one under the other."""
    frames = {label: run_frame(run) for label, run in runs.items()}
    return pd.concat(frames, names=["variant"]).reset_index("variant")


def round_row(deck: Deck, turn: Round) -> dict[str, Any]:
    return {
        "round": turn.number,
        "a_laid": laid_text(deck, turn.a_laid),
        "b_laid": laid_text(deck, turn.b_laid),
        "wars": turn.wars,
        "winner": turn.winner,
        "a_cards": turn.a_cards,
        "b_cards": turn.b_cards,
    }

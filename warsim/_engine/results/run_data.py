"""Converts a run to the public JSON format, and to the table of lengths."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from warsim._engine.game.scenario import Scenario, settings_of
from warsim._engine.game.seats import SEATS
from warsim._engine.game.settings import Unstated
from warsim._engine.results.lengths import Lengths
from warsim._engine.results.run import OUTCOMES, Run
from warsim._engine.results.tally import Counts

if TYPE_CHECKING:
    import pandas as pd

FORMAT_VERSION = 1


def run_dict(scenario: Scenario, run: Run) -> dict[str, Any]:
    """Return everything about a run of this scenario, ready for JSON."""
    settings, lengths = settings_of(scenario), run.lengths
    statistics = ("mean", "variance", "median", "mode", "odd_share")
    estimates = {name: run.estimate(name) for name in (*run.outcomes, "mean", "odd_share")}
    counts_cards, is_crowd = run.rules.at_limit == "most-cards", run.rules.players > 2
    return {
        "format": FORMAT_VERSION,
        "settings": {name: _plain(value) for name, value in settings.items()},
        **({"variant": run.rules.variant.__name__} if run.rules.variant else {}),
        **{name: getattr(run, name) for name in ("games", "seed", *OUTCOMES)},
        "wins": run.wins,
        **({"decided_at_limit": run.at_limit} if counts_cards else {}),
        **{name: getattr(lengths, name) for name in statistics},
        "wars_per_game": run.wars_per_game,
        "cards_laid_per_game": run.cards_laid_per_game,
        "intervals": {
            name: None if found is None or found.low is None else [found.low, found.high]
            for name, found in estimates.items()
        },
        "shortest_game": run.record("shortest"),
        "longest_game": run.record("longest"),
        "first_exception": run.first_exception,
        "first_cycle": run.record("first_cycle"),
        "endings": run.endings,
        "wars_by_depth": _text_keys(run.wars_by_depth),
        "lengths": _text_keys(games_by_length(lengths)),
        "lengths_by_winner": {k: _text_keys(v) for k, v in games_by_winner(lengths).items()},
        **({"first_out": _text_keys(games_by_length(run.first_out))} if is_crowd else {}),
    }


def run_frame(run: Run) -> pd.DataFrame:
    """One row per length that occurred: `length`, `games`, `a_wins`, `b_wins`, ..., `draws`."""
    import pandas as pd

    lengths = run.lengths
    by_outcome = dict(zip(run.outcomes, lengths.by_outcome.T, strict=False))
    columns = {"length": lengths.values, "games": lengths.counts, **by_outcome}
    return add_variant_column(pd.DataFrame(columns, copy=True), run.rules.variant)


def add_variant_column(frame: pd.DataFrame, variant: type | None) -> pd.DataFrame:
    """Add a last column with the variant's name, if there is one, so that a CSV keeps it."""
    import pandas as pd

    if variant:
        frame["variant"] = pd.Series(variant.__name__, frame.index, "category")
    return frame


def games_by_length(lengths: Lengths) -> dict[int, int]:
    """Map each length that occurred to its number of games."""
    return _occurring(lengths.values, lengths.counts)


def games_by_winner(lengths: Lengths) -> dict[str, dict[int, int]]:
    """Return `games_by_length` for each winning seat, and for `draw`."""
    *wins, draws = lengths.by_outcome.T
    columns = [*zip(SEATS, wins, strict=False), ("draw", draws)]
    return {winner: _occurring(lengths.values, counts) for winner, counts in columns}


def _occurring(lengths: Counts, counts: Counts) -> dict[int, int]:
    return dict(zip(lengths[counts > 0].tolist(), counts[counts > 0].tolist(), strict=True))


def _plain(value: object) -> object:
    """Convert a setting's value to a type that JSON has."""
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return int(value) if isinstance(value, Unstated) else value


def _text_keys(counts: dict[int, int]) -> dict[str, int]:
    return {str(key): count for key, count in counts.items()}

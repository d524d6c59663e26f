"""Internal: the public names of `warsim`, as thin facades over the engine."""

from warsim._api.censuses import Census, census
from warsim._api.replays import Replay, replay
from warsim._api.results import Result, run_of, simulate
from warsim._api.sweeps import sweep
from warsim._api.tables import game_table
from warsim._engine.results.run_data import run_dict, run_frame

__all__ = [
    "Census",
    "Replay",
    "Result",
    "census",
    "game_table",
    "replay",
    "run_dict",
    "run_frame",
    "run_of",
    "simulate",
    "sweep",
]

"""Simulate the card games War and Drunkard.

The public API is the names below and `warsim.charts`. Whatever starts with `_` is internal.
"""

from warsim._api import Replay, Result, replay, simulate
from warsim._engine.errors import SettingError
from warsim._engine.estimate import Estimate
from warsim._engine.game import Laid, Round
from warsim._engine.scenario import PRESETS, Scenario

__version__ = "1.0.0"

__all__ = [
    "PRESETS",
    "Estimate",
    "Laid",
    "Replay",
    "Result",
    "Round",
    "Scenario",
    "SettingError",
    "replay",
    "simulate",
]

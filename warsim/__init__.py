"""Simulate the card games War and Drunkard.

The public API is the names below and `warsim.charts`. Whatever starts with `_` is internal.
"""

import importlib
import typing

if typing.TYPE_CHECKING:
    from warsim._api.censuses import Census, census
    from warsim._api.replays import Replay, replay
    from warsim._api.results import Result, simulate
    from warsim._api.sweeps import sweep
    from warsim._api.tables import game_table
    from warsim._engine.game.plain import Game
    from warsim._engine.game.rounds import Laid, Round
    from warsim._engine.game.scenario import PRESETS, Scenario
    from warsim._engine.results.estimate import Estimate
    from warsim._errors import SettingError
else:
    # The names load on first use, so that the command is ready for Ctrl-C before NumPy loads.
    def __getattr__(name):
        homes = [f"_engine.game.{part}" for part in ("rounds", "scenario", "plain")]
        homes += ["_engine.results.estimate"]
        homes += [f"_api.{job}" for job in ("results", "replays", "censuses", "sweeps", "tables")]
        if name in __all__:
            modules = (importlib.import_module(f"warsim.{home}") for home in ("_errors", *homes))
            globals()[name] = next(vars(module)[name] for module in modules if name in vars(module))
            return globals()[name]
        raise AttributeError(f"module 'warsim' has no attribute {name!r}")

    def __dir__():
        return sorted({*__all__, *(name for name in globals() if name.startswith("_"))})


__version__ = "1.0.0"

__all__ = [
    "PRESETS",
    "Census",
    "Estimate",
    "Game",
    "Laid",
    "Replay",
    "Result",
    "Round",
    "Scenario",
    "SettingError",
    "census",
    "game_table",
    "replay",
    "simulate",
    "sweep",
]

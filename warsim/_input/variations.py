"""A scenario with some of its settings changed, as Compare and `sweep` both need it."""

from collections.abc import Mapping
from typing import Any

from warsim._engine.game.scenario import Scenario
from warsim._input.links import build_scenario
from warsim._input.repair import as_typed


def changed(base: Scenario, settings: Mapping[str, Any]) -> Scenario:
    """Nothing else gives way: where the changes cannot be dealt, this raises `SettingError`."""
    return build_scenario(as_typed(base) | dict(settings))

"""Read the environment variables that a host sets. The `warsim` command's flags set them too."""

import os
from dataclasses import replace
from typing import Any

from warsim._engine.game.settings import Amount, Setting
from warsim._input.addresses import check_base
from warsim._input.parsing import read_value

CPU_LIMIT = Setting(
    "cpu_limit",
    "CPU limit",
    None,
    Amount(0, 999_999),
    'The most CPU seconds that "Play the rest" may ask for; by default, no limit.',
)
CPU_LIMIT_VARIABLE = "WARSIM_CPU_LIMIT"
SHARE_URL_VARIABLE = "WARSIM_SHARE_URL"


def cpu_limit() -> float | None:
    """Return the most CPU seconds that one click may ask for, or None for no limit."""
    seconds: float | None = read_variable(CPU_LIMIT_VARIABLE, CPU_LIMIT)
    return seconds


def share_url() -> str | None:
    """Return the address at which others reach this dashboard, or None if none is set."""
    text = os.environ.get(SHARE_URL_VARIABLE, "").strip()
    return check_base(SHARE_URL_VARIABLE, text) if text else None


def read_variable(variable: str, setting: Setting) -> Any:
    """Parse a variable as a value of this setting. If it is unset or empty, return the default."""
    text = os.environ.get(variable, "")
    return read_value(replace(setting, name=variable), text) if text.strip() else setting.default

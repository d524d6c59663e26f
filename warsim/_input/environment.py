"""What a host sets through environment variables. The `warsim` command sets the same ones."""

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
    """The most CPU seconds that one click may ask for, or None for no limit."""
    seconds: float | None = read_variable(CPU_LIMIT_VARIABLE, CPU_LIMIT)
    return seconds


def share_url() -> str | None:
    """The address at which others reach this dashboard, with no slash at its end."""
    text = os.environ.get(SHARE_URL_VARIABLE, "").strip()
    return check_base(SHARE_URL_VARIABLE, text) if text else None


def read_variable(variable: str, setting: Setting) -> Any:
    """The variable as a value of this setting. Unset or empty, it is the setting's default."""
    text = os.environ.get(variable, "")
    return read_value(replace(setting, name=variable), text) if text.strip() else setting.default

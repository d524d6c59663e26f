"""Compiles the kernel on a machine's first start, which must happen before any game is played.

There is one kernel for two players, and one for a crowd of three or more.
"""

import logging
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread

from warsim._engine.game.scenario import Scenario, rules_of

_ROOT = Path(__file__).parents[3]
_IDLE_NICENESS = 19


def is_compiled(is_crowd: bool) -> bool:
    """Whether the kernel for a crowd, or for two players, is in memory or cached on disk."""
    from warsim._engine.kernel import batch, seek  # Numba takes a while to import
    from warsim._engine.kernel.compiling import has_code

    return has_code(batch.play_games, is_crowd) and has_code(seek.play_to_stops, is_crowd)


def can_save() -> bool:
    """Whether compiled code can be kept for the next start."""
    from warsim._engine.kernel import batch, compiling

    return compiling.can_save(batch.play_games)


def load_kernel(is_crowd: bool) -> None:
    """Load the kernel for a crowd or for two players, and compile it if it is not cached."""
    from warsim._engine.calls import batches, seeking

    rules = rules_of(Scenario(players=3 if is_crowd else 2))
    batches.end_of_game(rules, 0, 0)
    seeking.survey(rules, 0, 0, [1])


def compile_in_background() -> None:
    """Compile any missing kernel into the disk cache, in a process of low priority.

    A thread would hold the GIL, and so slow down the visitors' pages.
    """
    if can_save() and not (is_compiled(False) and is_compiled(True)):
        options: dict[str, object] = {"cwd": _ROOT, "capture_output": True}
        if sys.platform == "win32":
            options["creationflags"] = subprocess.IDLE_PRIORITY_CLASS
        command = [sys.executable, "-m", __name__]
        with suppress(RuntimeError):  # if no thread can start, it is compiled when first needed
            Thread(target=subprocess.run, args=[command], kwargs=options, daemon=True).start()


def log_compiling_to_stderr() -> None:
    """From now on, print a line whenever a kernel is compiled."""
    log = logging.getLogger("warsim.compiling")
    log.handlers, log.propagate = [logging.StreamHandler()], False
    log.setLevel(logging.INFO)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(_IDLE_NICENESS)
    load_kernel(False)
    load_kernel(True)

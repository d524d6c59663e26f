"""Handles Ctrl-C and `kill`. This module loads first, so it imports nothing slow."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

INTERRUPTED = 128 + signal.SIGINT


def exit_interrupted() -> NoReturn:
    """Exit at once. A normal exit would wait for a thread that may be compiling the kernel."""
    with suppress(OSError):
        sys.stdout.flush()
    os._exit(INTERRUPTED)


@contextmanager
def quiet_interrupts() -> Iterator[None]:
    """Context manager in which Ctrl-C exits at once, with no `KeyboardInterrupt`.

    It is for imports, where a library may turn that exception into an error of its own.
    """
    is_usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not is_usual or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: exit_interrupted())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@contextmanager
def cleaning_up_on_sigterm() -> Iterator[None]:
    """Context manager in which SIGTERM raises `SystemExit`, so that `finally` blocks run."""
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)

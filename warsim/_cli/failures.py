"""Turns bad input and system errors into one line on standard error and an exit status."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

import click

from warsim._cli.interrupts import exit_interrupted
from warsim._errors import SettingError, printable

FAILED = 1
BAD_INPUT = 2


@contextmanager
def reporting_failures() -> Iterator[None]:
    """Context manager that reports an expected exception in one line, and exits."""
    try:
        yield
        sys.stdout.flush()
    except SettingError as error:
        _fail(str(error), BAD_INPUT)
    except click.ClickException as error:
        _fail(error.format_message(), BAD_INPUT)
    except (click.Abort, KeyboardInterrupt):
        exit_interrupted()
    except MemoryError:
        _fail("there is not enough memory.")
    except RuntimeError as error:
        if "start new thread" not in str(error):
            raise
        _fail("a thread could not be started: the machine's limit on threads has been reached.")
    except OSError as error:
        _abandon_output()
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None:
            sys.exit(FAILED)
        _fail(f"{error.filename or 'cannot write the output'}: {error.strerror or error}.")


def _fail(message: str, status: int = FAILED) -> NoReturn:
    with suppress(OSError):
        click.echo(f"warsim: {printable(message)}", err=True)
    sys.exit(status)


def _abandon_output() -> None:
    """Point a broken standard output at the null device.

    Python flushes it again at exit, and would report the same failure twice.
    """
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

"""`warsim export`: saves a page as one HTML file. A failure leaves any old file as it was."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import click

from warsim._cli.interrupts import cleaning_up_on_sigterm, quiet_interrupts
from warsim._errors import printable
from warsim._input.links import Link


def export_page(link: Link, base: str, output: str) -> None:
    """Play the link's games and write its page to `output`, where `-` is standard output."""
    with quiet_interrupts():
        from warsim._html.saved import saved_page

    if output == "-":
        click.echo(saved_page(link, base).encode(), nl=False)
        return
    check_writable(path := Path(output))  # before any game is played
    page = saved_page(link, base).encode()
    with replacing(path) as file:
        file.write(page)
    if path.is_file():  # and not standard output, where this line would spoil the page
        click.echo(f"Saved {printable(str(path))}")


def check_writable(path: Path) -> None:
    """Raise the `OSError` that `replacing` would raise later, and leave no file behind."""
    with _errors_naming(path):
        if not _is_stream(path):
            with _temporary_file_beside(path.resolve()) as temporary:
                temporary.touch(exist_ok=False)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Context manager that writes a temporary file, and moves it to `path` on success.

    Click's atomic files will not do: they replace the old file after an exception too.
    """
    with _errors_naming(path):
        if _is_stream(path):
            with path.open("wb") as stream:
                yield stream
            return
        target = path.resolve()  # write through a symbolic link
        with _temporary_file_beside(target) as temporary:
            with temporary.open("xb") as stream:
                yield stream
            if target.exists():
                shutil.copymode(target, temporary)
            temporary.replace(target)


def _is_stream(path: Path) -> bool:
    """Whether the path is a pipe or a device, which must not be replaced."""
    return path.exists() and not path.is_file()


@contextmanager
def _temporary_file_beside(target: Path) -> Iterator[Path]:
    """Yield an unused path in the target's folder, and delete any file there afterwards."""
    temporary = target.with_name(f".warsim-{secrets.token_hex(4)}.tmp")
    with cleaning_up_on_sigterm():
        try:
            yield temporary
        finally:
            temporary.unlink(missing_ok=True)


@contextmanager
def _errors_naming(path: Path) -> Iterator[None]:
    """Make an `OSError` name this path, and not the temporary file."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None

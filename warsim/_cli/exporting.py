"""`warsim export`: a page as one HTML file, which is either whole or as it was before."""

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
    """Fail now as `replacing` would later, and leave nothing behind meanwhile."""
    with _errors_naming(path):
        if not _is_stream(path):
            with _temporary_file_beside(path.resolve()) as temporary:
                temporary.touch(exist_ok=False)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft beside the file, which takes its place if the block ends well.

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
    """A pipe or a device, which must not be replaced."""
    return path.exists() and not path.is_file()


@contextmanager
def _temporary_file_beside(target: Path) -> Iterator[Path]:
    temporary = target.with_name(f".warsim-{secrets.token_hex(4)}.tmp")
    with cleaning_up_on_sigterm():
        try:
            yield temporary
        finally:
            temporary.unlink(missing_ok=True)


@contextmanager
def _errors_naming(path: Path) -> Iterator[None]:
    """Errors name the file that was asked for, and not its draft."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None

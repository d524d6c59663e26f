"""`warsim export`: a page as one HTML file."""

from pathlib import Path

import click

from warsim._cli.files import replacing
from warsim._cli.interrupts import quiet_interrupts
from warsim._errors import printable
from warsim._input.links import Link


def export_page(link: Link, base: str, path: Path) -> None:
    with quiet_interrupts():
        from warsim._html.saved import saved_page

    # The file is opened first, so that a bad path is refused before any game is played.
    with replacing(path) as file:
        file.write(saved_page(link, base).encode())
    if path.is_file():  # and not standard output, where this line would spoil the page
        click.echo(f"Saved {printable(str(path))}")

"""`warsim export`: a page as one HTML file."""

from pathlib import Path

import click

from warsim._cli.files import check_writable, replacing
from warsim._cli.interrupts import quiet_interrupts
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

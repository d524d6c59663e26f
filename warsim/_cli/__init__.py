"""Internal: the `warsim` command. Its flags and output formats are public; this code is not."""

import sys

import click

from warsim._cli.commands import warsim
from warsim._cli.running import INTERRUPTED
from warsim._engine.errors import SettingError

BAD_INPUT = 2


def main(arguments: list[str] | None = None) -> None:
    """Run the command. Bad input becomes one line on standard error."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a terminal may lack a dash or a suit sign
            stream.reconfigure(errors="replace")
    try:
        warsim.main(arguments, "warsim", standalone_mode=False)
    except (SettingError, click.ClickException) as error:
        message = error.format_message() if isinstance(error, click.ClickException) else error
        click.echo(f"warsim: {message}", err=True)
        sys.exit(BAD_INPUT)
    except click.Abort:
        sys.exit(INTERRUPTED)

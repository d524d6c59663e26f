"""Starting the dashboard, from wherever warsim is installed."""

import socket
from pathlib import Path

import click

from warsim._engine.errors import quote

_PACKAGE = Path(__file__).parent.parent


def serve(host: str, port: int, *, open_browser: bool) -> None:
    _check_address(host, port)
    from streamlit.web.cli import main as streamlit

    # A wheel carries the scripts inside the package; a clone has them beside it.
    packaged = _PACKAGE / "_app" / "app.py"
    app = packaged if packaged.exists() else _PACKAGE.parent / "app.py"
    options = {"address": host, "port": port, "headless": not open_browser}
    flags = [f"--server.{name}={value}" for name, value in options.items()]
    streamlit.main(["run", str(app), *flags], "streamlit", standalone_mode=False)


def _check_address(host: str, port: int) -> None:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise click.UsageError(
            f"cannot listen on {quote(host)}, port {port}: {reason}. Try another --port or --host."
        ) from None

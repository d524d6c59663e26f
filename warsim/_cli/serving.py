"""`warsim` with no command: chooses where the dashboard listens, starts it and prints its link."""

import os
import socket
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import click

from warsim._cli.interrupts import quiet_interrupts
from warsim._cli.terminal import qr_code
from warsim._dashboard.server.network import (
    Interface,
    is_all_interfaces,
    is_loopback,
    lan_interfaces,
)
from warsim._engine.game.settings import Count, Setting, Switch
from warsim._engine.running.workers import THREADS_VARIABLE, default_threads
from warsim._errors import quote
from warsim._input import environment
from warsim._input.links import Link
from warsim._input.parsing import write_value

PORT = Setting("port", "Port", 8501, Count(1, 65_535), "The port to listen on.")
_HEADLESS = Setting("headless", "Headless", False, Switch())
_ALL_INTERFACES = "0.0.0.0"
# A longer link makes a code wider than a terminal.
_LONGEST_IN_CODE = 300


def set_variables(values: Mapping[str, Any]) -> None:
    """Copy the server's flags into environment variables, and check all those variables."""
    for name, variable in (
        ("threads", THREADS_VARIABLE),
        ("cpu_limit", environment.CPU_LIMIT_VARIABLE),
    ):
        if name in values:
            os.environ[variable] = write_value(values[name])
    default_threads()
    environment.cpu_limit()
    environment.share_url()


def serve(view: Link, host: str | None, port: int | None, *, lan: bool, no_browser: bool) -> None:
    """Run the dashboard, open at `view`, until it is stopped.

    A flag that is not given falls back on Streamlit's variable, and then on its default.
    """
    usual_host = os.environ.get("STREAMLIT_SERVER_ADDRESS", "").strip() or "localhost"
    address = host or (_ALL_INTERFACES if lan else usual_host)
    port = port or environment.read_variable("STREAMLIT_SERVER_PORT", PORT)
    headless = no_browser or environment.read_variable("STREAMLIT_SERVER_HEADLESS", _HEADLESS)
    interfaces = _reachable_interfaces(address) if lan else []
    _check_address(address, port)
    with quiet_interrupts():
        from warsim._dashboard.server.launch import run_server
        from warsim._dashboard.server.site import base_url

    def announce() -> None:
        here = view.url(base_url("localhost" if is_all_interfaces(address) else address))
        if interfaces and not environment.share_url():
            os.environ[environment.SHARE_URL_VARIABLE] = base_url(interfaces[0].address)
        with suppress(OSError):  # a server is of use even where nobody reads its output
            click.echo(f"warsim is running at {here}\nCtrl-C stops it.")
            if interfaces and (shared := environment.share_url()):
                _print_lan_link(view, shared, interfaces[1:])
        if not headless:
            # Some browsers do not return until they are closed.
            with suppress(RuntimeError):
                threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

    run_server(address, port, announce)


def _reachable_interfaces(address: str) -> list[Interface]:
    """Return the addresses at which other machines can reach a server on `address`."""
    if is_loopback(address):
        raise click.UsageError(
            f"--lan and --host {quote(address)}: only this machine could connect."
        )
    if not is_all_interfaces(address):
        return [Interface(address, "")]
    interfaces = lan_interfaces()
    if interfaces and not interfaces[0].is_virtual:
        return interfaces
    virtual = ", ".join(f"{address} on {quote(name)}" for address, name in interfaces)
    but = virtual and f", only those of containers, virtual machines or VPNs ({virtual})"
    raise click.UsageError(
        f"--lan found no network address on this machine{but}. "
        "Join a network, or give the address with --host."
    )


def _print_lan_link(view: Link, base: str, others: list[Interface]) -> None:
    """Print the link for other devices, its QR code, and other addresses to try."""
    url = view.url(base)
    click.echo(f"\nAnyone on this network can open {click.style(url, bold=True)}\n")
    click.echo(qr_code(url if len(url) <= _LONGEST_IN_CODE else base))
    if len(url) > _LONGEST_IN_CODE:
        click.echo("\nThat link is too long for this code, which opens the first page instead.")
        click.echo("Share, on the page itself, can show a larger code.")
    if others:
        click.echo("\nIf they cannot, start again with another of this machine's addresses:")
        for address, name in others:
            click.echo(f"  warsim --lan --host {address}  ({quote(name)})")


def _check_address(host: str, port: int) -> None:
    """Raise a usage error unless a server can listen on this host and port."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise click.UsageError(
            f"cannot listen on {quote(host)}, port {port}: {reason}. Try another --port or --host."
        ) from None

"""What `warsim` would serve and what it prints, with a stand-in for the server."""

import os
import re
from types import SimpleNamespace
from unittest.mock import Mock

import ifaddr
import numpy as np
import pytest
import streamlit as st
import zxingcpp
from streamlit import net_util
from streamlit.web.server import server_util

from warsim._cli import main, serving, terminal
from warsim._dashboard.server import launch
from warsim._input.environment import cpu_limit, share_url

LOOPBACK = ("lo", "127.0.0.1")


@pytest.fixture
def launched(monkeypatch, capsys):
    """Runs the command on a machine with these interfaces. No port is opened."""
    ours = ("WARSIM_", "STREAMLIT_")
    monkeypatch.setattr(
        os, "environ", {k: v for k, v in os.environ.items() if not k.startswith(ours)}
    )
    monkeypatch.setattr(serving, "_check_address", Mock())

    def run(*arguments, interfaces=(LOOPBACK,), **variables):
        seen = SimpleNamespace(opened=[])

        def run_server(host, port, on_start):
            seen.listens = host, port
            prefix = os.environ.get("STREAMLIT_SERVER_BASE_URL_PATH", "")
            options = {"server.port": port, "server.baseUrlPath": prefix}
            monkeypatch.setattr(st, "get_option", options.get)
            on_start()

        def thread(target, args, daemon):
            return SimpleNamespace(start=lambda: seen.opened.extend(args))

        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in interfaces
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(launch, "run_server", run_server)
        monkeypatch.setattr(serving, "threading", SimpleNamespace(Thread=thread))
        os.environ.update(variables)
        main(list(arguments))
        seen.out = capsys.readouterr().out
        return seen

    return run


def scanned(out):
    """What a phone reads from the QR code in this output."""
    if "█" in out:
        rows = re.findall(r"^[█▀▄ ]{20,}$", out, re.M)
        light = [[mark in half for mark in row] for row in rows for half in ("█▀", "█▄")]
    else:
        light = [[mark == "#" for mark in row[::2]] for row in re.findall(r"^#[# ]+$", out, re.M)]
    return zxingcpp.read_barcode(np.kron(light, np.full((4, 4), 255)).astype(np.uint8)).text


def test_the_default_is_this_machine_alone(launched):
    seen = launched()
    assert (seen.listens, seen.opened) == (("localhost", 8501), ["http://localhost:8501/"])
    assert (share_url(), cpu_limit()) == (None, None)


STREAMLIT = {
    "STREAMLIT_SERVER_ADDRESS": "::1",
    "STREAMLIT_SERVER_PORT": "8700",
    "STREAMLIT_SERVER_HEADLESS": "true",
}


def test_streamlits_variables_are_respected(launched):
    seen = launched(**STREAMLIT)
    assert (seen.listens, seen.opened) == (("::1", 8700), [])
    assert "http://[::1]:8700/" in seen.out


def test_flags_override_variables_and_are_handed_on(launched):
    flags = ["--host=127.0.0.1", "--port=8600", "--threads=3", "--cpu-limit=1.5k"]
    seen = launched(*flags, **STREAMLIT, WARSIM_CPU_LIMIT="soon")
    assert seen.listens == ("127.0.0.1", 8600)
    assert (os.environ["WARSIM_THREADS"], cpu_limit()) == ("3", 1500)


@pytest.mark.parametrize(
    "variable",
    ["WARSIM_THREADS", "WARSIM_CPU_LIMIT", "WARSIM_SHARE_URL", *list(STREAMLIT)[1:]],
)
def test_a_bad_variable_stops_the_start(launched, capsys, variable):
    with pytest.raises(SystemExit) as stopped:
        launched(**{variable: "many"})
    assert stopped.value.code == 2
    assert capsys.readouterr().err.startswith(f"warsim: {variable}=many: ")


def test_a_link_to_another_server_opens_here(launched):
    seen = launched("--link", "https://example.org/war/Compare?vary=suits&seed=7&fbclid=x")
    assert seen.opened == ["http://localhost:8501/compare?seed=7&vary=suits"]


@pytest.mark.parametrize("blocks", [True, False])
def test_lan_shares_the_likeliest_address_and_lists_the_others(launched, monkeypatch, blocks):
    monkeypatch.setattr(terminal, "has_blocks", lambda: blocks)
    interfaces = [LOOPBACK, ("docker0", "172.17.0.1"), ("wlan0", ("fe80::1", 0, 3))]
    seen = launched(
        *("--lan", "--link=/parity?seed=7"),
        interfaces=[*interfaces, ("wlan0", "192.168.1.20")],
        STREAMLIT_SERVER_BASE_URL_PATH="war",
    )
    assert seen.listens == ("0.0.0.0", 8501)
    assert seen.opened == ["http://localhost:8501/war/parity?seed=7"]
    assert share_url() == "http://192.168.1.20:8501/war"
    assert scanned(seen.out) == "http://192.168.1.20:8501/war/parity/?seed=7"
    assert re.findall(r"--host (\S+)", seen.out) == ["172.17.0.1"]


def test_lan_with_a_chosen_address_and_a_link_too_long_for_a_code(launched):
    seen = launched("--lan", "--host=10.0.0.7", f"--link=a_hand={'9+' * 400}&b_hand=2")
    assert (seen.listens, share_url()) == (("10.0.0.7", 8501), "http://10.0.0.7:8501")
    assert scanned(seen.out) == share_url()


@pytest.mark.parametrize(
    ("interface", "said"),
    [(("eth0", "169.254.7.7"), "no network address"), (("docker0", "172.17.0.1"), "on docker0")],
)
def test_lan_with_no_network(launched, capsys, interface, said):
    with pytest.raises(SystemExit):
        launched("--lan", interfaces=[LOOPBACK, interface])
    assert said in capsys.readouterr().err


def test_streamlit_is_given_no_occasion_to_advertise_or_to_look_up_an_address(monkeypatch):
    lookup, run = Mock(), Mock()
    monkeypatch.setattr(net_util, "get_external_ip", lookup)
    monkeypatch.setattr(net_util, "get_internal_ip", lookup)
    monkeypatch.setattr("sys.argv", [])
    monkeypatch.setattr(st, "App", Mock(return_value=SimpleNamespace(run=run)))
    launch.run_server("localhost", 8501, on_start=Mock())
    options = run.call_args.kwargs["config"]
    assert options["server.headless"] is options["logger.hideWelcomeMessage"] is True
    assert not server_util.is_url_from_allowed_origins("http://elsewhere.invalid")
    lookup.assert_not_called()

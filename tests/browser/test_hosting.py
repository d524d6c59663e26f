"""The manual's recipes, on real servers that listen on loopback."""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from collections import Counter
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.browser.checks import expect_a_working_page, expect_view
from tests.browser.harness import slider, visit
from tests.serving import ROOT, free_port, running, serve
from warsim._cli import main
from warsim._engine.game.scenario import Scenario
from warsim._input.links import Link, Pin
from warsim._input.repair import open_url

MANUAL = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
DOCKERFILE = (ROOT / "Dockerfile").read_text(encoding="utf-8").replace("\\\n", "")
IMAGE_VARIABLES = dict(word.split("=") for word in re.search("ENV (.*)", DOCKERFILE)[1].split())
NO_SECOND_REQUEST = """
const usual = setTimeout;
self.setTimeout = (task, pause, ...more) => pause === 5000 ? 0 : usual(task, pause, ...more);"""


def variables(prefix):
    """The image's, but on loopback and with the engine that the tests have compiled."""
    kept = {name: value for name, value in IMAGE_VARIABLES.items() if name != "NUMBA_CACHE_DIR"}
    here = {"STREAMLIT_SERVER_ADDRESS": "127.0.0.1", "STREAMLIT_SERVER_BASE_URL_PATH": prefix}
    return os.environ | kept | here


@pytest.fixture(scope="module", params=["", "/war"], ids=["root", "prefix"])
def site(request):
    """A server's port and path prefix."""
    with serve(env=variables(request.param)) as server:
        yield server.port, request.param


def nginx(folder, upstream_port, prefix):
    """nginx with the manual's block, in which only the ports and the location differ."""
    if (program := shutil.which("nginx") or shutil.which("/usr/sbin/nginx")) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed.")
    port = free_port()
    block = (
        re.search(r"```nginx\n(.*?)```", MANUAL, re.S)[1]
        .replace("listen 80;", f"listen 127.0.0.1:{port};")
        .replace(":8501", f":{upstream_port}")
        .replace("location / ", f"location {prefix}/ ")
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
        f"http {{ access_log off; {folders} {block} }}"
    )
    return running([program, "-p", folder, "-c", folder / "nginx.conf"], port)


def longest_link():
    def hands(turn):
        cards = [100, 99, *["joker"] * 510]
        return Scenario(
            hands=[cards[turn : turn + 1] + cards[:turn], cards[turn + 1 :]], max_rounds=9
        )

    pins = tuple(Pin(hands(turn), "🂡" * 40) for turn in range(1, 6))
    return Link(hands(0), page="real_cards", view={"observed": (9999,) * 1000}, pins=pins)


def test_the_manuals_nginx_block_serves_a_working_page(site, browser, tmp_path):
    port, prefix = site
    with nginx(tmp_path, port, prefix) as proxy:
        page = visit(browser, f"{proxy.url}{prefix}?games=1000", wait=False)
        expect_a_working_page(page)
        requests = page.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
        assert all(url.startswith(proxy.url) for url in requests)

        longest = longest_link().url(proxy.url + prefix)
        assert open_url(longest) == (longest_link(), [])
        for url in (longest, longest.replace("real_cards", "Real-Cards")):
            with build_opener(ProxyHandler({})).open(url) as answer:
                assert (answer.status, answer.url) == (200, longest)


def test_a_first_visit_is_within_the_bytes_that_the_manual_allows(server, browser):
    page = visit(browser, "about:blank", wait=False)
    finished = []
    page.on("requestfinished", lambda request: finished.append(request))
    page.goto(f"{server.url}/?games=1000")
    expect_a_working_page(page)
    page.wait_for_load_state("networkidle")
    sizes = {request: request.sizes() for request in finished}
    received = {r: s["responseBodySize"] + s["responseHeadersSize"] for r, s in sizes.items()}
    largest = [(request.url, size) for request, size in Counter(received).most_common(6)]
    assert 1_000_000 < sum(received.values()) <= 3_000_000, largest


@pytest.mark.parametrize(
    ("asked", "reached"),
    [
        ("Win-Rates/?a_holds=A+K%2C9", "win_rates?a_holds=A+K%2C9"),
        ("length?seed=1", "?seed=1"),
        ("PARITY", "parity"),
        ("parit?seed=1", "parit?seed=1"),
    ],
)
def test_other_spellings_of_a_page_lead_to_it(site, browser, asked, reached):
    base = "http://127.0.0.1:{}{}".format(*site)
    response = browser.new_context().request.get(f"{base}/{asked}")
    assert (response.status, response.url) == (200, f"{base}/{reached}")


def test_the_images_health_check(site):
    port, prefix = site
    _, *check = json.loads(re.search("HEALTHCHECK .* CMD (.*)", DOCKERFILE)[1])

    def status(port):
        environment = variables(prefix) | {"STREAMLIT_SERVER_PORT": str(port)}
        return subprocess.run([sys.executable, *check], env=environment, capture_output=True)

    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert (status(port).returncode, status(closed.getsockname()[1]).returncode) == (0, 1)


def test_the_commands_that_compile_the_images_engine(capsys):
    for command in re.search("RUN (warsim .*)", DOCKERFILE)[1].split("&&"):
        main(shlex.split(command)[1:])
        assert capsys.readouterr().out


def test_plain_streamlit_run_serves_it_too(browser):
    port = free_port()
    flags = [f"--server.port={port}", "--server.address=127.0.0.1", "--server.headless=true"]
    command = [sys.executable, "-m", "streamlit", "run", "app.py", *flags]
    with running(command, port, cwd=ROOT) as server:
        page = visit(browser, f"{server.url}/?games=1000", script=NO_SECOND_REQUEST)
        expect_a_working_page(page)
        slider(page, "jokers").press("ArrowRight")  # a new server must hear its very first move
        expect_view(page, server, "/?jokers=1&games=1000")

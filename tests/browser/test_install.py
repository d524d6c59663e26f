"""The wheel, installed apart from the clone."""

import os
import subprocess
import sys

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.checks import expect_a_working_page
from tests.browser.harness import settled, slider, visit
from tests.serving import PATIENCE_SECONDS, ROOT, WARSIM, serve, wait_until
from warsim import __version__


def python(*arguments, **options):
    return subprocess.check_output([sys.executable, *map(str, arguments)], text=True, **options)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    dist, site = tmp_path_factory.mktemp("dist"), tmp_path_factory.mktemp("site")
    python("-m", "build", "--no-isolation", "--outdir", dist, ROOT)
    python(
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-index",
        "--no-compile",
        "--target",
        site,
        *dist.glob("*.whl"),
    )
    return site


def test_only_the_package_is_installed_and_it_ships_its_types(site):
    assert {path.name for path in site.iterdir()} == {
        "bin",
        "warsim",
        f"warsim-{__version__}.dist-info",
    }
    assert (site / "warsim" / "py.typed").exists()


def test_it_opens_themed_from_an_unrelated_folder_with_nowhere_to_write(site, browser, tmp_path):
    # A file where a folder should be stops even root from writing.
    for blocked in (tmp_path / ".cache", site / "warsim/_engine/kernel/__pycache__"):
        blocked.touch()
    environment = {"PATH": os.environ["PATH"], "PYTHONPATH": str(site), "HOME": str(tmp_path)}
    with serve([site / "bin" / "warsim"], cwd=tmp_path, env=environment) as server:
        page = visit(browser, f"{server.url}/?games=1000", wait=False, color_scheme="dark")
        expect(page.locator(".compiling")).to_contain_text("once each time that warsim starts")
        expect_a_working_page(page)
        expect(page.locator(".stApp")).to_have_css("background-color", "rgb(20, 23, 26)")
        sockets = psutil.Process(server.pid).net_connections()
        assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} <= {"127.0.0.1", "::1"}
        requests = page.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
        assert all(url.startswith(server.url) for url in requests)


def test_the_first_start_speaks_and_compiles_the_rest_in_the_background(browser, tmp_path):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    with (log := tmp_path / "log").open("w") as out, serve(env=environment, stderr=out) as server:
        page = visit(browser, f"{server.url}/?games=1000", wait=False)
        expect(page.locator(".compiling")).to_contain_text("happens only once")
        expect(slider(page, "players")).to_be_visible()
        settled(page).close()
        assert "compiling its games for two players" in log.read_text()
        wait_until(psutil.Process(server.pid).children)
        (helper,) = psutil.Process(server.pid).children()
        wait_until(lambda: helper.nice() > 0)
        helper.wait(5 * PATIENCE_SECONDS)
    assert "three or more" not in log.read_text()

    # A second start compiles nothing, and so has nothing to say.
    replay = [*WARSIM, "replay", "--players", "3"]
    assert subprocess.run(replay, env=environment, capture_output=True, check=True).stderr == b""

"""The wheel, installed apart from the clone."""

import os
import subprocess
import sys

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.checks import expect_a_working_page
from tests.browser.harness import visit
from tests.serving import ROOT, serve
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
        expect_a_working_page(page)
        expect(page.locator(".stApp")).to_have_css("background-color", "rgb(18, 23, 21)")
        sockets = psutil.Process(server.pid).net_connections()
        assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} <= {"127.0.0.1", "::1"}
        requests = page.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
        assert all(url.startswith(server.url) for url in requests)


def test_a_second_start_does_not_compile():
    code = (
        "import warsim; warsim.simulate(warsim.Scenario(), games=1);"
        "from warsim._engine.kernel.batch import play_games as kernel;"
        "print(len(kernel.stats.cache_misses))"
    )
    python("-c", code, cwd=ROOT)
    assert python("-c", code, cwd=ROOT).strip() == "0"

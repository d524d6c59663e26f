"""The static site in Chromium, beside the native engine: `python -m benchmarks.website`."""

import gzip
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil
from playwright.sync_api import Browser, Page

from benchmarks.dashboard import redraw_seconds
from benchmarks.engine import speed
from tests.browser.harness import find_browser, launch, settled, slider, visit
from tests.serving import SITE, serve_site
from warsim import Scenario, simulate
from warsim._api.results import run_of
from website.build import RUNTIME, TOOLS

TURNS, GAMES = 3, 1_000_000
# Pyodide and NumPy's wheel as they are published, in a worker.
_BARE = """async (folder) => {
  const started = performance.now();
  const code = `const {loadPyodide} = await import("${folder}pyodide.mjs");
    const numpy = fetch("${folder}numpy.zip").then((response) => response.arrayBuffer());
    const python = await loadPyodide();
    python.unpackArchive(await numpy, "zip", {extractDir: python.sitePackages});
    python.pyimport("numpy");
    postMessage(null);`;
  const address = URL.createObjectURL(new Blob([code], {type: "text/javascript"}));
  await new Promise((done) => new Worker(address, {type: "module"}).onmessage = done);
  return (performance.now() - started) / 1000;
}"""


def bare_seconds(browser: Browser, url: str) -> float:
    page = visit(browser, f"{url}/licences.txt", wait=False)
    seconds = float(page.evaluate(_BARE, f"{url}/"))
    page.context.close()
    return seconds


def first_chart(browser: Browser, url: str) -> tuple[Page, float]:
    page = visit(browser, f"{url}/?seed=1", wait=False)
    page.wait_for_function("document.querySelector('.js-plotly-plot .bars')")
    return page, page.evaluate("performance.now()") / 1000


def rounds_a_second(page: Page) -> float:
    """From a move to the last of a million games, so the drawing meanwhile counts too."""
    rounds = run_of(simulate(Scenario(), games=GAMES, seed=1)).tally.rounds
    rail = slider(settled(page), "games")
    stop = rail.evaluate("(rail, games) => JSON.parse(rail.dataset.stops).indexOf(games)", GAMES)
    played = run_of(simulate(Scenario(), seed=1)).tally.rounds
    started = perf_counter()
    rail.fill(str(stop))
    settled(page)
    return (rounds - played) / (perf_counter() - started) / 1e6


def tab_megabytes() -> float:
    renderers = (
        p for p in psutil.Process().children(True) if "--type=renderer" in str(p.cmdline())
    )
    return float(max(process.memory_full_info().uss for process in renderers)) / 1e6


def main() -> None:
    files = [path.read_bytes() for path in SITE.rglob("*") if path.is_file()]
    print(f"Compressed: {sum(len(gzip.compress(data)) for data in files) / 1e6:.1f} MB")
    turns = []
    with (
        tempfile.TemporaryDirectory() as bare,
        launch(find_browser() or sys.exit("No Chrome or Chromium found.")) as browser,
        serve_site() as site,
        serve_site(folder=Path(bare)) as published,
    ):
        shutil.copytree(RUNTIME, bare, dirs_exist_ok=True)
        shutil.copy(SITE / "licences.txt", bare)
        shutil.make_archive(f"{bare}/numpy", "zip", TOOLS, "numpy")
        for _ in range(TURNS):
            alone = bare_seconds(browser, published.url)
            page, first = first_chart(browser, site.url)
            here, native = rounds_a_second(page), speed(Scenario(), 1)[0]
            slider(page, "games").press("End")
            page.get_by_text("left.").wait_for()
            away = redraw_seconds(page, "games", "Home")
            turns.append((first, first / alone, here, here / native, away, tab_megabytes()))
            page.context.close()
    first, beside_bare, here, beside_native, away, memory = map(median, zip(*turns, strict=True))
    print(f"First live chart: {first:.1f} s, {beside_bare:.2f} x bare Pyodide with NumPy")
    print(f"fair: {here:.0f} M rounds/s, {beside_native:.2f} x one native thread")
    print(f"From mid-run to the next chart: {away:.2f} s. The tab's own memory: {memory:.0f} MB")


if __name__ == "__main__":
    main()

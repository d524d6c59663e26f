"""How quickly the dashboard answers in Chromium: `python -m benchmarks.dashboard`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, Page

from tests.browser.harness import find_browser, launch, settled, slider, visit
from tests.serving import Server, serve

MOVES = 11
HEAVY = {
    "512 cards": "ranks=32&suits=16&games=10M",
    "endless games": "ranks=6&jokers=2&cards_down=0&short=last-up&pickup=high-first"
    "&b_pickup=loser-first&low_beats_high=true&games=10M",
}
_DATA = "JSON.stringify(document.querySelector('.js-plotly-plot')?.data)"
# From the release of a key or the mouse to the frame after Plotly has drawn other data.
_STOPWATCH = """release => {
    const before = DATA;
    let released;
    addEventListener(release, () => released = performance.now(), {once: true, capture: true});
    window.redrawn = new Promise(done => {
        const look = () => requestAnimationFrame(
            DATA && DATA !== before ? () => done((performance.now() - released) / 1000) : look
        );
        look();
    });
}""".replace("DATA", _DATA)


@contextmanager
def browser_and_server() -> Iterator[tuple[Browser, Server]]:
    path = find_browser() or sys.exit("No Chrome or Chromium found.")
    with launch(path) as browser, serve() as server:
        yield browser, server


def redraw_seconds(page: Page, name: str, key: str) -> float:
    page.wait_for_function(_DATA)
    page.evaluate(_STOPWATCH, "keyup")
    slider(page, name).press(key)
    return float(page.evaluate("window.redrawn"))


def drag_seconds(page: Page, step: int) -> float:
    """The same for the mouse: drag the seed slider this many pixels and let go."""
    box = page.locator(".st-key-seed").get_by_test_id("stSliderThumbValue").bounding_box()
    assert box
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] + 6
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + step, y)
    page.evaluate(_STOPWATCH, "pointerup")
    page.mouse.up()
    return float(page.evaluate("window.redrawn"))


def main() -> None:
    with browser_and_server() as (browser, server):
        visit(browser, server.url).close()
        page = visit(browser, server.url)
        for label, step in (("100,000 new games", 12), ("cached", -12)):
            times = [drag_seconds(settled(page), step) for _ in range(MOVES)]
            print(f"Slider release to redrawn chart, {label}: {median(times):.2f} s")

        for label, query in HEAVY.items():
            page.goto(f"{server.url}/?{query.replace('10M', '1')}")
            first = redraw_seconds(settled(page), "games", "End")
            started = perf_counter()
            page.get_by_role("button", name="Play the rest").click()
            paused = first + perf_counter() - started
            page.get_by_text("left.").wait_for()
            away = redraw_seconds(page, "games", "Home")
            print(
                f"{label}: first chart {first:.1f} s, paused {paused:.1f} s, next view {away:.2f} s"
            )


if __name__ == "__main__":
    main()

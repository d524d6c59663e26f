"""The static site, under a prefix: the dashboard's games, content and behaviour with no server."""

import gzip
import itertools
import json
import re
import shutil

import pytest
from hypothesis import given, settings
from playwright.sync_api import expect

from tests.browser import (
    test_accessibility,
    test_controls,
    test_moves,
    test_other_forms,
    test_real_cards,
    test_sharing,
)
from tests.browser.both_engines import games_of, page_of
from tests.browser.checks import (
    HEAVY,
    PHONE,
    expect_a_working_page,
    expect_slider,
    expect_view,
    preset,
)
from tests.browser.harness import download, settled, share_link, slider, visit
from tests.engine.test_golden import GOLDEN
from tests.pages.reading import sheet
from tests.serving import ROOT, SITE, serve, serve_site
from tests.strategies import ANY_PLAYERS, ENDLESS_WARS, scenarios, seeds
from warsim._input.links import Link
from warsim._input.repair import open_url
from warsim._live.exchange import Exchange
from warsim._live.tab import Tab
from warsim._live.visit import Visit
from warsim._work.cache import Cache
from website.build import run_in_pyodide

# These hold for any host.
open_offline = test_sharing.open_offline
test_a_preset_undoes_a_slider = test_moves.test_a_preset_undoes_the_slider_moved_just_before_it
test_a_slider_just_after_back = (
    test_moves.test_a_slider_moved_just_after_back_counts_and_so_does_back
)
test_the_deck_editor = test_moves.test_the_deck_editor_and_the_typed_deck_are_one_setting
test_reload_and_back = test_controls.test_settings_survive_pages_reload_back_and_forward
test_a_pasted_table = test_real_cards.test_a_table_is_shown_and_changed_before_it_counts
test_the_qr_code = test_sharing.test_the_qr_code_and_copy_give_the_link_without_a_clipboard
test_printing = test_other_forms.test_a_printed_page_has_whole_charts_on_white_and_no_controls
test_translation = (
    test_other_forms.test_a_translated_page_keeps_working_and_its_cards_stay_as_they_are
)
test_a_frame = test_sharing.test_a_frame_shows_the_answer_and_links_to_the_full_view

LINKS = [
    "/?jokers=2&games=3000&log=true",
    "/parity?cards_down=3&games=500&seed=7",
    "/real_cards?ranks=6&games=900&observed=12+8+31+20+6+44+18+9+26+14",
    "/win_rates?games=500&question=deal",
    "/compare?games=500&vary=players&plot=mean",
    "/house_rules?ranks=5&games=100&minutes=2",
    "/replay?players=4&games=100&game=3",
    "/published?games=200",
]
# All the words, and the data of all that scripts draw.
CONTENT = """() => {
  const page = document.querySelector("[data-page]").cloneNode(true);
  const scenes = [...page.querySelectorAll("[data-scene]")];
  for (const scene of scenes) scene.remove();
  return [page.textContent, ...scenes.map((scene) => scene.dataset.props)];
}"""
BACK_TO = """url => {
  History.prototype.pushState.call(history, {}, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


@pytest.fixture(scope="module")
def server():
    with serve_site() as files:
        yield files


def in_pyodide(function, addresses, folder):
    """The function's value for each address, with the packages that the site serves."""
    for packages in (*SITE.rglob("libraries.zip"), *SITE.rglob("warsim.zip")):
        shutil.unpack_archive(packages, folder)
    shutil.copytree(ROOT / "tests", folder / "tests", ignore=shutil.ignore_patterns("*.pyc"))
    (script := folder / "asked.py").write_text(
        f"import json, pathlib, {function.__module__} as engines\n"
        f"said = list(map(engines.{function.__name__}, {addresses!r}))\n"
        "pathlib.Path('said.json').write_text(json.dumps(said))"
    )
    run_in_pyodide(script, folder)
    return json.loads((folder / "said.json").read_text())


def test_the_built_kernel_plays_the_native_ones_games_within_its_guards(tmp_path):
    addresses = [f"?games=2000&{query}" for query, *_ in GOLDEN]

    @settings(max_examples=150)
    @given(scenarios(players=ANY_PLAYERS), seeds)
    def collect(scenario, seed):
        addresses.append(Link(scenario, 30, seed).url("http://localhost"))

    collect()
    played = in_pyodide(games_of, addresses, tmp_path)
    assert played == [[games_of(address)[0], True] for address in addresses]


def test_pages_and_files_are_the_same_with_a_browsers_32_bit_numbers(tmp_path):
    large = ["ranks=32&suits=16&games=200", "players=3&pickup=a-first&max_rounds=10M&games=50"]
    queries = [f"/{page}?{query}" for page in ("", "real_cards", "replay") for query in large]
    addresses = [*LINKS, *queries, "/?log=true&view=at-least&suits=1&games=200000"]
    for address, said in zip(addresses, in_pyodide(page_of, addresses, tmp_path), strict=True):
        assert said == page_of(address), address


def test_every_page_has_the_same_content_on_both_hosts(browser, open_view, server):
    with serve() as dashboard:
        tabs = {server: open_view(LINKS[-1]), dashboard: visit(browser, dashboard.url + LINKS[-1])}
        for address in LINKS:
            for host, page in tabs.items():
                page.evaluate(BACK_TO, host.url + address)
            on_site, on_dashboard = (settled(page).evaluate(CONTENT) for page in tabs.values())
            assert on_site == on_dashboard
            assert sheet(address).headline.replace("**", "") in on_site[0]


def test_a_page_without_settings_shows_at_once_and_keeps_moves_made_meanwhile(browser, server):
    page, waiting = visit(browser, "about:blank", wait=False), []
    page.context.route("**/warsim.zip", lambda route: waiting.append(route))
    page.goto(f"{server.url}/")
    expect_a_working_page(page)
    expect(page.locator("h2")).to_contain_text(sheet("/").headline)
    slider(page, "jokers").press("ArrowRight")
    page.get_by_role("link", name="Replay").click()
    expect(page.locator("#starting")).to_be_visible()
    while not waiting:
        page.wait_for_timeout(20)
    waiting[0].continue_()
    expect_view(page, server, "/replay?jokers=1")


def test_a_link_with_settings_shows_no_other_numbers_and_lost_parts_are_fetched_again(
    browser, server
):
    page, count = visit(browser, "about:blank", wait=False), itertools.count()
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.context.route("**/*.wasm", lambda r: r.abort() if next(count) < 3 else r.continue_())
    page.goto(f"{server.url}/win_rates?ranks=5&games=100")
    expect(page.get_by_text("did not arrive")).to_be_visible()
    expect(page.get_by_text("♠ warsim")).to_be_visible()
    assert not re.search(r"\d", page.locator("body").inner_text())
    expect_view(page, server, "/win_rates?ranks=5&games=100")
    expect(page.get_by_text("did not arrive")).to_be_hidden()
    assert [url for url in asked if not url.startswith(server.url)] == []

    rows = download(page, "One row per game").path().read_text()
    assert rows == sheet("/win_rates?ranks=5&games=100").file("games.csv")


def test_a_browser_without_webassembly_is_told_so(browser, server):
    page = visit(browser, f"{server.url}/?ranks=5", wait=False, script="delete self.WebAssembly")
    expect(page.get_by_text("This browser cannot run warsim")).to_be_visible()


def test_a_failing_worker_is_told_and_the_link_is_kept(browser, server):
    page = visit(browser, "about:blank", wait=False)
    page.context.route("**/worker.js", lambda route: route.fulfill(status=500), times=2)
    page.goto(f"{server.url}/?ranks=5&games=100")
    expect(page.get_by_text("Your link is kept")).to_be_visible()
    expect_view(page, server, "/?ranks=5&games=100")


def test_a_stray_path_opens_its_page_which_can_be_saved(open_view, open_offline, server, tmp_path):
    page = open_view("/old/Win-Rates?ranks=5&games=100")
    expect(page.locator("h2")).to_contain_text(sheet("/win_rates?ranks=5&games=100").headline)
    assert share_link(page) == f"{server.url}/win_rates?ranks=5&games=100"
    download(page, "Save this page").save_as(path := tmp_path / "page.html")
    saved = open_offline(path)
    assert saved.locator("h2").inner_text() == page.locator("h2").inner_text()
    assert (saved.evaluate("typeof Plotly"), saved.faults) == ("object", [])


def test_heavy_work_pauses_where_the_dashboards_does_and_a_move_takes_over(open_view, server):
    page = open_view(f"/?{HEAVY}")
    *_, native = Exchange(Tab(Cache()), Visit(open_url(f"/?{HEAVY}")[0]), [], "").answers()
    games = re.search("Showing the first [\\d,]+", native["slots"]["page"])[0]
    expect(page.locator(".paused")).to_contain_text(games)
    page.get_by_role("button", name="Play the rest").click()
    expect(page.locator(".progress")).to_be_visible()
    slider(page, "games").press("Home")
    expect(page.locator("h2")).to_contain_text("This game lasts")
    expect_slider(page, "games", 1)


def test_a_move_takes_over_from_a_game_of_minutes(open_view, server):
    page = open_view(f"/?{ENDLESS_WARS}&max_rounds=10000000")
    page.get_by_role("button", name="Play on").click()
    expect(page.get_by_text("Playing very long games")).to_be_visible()
    preset(page, "Fair")
    expect_view(page, server, "/")


def test_a_slider_that_is_dragged_away_and_back_is_let_go(open_view, server):
    page = open_view("/?jokers=1&games=100")
    preset(page, "Fair")
    expect_view(page, server, "/?games=100")
    rail = slider(page, "jokers").bounding_box()
    page.mouse.move(rail["x"] + 5, y := rail["y"] + rail["height"] / 2)
    page.mouse.down()
    for x in (150, 5):
        page.mouse.move(rail["x"] + x, y)
    page.mouse.up()
    settled(page).go_back()
    expect_slider(page, "jokers", 1)


@pytest.mark.parametrize(
    "context", [{}, {"color_scheme": "dark", **PHONE}], ids=["laptop", "phone"]
)
def test_axe_finds_nothing(open_view, context):
    page = open_view("/", reduced_motion="reduce", **context)
    if context:
        page.get_by_role("button", name="Change the rules").tap()
    expect(slider(page, "ranks")).to_be_in_viewport()
    assert test_accessibility.findings(page) == set()


def test_it_is_small_carries_its_licences_and_names_its_files_by_their_content():
    files = {path.relative_to(SITE): path for path in SITE.rglob("*") if path.is_file()}
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files.values()) < 12_000_000
    plain = {path.name for path in files if not re.match(r"assets/\w+-[0-9a-f]{10}/", str(path))}
    assert plain == {"index.html", "404.html", "licences.txt", "preview.png"}
    names = re.findall(r"^===== (\w+)", (SITE / "licences.txt").read_text("utf-8"), re.MULTILINE)
    bundled = {"numpy", "markupsafe", "cachetools", "segno", "plotly", "pyodide", "python"}
    assert set(map(str.lower, names)) == bundled | {"fraunces"}

"""The static site, under a prefix: the dashboard's games, content and behaviour with no server."""

import gzip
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
    test_replay_table,
    test_sharing,
)
from tests.browser.both_engines import games_of, page_of
from tests.browser.checks import (
    HEAVY,
    PHONE,
    expect_slider,
    expect_view,
    preset,
)
from tests.browser.harness import download, settled, share_link, slider, visit
from tests.engine.test_golden import GOLDEN
from tests.pages.reading import sheet
from tests.serving import ROOT, SITE, serve, serve_site
from tests.strategies import ANY_PLAYERS, ENDLESS_WARS, scenarios, seeds
from warsim._engine.game.settings import Choice
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._input.repair import open_url
from warsim._live.exchange import Exchange
from warsim._live.tab import Tab
from warsim._live.visit import Visit
from warsim._work.cache import Cache
from website.tools import LIBRARIES, run_in_pyodide

# These hold for any host.
open_offline = test_sharing.open_offline
test_a_preset_undoes_a_slider = test_moves.test_a_preset_undoes_the_slider_moved_just_before_it
test_a_slider_just_after_back = (
    test_moves.test_a_slider_moved_just_after_back_counts_and_so_does_back
)
test_the_deck_editor = test_moves.test_the_deck_editor_and_the_typed_deck_are_one_setting
test_reload_and_back = test_controls.test_settings_survive_pages_reload_back_and_forward
test_a_pasted_table = test_real_cards.test_a_table_is_shown_and_changed_before_it_counts
test_pooled_links = test_real_cards.test_pupils_links_are_pooled_and_the_proposal_can_be_changed
test_take_back = test_real_cards.test_take_back_removes_what_it_names
test_another_game = test_replay_table.test_choosing_a_game_brings_the_table_into_view
test_next_war = test_replay_table.test_four_players_can_skip_to_a_war_which_shows_who_fights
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


def unpack(name, folder):
    """Write one of the site's zips of Python into the folder, and return its path."""
    (asset,) = SITE.glob(f"assets/{name}-*")
    (path := folder / f"{name}.zip").write_bytes(gzip.decompress(asset.read_bytes()))
    return path


def in_pyodide(function, addresses, folder):
    """The function's value for each address, with the packages that the site serves."""
    for name in ("libraries", "warsim"):
        shutil.unpack_archive(unpack(name, folder), folder)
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
    addresses += ["/?curve=true&bin=1&ranks=9&games=500", "/compare?unit=averages&games=200"]
    for address, said in zip(addresses, in_pyodide(page_of, addresses, tmp_path), strict=True):
        assert said == page_of(address), address


def test_no_view_move_or_download_needs_a_module_that_was_left_out(tmp_path):
    views = [
        f"/{name}?games=30&ranks=6&{setting.name}={option}"
        for name, page in PAGES.items()
        for setting in page.view.values()
        if isinstance(setting.kind, Choice)
        for option in setting.kind.options
    ]
    odd_games = ["players=3", "pickup=a-first&max_rounds=50", "a_hand=A+K&b_hand=2+3", "ranks=ä"]
    views += [f"/{name}?games=30&{query}" for name in PAGES for query in odd_games]
    moves = [
        {"control": "deck", "to": "\uff12–10×4, \uff21♠ туз 🃏"},
        {"control": "a_hand", "to": "ace of spades, nonsense"},
        {"observed": {"add": 'Name;Rounds\n"Zoë";12\nЮля;1 200\n2026-01-05;1:30'}},
        {"observed": {"add": "<b>12</b>&nbsp;rounds"}},
        {"pins": {"name": "Bábi"}},
        {"paste": "https://bücher.example/paritty?cards-down=\uff13"},
        {"qr": True},
    ]
    (tmp_path / "asked.json").write_text(json.dumps([LINKS, views, moves]))
    for name in ("libraries", "warsim"):
        shutil.unpack_archive(unpack(name, tmp_path), tmp_path)
    run_in_pyodide(ROOT / "tests/browser/use_the_site.py", tmp_path, unpack("stdlib", tmp_path))
    assert (tmp_path / "errors.log").read_text() == ""


def test_every_page_has_the_same_content_on_both_hosts(browser, open_view, server):
    with serve() as dashboard:
        tabs = {server: open_view(LINKS[-1]), dashboard: visit(browser, dashboard.url + LINKS[-1])}
        for address in LINKS:
            for host, page in tabs.items():
                page.evaluate(BACK_TO, host.url_of(address))
            on_site, on_dashboard = (settled(page).evaluate(CONTENT) for page in tabs.values())
            assert on_site == on_dashboard
            assert sheet(address).headline.replace("**", "") in on_site[0]


def test_a_file_is_that_of_the_dashboard_and_no_other_host_is_asked(browser, server):
    page, asked = visit(browser, "about:blank", wait=False), []
    page.context.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
    page.goto(server.url_of(address := "/win_rates?ranks=5&games=100"))
    rows = download(settled(page), "One row per game").path().read_text()
    assert rows == sheet(address).file("games.csv")
    assert [url for url in asked if not url.startswith(f"http://localhost:{server.port}/")] == []


def test_with_the_network_off_a_page_is_saved_and_moves_go_on(browser, server):
    page = visit(browser, server.url_of("/?games=100"))
    expect(page.locator(".js-plotly-plot")).to_be_visible()
    page.context.set_offline(True)
    share_link(page)
    assert "plotly.js" in download(page, "Save this page").path().read_text("utf-8")
    page.keyboard.press("Escape")
    slider(page, "jokers").press("ArrowRight")
    expect_view(page, server, "/?jokers=1&games=100")


def test_a_move_does_not_wait_for_a_file_of_heavy_games(open_view, server):
    page, files = open_view("/?games=100", lag=300), []
    page.on("download", lambda file: files.append(file))
    slider(page, "games").press("End")
    page.get_by_role("button", name="Download").click()
    page.locator("[data-download$='.json']").click()
    page.keyboard.press("Escape")
    slider(page, "games").press("Home")
    expect(page.locator("h2")).to_contain_text("This game lasts")
    assert files == []
    expect(page.locator("html")).to_have_class(re.compile("asking"))


def test_a_stray_path_opens_its_page_which_can_be_saved(open_view, open_offline, server, tmp_path):
    page = open_view("/old/Win-Rates?ranks=5&games=100")
    expect(page.locator("h2")).to_contain_text(sheet("/win_rates?ranks=5&games=100").headline)
    assert share_link(page) == f"{server.url}/win_rates/?ranks=5&games=100"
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
    page.evaluate(  # a busy browser may run its timers only after the next input
        "() => { const t = setTimeout; self.setTimeout = (f, ms, ...a) => t(f, ms + 500, ...a); }"
    )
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


def test_a_first_visit_is_at_most_9_mb_and_files_are_named_by_their_content():
    answers = {*SITE.glob("assets/answer-*")}
    needed = [*({*SITE.glob("assets/*")} - answers), SITE / "index.html"]
    largest_answer = max(path.stat().st_size for path in answers)
    assert sum(path.stat().st_size for path in needed) + largest_answer <= 9_000_000
    files = [path for path in SITE.rglob("*") if path.is_file()]
    plain = {path.name for path in files if not re.fullmatch(r"\w+-[0-9a-f]{10}\.bin", path.name)}
    assert plain == {"index.html", "404.html", "licences.txt", "preview.png"}


def test_it_carries_the_licences_of_all_that_it_ships():
    text = (SITE / "licences.txt").read_text("utf-8")
    names = {name.lower() for name in re.findall(r"^===== (\w+)", text, re.MULTILINE)}
    assert names >= {*LIBRARIES, "plotly", "pyodide", "python", "fraunces"}
    assert names >= {"emscripten", "musl", "expat", "libmpdec", "libffi", "zstd", "hacl"}
    assert re.search(r"numpy [\d.]+: LICENSE.txt =====\s+Copyright .* NumPy Developers", text)

"""The whole script, through Streamlit's AppTest. `tests/pages` has what the pages say."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from streamlit.testing.v1 import AppTest

from tests.pages.reading import sheet
from tests.serving import ROOT
from tests.strategies import ANY_PLAYERS, scenarios
from warsim._engine.game.scenario import Scenario
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._live.sidebar import slider_values
from warsim._live.visit import Visit


def open_page(page, params):
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120).switch_page(f"pages/{page}.py")
    app.query_params.update(params)
    return ran(app)


def ran(app_or_widget):
    app = app_or_widget.run()
    assert not app.exception
    return app


def answer(app):
    last = app.main.get("bidi_component")[-1].proto
    return json.loads(last.bytes)["answer"]


def headline(app):
    return unescape(
        re.search("<h2[^>]*>(?:<span>.*?</span>)?(.*?)</h2>", answer(app)["slots"]["page"])[1]
    )


@pytest.mark.parametrize("page", PAGES)
def test_each_route_opens_its_page(page):
    link = Link(Scenario(jokers=2), 20, page=page)
    app = open_page(page, link.params())
    assert answer(app)["address"] == link.url("")
    assert app.select_slider(key="jokers").value == 2


@settings(max_examples=20)
@given(scenario=scenarios(players=ANY_PLAYERS))
def test_the_sliders_take_any_link(scenario):
    link = Link(scenario, 1)
    sliders = open_page("length", link.params()).select_slider
    assert {slider.key: slider.value for slider in sliders} == slider_values(Visit(link))


def test_a_link_may_hold_any_seed_and_number_of_games():
    query = f"games=1234&seed={2**52}&ranks=17"
    app = open_page("length", dict(parse_qsl(query)))
    assert headline(app) == sheet(f"/?{query}").headline
    assert [app.select_slider(key=name).value for name in ("games", "seed")] == [1234, 2**52]


def test_a_client_without_scripts_can_move_the_sliders():
    app = open_page("length", {"games": "500"})
    for name, value in {"jokers": 2, "ranks": 9}.items():
        app = ran(app.select_slider(key=name).set_value(value))
    assert headline(app) == sheet("/?ranks=9&jokers=2&games=500").headline
    assert set(app.query_params) == {"ranks", "jokers", "games"}

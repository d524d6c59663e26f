"""The whole script, through Streamlit's AppTest. `tests/content` has what the pages say."""

import re
from html import unescape
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from streamlit.testing.v1 import AppTest

from tests.content.reading import sheet, views
from tests.serving import ROOT
from tests.strategies import scenarios
from warsim._dashboard import navigation
from warsim._input.links import Link
from warsim._input.pages import PAGES


def open_page(page, params):
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120).switch_page(f"pages/{page}.py")
    app.query_params.update(params)
    for drawer in ("Any deck", "Give a player cards", "Other rules", "Typed hands"):
        app.session_state[drawer] = True
    return ran(app)


def ran(app_or_widget):
    app = app_or_widget.run()
    assert not app.exception
    return app


def html_of(app):
    return "".join(element.proto.body for element in app.get("html"))


def headline(app):
    return unescape(re.search("<h2>(.*?)</h2>", html_of(app))[1])


@pytest.mark.parametrize("page", PAGES)
@settings(max_examples=4)
@given(data=st.data(), scenario=scenarios())
def test_the_controls_take_any_link_and_each_section_has_a_slot(page, data, scenario):
    link = Link(scenario, 20, page=page, view=data.draw(views(page)))
    app = open_page(page, link.params())
    assert app.session_state["session"].visit.link().url("") == link.url("")
    slots, parts = (
        set(re.findall(f'data-{kind}="({page}/.*?)"', html_of(app))) for kind in ("slot", "part")
    )
    assert slots == parts != set()
    assert app.selectbox(key="pickup").value == scenario.pickup


def test_a_link_may_hold_any_seed_and_number_of_games():
    query = f"games=1234&seed={2**52}&ranks=17"
    app = open_page("length", dict(parse_qsl(query)))
    assert headline(app) == sheet(f"/?{query}").headline
    assert [app.select_slider(key=name).value for name in ("games", "seed")] == [1234, 2**52]


@pytest.mark.parametrize("has_flag", [True, False])
def test_a_move_reaches_the_address_and_the_page_even_without_streamlits_history_flag(
    monkeypatch, has_flag
):
    if not has_flag:
        monkeypatch.setattr(navigation, "get_script_run_ctx", object)
    app = open_page("length", {"games": "500"})
    for name, value in {"jokers": 2, "ranks": 9}.items():
        app = ran(app.select_slider(key=name).set_value(value))
    assert headline(app) == sheet("/?ranks=9&jokers=2&games=500").headline
    assert set(app.query_params) == {"ranks", "jokers", "games"}


def test_without_that_flag_an_address_that_the_dashboard_did_not_write_is_opened(monkeypatch):
    monkeypatch.setattr(navigation, "get_script_run_ctx", object)
    app = open_page("length", {"games": "500"})
    app.query_params["jokers"] = "1"
    assert ran(app).select_slider(key="jokers").value == 1

"""A request in, answers out: with no Streamlit, and no thread but the caller's."""

import json
import re
import subprocess
import sys
from base64 import b64decode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, sheet, views
from tests.serving import ROOT
from tests.strategies import ANY_PLAYERS, scenarios
from warsim import Scenario
from warsim._engine.running import first_start
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._live import exchange, moves
from warsim._live.exchange import Exchange
from warsim._live.tab import Tab
from warsim._live.visit import Visit
from warsim._work.cache import Cache

WITHOUT_THREADS = """
import sys, threading
threading.Thread.start = lambda _: sys.exit("A thread was started.")
from warsim._input.pages import PAGES
from warsim._live.exchange import Exchange, Tab, Visit
from warsim._work.cache import Cache
for page in PAGES:
    moves = [{"number": 1, "page": page, "set": {"games": 3000}}]
    *_, last = Exchange(Tab(Cache()), Visit(), moves, "").answers()
    assert "<h2" in last["slots"]["page"], page
print("streamlit" in sys.modules)
"""


def answers(link, *made, tab=None):
    numbered = [{"number": number, **move} for number, move in enumerate(made, 1)]
    sent = Exchange(tab or Tab(Cache()), Visit(link), numbered, "http://localhost/").answers()
    return json.loads(json.dumps(list(sent)))


def test_every_page_is_answered_without_streamlit_and_without_threads():
    said = subprocess.check_output([sys.executable, "-c", WITHOUT_THREADS], cwd=ROOT, text=True)
    assert said.strip() == "False"


@pytest.mark.parametrize("page", PAGES)
@settings(max_examples=4)
@given(data=st.data(), scenario=scenarios(players=ANY_PLAYERS))
def test_the_controls_take_any_link_and_each_section_has_a_place(page, data, scenario):
    link = Link(scenario, 20, page=page, view=data.draw(views(page)))
    *_, shown = answers(link)
    assert shown["address"] == link.url("")
    places = set(re.findall('data-section="(.*?)"', shown["slots"]["page"]))
    assert places >= set(Sheet(link).sections) != set()
    assert exchange.PAGE_FAILED not in shown["slots"]["page"]
    assert f'value="{scenario.pickup}" selected' in shown["slots"]["drawers"]


def test_answers_follow_the_games_and_a_download_gives_the_stage_that_it_names(monkeypatch):
    monkeypatch.setattr(exchange, "FIRST_ANSWER_SECONDS", 0)
    link, tab = Link(Scenario(), 20_000), Tab(Cache())
    first, *_, last = (answer["slots"]["page"] for answer in answers(link, tab=tab))
    assert ("data-settled" in first, "data-settled" in last) == (False, True)
    assert sheet("/?games=20000").headline in last

    games = re.search("Showing the first (.*?) of", first)[1].replace(",", "")
    move = {"download": "lengths.csv", "stage": re.search('data-stage="(.*?)"', first)[1]}
    reply = answers(link, move, tab=tab)[-1]["replies"]["1"]
    assert reply["name"] == "warsim-lengths.csv"
    text = b64decode(reply["url"].partition(",")[2]).decode()
    assert text == sheet(f"/?games={games}").file("lengths.csv")


@pytest.mark.parametrize(
    ("address", "missing", "said"),
    [
        ("/?games=10", False, "two players"),
        ("/?players=3&games=10", True, "three or more players"),
        ("/compare?games=10&vary=players", True, "three or more players"),
    ],
)
def test_a_missing_kernel_is_told_in_the_pages_frame(monkeypatch, address, missing, said):
    monkeypatch.setattr(first_start, "is_compiled", lambda is_crowd: is_crowd != missing)
    first, *_, last = (answer["slots"] for answer in answers(sheet(address).link))
    for words in ("♠ warsim", f"games of {said}", "happens only once"):
        assert words in first["page"]
    assert (first["drawers"], "compiling" in last["page"]) == (last["drawers"], False)


def test_a_page_that_fails_still_answers_and_keeps_its_controls(monkeypatch):
    monkeypatch.setattr(exchange, "page_content", lambda *_: 1 / 0)
    page = answers(Link(Scenario(), 17))[-1]["slots"]["page"]
    assert exchange.PAGE_FAILED in page
    assert 'data-setting="log"' in page


def test_a_file_is_made_once_however_often_it_is_asked_for(monkeypatch):
    made = []
    monkeypatch.setattr(moves, "page_file", lambda *_: made.append(1) or "the page")
    link, tab = Link(Scenario(), 10), Tab(Cache())
    move = {"download": "page.html", "stage": ""}
    first, again = (answers(link, move, tab=tab)[-1]["replies"] for _ in range(2))
    assert (first, first["1"]["name"], made) == (again, "warsim-length.html", [1])


def test_a_slider_is_told_what_the_page_made_of_its_move():
    link = Link(Scenario(ranks=3, suits=2), 10)
    assert answers(link, {"set": {"players": 8}})[-1]["sliders"]["players"]["value"] == 6

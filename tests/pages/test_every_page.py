"""What must hold on every page, whatever the settings."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, sheet, views
from tests.strategies import ANY_PLAYERS, scenarios
from warsim import Scenario
from warsim._engine.game.settings import LIMIT_RULES, PICKUPS, SETTINGS, SHORT_RULES
from warsim._html.render import Renderer
from warsim._input.links import Link
from warsim._input.pages import PAGES
from warsim._pages.catalogue import embedded, page_layout, page_needs
from warsim._pages.common.blocks import Chart, Columns, Downloads, File, Fold, Picture, Scene, Table

CODE_WORDS = [
    word for word in (*PICKUPS, *SHORT_RULES, *LIMIT_RULES, *SETTINGS) if {"-", "_"} & set(word)
]
EXTREMES = [
    Scenario(ranks=2, suits=1),
    Scenario(ranks=2, suits=2),
    Scenario(ranks=63, suits=8, jokers=8, a_cards=511, cards_down=10, max_rounds=5000),
    Scenario(ranks=100, suits=1, jokers=1),
    Scenario(max_rounds=1),
    Scenario(max_rounds=1, at_limit="most-cards"),
    Scenario(deck="2x30 9 jokerx3", cards_down="rank"),
    Scenario(a_hand="joker", b_hand="joker", low_beats_high=True),
    Scenario(a_hand="5 3", b_hand="2 4", pickup="a-first"),
    Scenario(players=8, ranks=2),
    Scenario(players=3, max_rounds=1, at_limit="most-cards"),
    Scenario(players=5, war_players="all", short="match", pickup="a-first", max_rounds=2000),
    Scenario(hands="9 / 9 / 9"),
]
OF_THE_SCENARIO = [page for page in PAGES if page != "published"]
ANY_TABLE = scenarios(players=ANY_PLAYERS)
# What can only be said of two players.
OF_TWO = re.compile(
    r"\b(both (?:players|turn|lay|hands)|two players, called|the other player|the loser\b|then B's|"
    r"higher card|(?:more|fewer) cards (?:left )?(?:wins|loses\.)|shorter hand|gambler's ruin|"
    r"B (?:gets|with) the (?:rest|other)|A or B|A against B)",
    re.IGNORECASE,
)


def assert_reads_well(link):
    page = Sheet(link)
    assert page.headline.endswith((".", "”"))
    assert not re.findall(
        r"\b(nan|inf|None\.|(?<!\d\.)1 (?:rounds|games|cards)|first 1 )\b",
        page.text.replace(",", "_"),
    )
    assert [word for word in CODE_WORDS if f" {word}" in page.text] == []
    # A page may also play, and name, games of two beside the visitor's own.
    if link.scenario.players > 2 and all(rules.players > 2 for rules in page.results.runs):
        assert OF_TWO.findall(page.text) == []
    assert "How it is played" in [fold.label for fold in page.all(Fold)]
    html = Renderer(link, link.games, live=True).blocks(page.blocks)
    assert [mark for mark in ("**", "&lt;b&gt;") if mark in html] == []
    assert embedded(page.sections)["answer"][0].text == page.headline
    assert [chart.title for chart in page.all(Chart) if not chart.summary] == []
    for file in page.all(File):
        assert isinstance(file.write(), str)


@pytest.mark.parametrize("games", [1, 2, 40, 300])
def test_published_figures_read_well_and_ignore_the_scenario(games):
    links = [Link(scenario, games, page="published") for scenario in (Scenario(), EXTREMES[-1])]
    assert_reads_well(links[-1])
    assert page_needs(links[0]) == page_needs(links[-1])


@pytest.mark.parametrize("page", OF_THE_SCENARIO)
@settings(max_examples=35)
@given(data=st.data(), scenario=ANY_TABLE, games=st.sampled_from([1, 2, 40, 300]))
def test_any_scenario_reads_well(page, data, scenario, games):
    assert_reads_well(Link(scenario, games, page=page, view=data.draw(views(page))))


@pytest.mark.parametrize("page", OF_THE_SCENARIO)
@pytest.mark.parametrize("scenario", EXTREMES, ids=repr)
def test_extreme_scenarios_read_well(page, scenario):
    assert_reads_well(Link(scenario, games=60, page=page))


@pytest.mark.parametrize("page", PAGES)
def test_a_frame_gets_the_answer_and_one_picture(page):
    whole = sheet(f"/{page}?games=500")
    frame = embedded(whole.sections)
    (picture,) = frame["picture"]
    assert frame["answer"][0].text == whole.headline
    assert isinstance(picture, Chart | Scene | Table | Columns)


@pytest.mark.parametrize("page", PAGES)
def test_a_file_that_is_not_plain_ascii_is_marked_for_excel(page):
    for file in sheet(f"/{page}?games=500").all(File):
        text = file.write()
        assert text.isascii() or text.startswith("\ufeff")


def test_how_it_is_played_follows_the_rules():
    standard, drunkard = sheet("/?games=10").text, sheet("/?preset=drunkard&games=10").text
    assert "called A and B, each get 26 cards" in standard
    assert "1 + 1 + 1 = 3 cards" in standard
    assert "1 + 3 + 1 = 5 cards" in sheet("/?cards_down=3&games=10").text
    assert "the 6, beats the ace" in drunkard
    assert "never a tie" in sheet("/?suits=1&games=10").text


@pytest.mark.parametrize("page", PAGES)
def test_every_page_has_one_shape_and_one_menu_for_all_that_it_can_save(page):
    whole = sheet(f"/{page}?games=500")
    order = [part for part in page_layout(whole.link) if part in ("answer", "picture", "about")]
    assert order == ["answer", "picture", "about"]
    (menu,) = whole.all(Downloads)
    assert list(menu.files) == whole.all(File)
    assert set(menu.pictures) == {each.name for each in whole.all(Picture) if each.name}
    assert [fold.label for fold in whole.all(Fold)].count("How it is played") == 1
    assert whole.answer.count("the card game War") + whole.answer.count("The card game War") == 1

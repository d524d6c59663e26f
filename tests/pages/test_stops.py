"""The slider under a page's picture: each stop is the first screen of that stop's own link."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, sheet, words_in
from tests.strategies import ANY_PLAYERS, scenarios
from warsim import replay
from warsim._engine.game.scenario import rules_of
from warsim._input.links import Link
from warsim._input.pages import PAGES, option_labels
from warsim._input.repair import open_url
from warsim._pages.catalogue import embedded, page_needs
from warsim._pages.common.blocks import Chart, Lesson, Note, StopSlider, Tile, find

SLIDERS = list(option_labels(PAGES["parity"].view["slider"]))


def stops(address):
    (slider,) = sheet(address).all(StopSlider)
    return {stop.label: stop for stop in slider.stops}


@pytest.mark.parametrize("page", ["", "parity"])
@pytest.mark.parametrize("slider", SLIDERS)
def test_a_stop_shows_what_its_own_link_shows(page, slider):
    for stop in stops(f"/{page}?slider={slider}&games=300").values():
        alone = sheet(stop.link.url("").replace(f"slider={slider}", "seed=0"))
        assert getattr(stop.link.scenario, slider) == stop.value
        assert words_in(stop.sections) == words_in([alone.sections[name] for name in stop.sections])
        drawn, expected = next(find(Chart, stop.sections["picture"])), alone.all(Chart)[0]
        assert repr(drawn.plot) == repr(expected.plot)


@pytest.mark.parametrize(
    ("query", "labels", "own"),
    [
        ("", "0,1,2,3,4", "1"),
        ("cards_down=10", "0,1,2,3,4,10", "10"),
        ("cards_down=rank", "0,1,2,3,4,by rank", "by rank"),
        ("slider=jokers", "0,1,2,3,4", "0"),
        ("slider=a_cards", "13,25,26,27,39", "26"),
        ("slider=a-cards&a_cards=4", "4,13,25,26,27,39", "4"),
        ("slider=a_aces", "any,0,1,2,3,4", "any"),
        ("slider=ranks&ranks=7", "4,6,7,9,13,16", "7"),
        ("slider=suits", "1,2,3,4,6", "4"),
        ("slider=players&players=8", "2,3,4,5,6,8", "8"),
    ],
)
def test_the_stops_include_the_links_own_value(query, labels, own):
    (slider,) = sheet(f"/parity?games=10&{query}").all(StopSlider)
    assert [stop.label for stop in slider.stops] == labels.split(",")
    assert slider.stops[slider.own].label == own


@settings(max_examples=40)
@given(scenarios(players=ANY_PLAYERS), st.sampled_from(SLIDERS))
def test_any_game_has_a_slider_at_its_own_stop_or_a_note(scenario, slider):
    page = Sheet(Link(scenario, games=20, view={"slider": slider}))
    (block,) = page.sections["slider"]
    if isinstance(block, Note):
        assert scenario.deck or rules_of(scenario).deal.exact
    else:
        own = block.stops[block.own]
        assert (own.link, own.sections["answer"]) == (page.link, page.sections["answer"])


def test_the_stops_count_against_the_pages_budget_and_cost_parity_nothing_more():
    def runs(address):
        return len(page_needs(open_url(f"http://localhost{address}")[0]).rules)

    assert (runs("/?slider=jokers"), runs("/")) == (5, 1)
    assert runs("/parity") == 5 + 3  # 0 to 4 cards down, and the lesson's three other experiments


def test_a_stop_that_cannot_be_dealt_says_why():
    stop = stops("/?slider=ranks&a_cards=30&games=10")["4"]
    assert words_in(stop.sections).splitlines() == [
        "These cards cannot be dealt.",
        "A's cards: a deck of 16 cards allows 1 to 15.",
    ]


@pytest.mark.parametrize("down", range(5))
def test_a_stop_names_the_cards_that_a_war_really_moves(down):
    stop = stops("/parity?games=10")[str(down)]
    war = next(each for each in replay(stop.link.scenario) if each.wars == 1)
    moved = len(war.laid[0])
    assert f"moves **{moved}, an {'odd' if moved % 2 else 'even'} number.**" in stop.meaning


@pytest.mark.parametrize(
    ("query", "label", "meaning"),
    [
        ("suits=1", "2", "No two cards are equal, so there is never a tie, and this changes"),
        ("players=4", "3", "A tie starts a war, which moves 5 cards from each player who loses"),
        ("slider=jokers", "2", "Each player starts with 27 cards, an odd number."),
        ("slider=jokers", "1", "starts with 27 cards, an odd number, and player B with 26 cards"),
        ("slider=a_aces", "0", "Player A gets none of the aces. The deck has 4."),
        ("slider=players", "4", "The 4 players start with 13 cards each."),
    ],
)
def test_a_line_says_what_each_stop_means(query, label, meaning):
    assert meaning in words_in(stops(f"/parity?games=10&{query}")[label].meaning)


def test_at_every_stop_each_label_stands_on_its_own_bars_and_gives_their_share():
    for stop in stops("/parity").values():
        plot = next(find(Chart, stop.sections["picture"])).plot
        lengths = sheet("/parity").results[stop.link.scenario].played_out
        shares = (1 - lengths.odd / lengths.games, lengths.odd / lengths.games)
        labels = plot["layout"]["annotations"]
        for label, bars, share in zip(labels, plot["data"], shares, strict=True):
            assert (label["x"], label["y"]) in zip(bars["x"], bars["y"], strict=True)
            assert label["text"] == f"<b>{bars['name']}: {share:.0%}</b>"
        assert plot["data"][1]["x"][0] < plot["data"][0]["x"][0]  # so bars keep their places


def test_paritys_first_screen_has_no_tiles():
    sections = sheet("/parity?games=10").sections
    assert list(sections)[:4] == ["answer", "picture", "slider", "start"]
    assert [name for name, blocks in sections.items() if any(find(Tile, blocks))] == ["details"]


@pytest.mark.parametrize("query", ["", "slider=cards_down"])
def test_an_embed_keeps_the_sentence_on_odd_and_even(query):
    frame = embedded(sheet(f"/?games=2000&{query}").sections)
    assert "of games take an even number of rounds" in words_in(frame["answer"])


@pytest.mark.parametrize(("query", "steps"), [("", []), ("step=6", [6]), ("route=short", [2])])
def test_an_embed_holds_the_lesson_only_if_its_link_asks_for_it(query, steps):
    frame = embedded(sheet(f"/parity?games=10&{query}").sections)
    assert [lesson.step for lesson in find(Lesson, frame["lesson"])] == steps

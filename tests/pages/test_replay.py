import re
from itertools import pairwise
from operator import add

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, sheet
from tests.strategies import ANY_PLAYERS, scenarios
from warsim import PRESETS, Scenario, replay, simulate
from warsim._input.links import Link
from warsim._pages.common.blocks import Chart, Go, Scene


def player(page):
    return page.all(Scene)[0].props


def button(page, label):
    return next(go for go in page.all(Go) if go.label.startswith(label))


@settings(max_examples=40)
@given(scenarios(players=ANY_PLAYERS), st.integers(0, 50), st.integers(1, 3000))
def test_the_player_holds_the_plain_games_rounds(scenario, number, asked):
    page = Sheet(Link(scenario, 1, page="replay", view={"game": number, "round": asked}))
    rounds, props = list(replay(scenario, game=number)), player(page)
    assert (
        props["first"]
        <= props["round"]
        == min(asked, len(rounds))
        < props["first"] + len(props["rounds"])
    )
    names = props["names"]
    for shown, turn in zip(props["rounds"], rounds[props["first"] - 1 :], strict=False):
        seats = shown["seats"]
        held = [f"{seat.get('hand', '')} {seat.get('pile', '')}".split() for seat in seats]
        assert tuple(map(len, held)) == turn.cards
        on_table = [len(seat.get("laid", ())) for seat in seats]
        assert on_table == [*map(len, map(add, turn.laid, turn.handed_over))]
        winners = [name.lower() for name, seat in zip(names, seats, strict=True) if "won" in seat]
        assert (shown["war"], winners) == (turn.wars > 0, [turn.winner] if turn.winner else [])
        if taken := re.search(r"takes (?:all )?(\d+) cards", shown["text"]):
            assert int(taken[1]) == sum(on_table)
        if len(names) > 2:
            gone = [bool(re.search("out|gives up", seat.get("status", ""))) for seat in seats]
            assert turn.winner is None or gone == [not cards for cards in turn.cards]
    for place, line in enumerate(page.all(Chart)[0].plot["data"][: len(names)]):
        assert line["name"].startswith(names[place])
        assert line["y"][1:] == [rounds[n - 1].cards[place] for n in line["x"][1:]]
    assert not re.search(r"\b[A-H] (wins|has won)", page.headline)


def test_a_side_pile_is_not_shown_as_the_hand():
    props = player(sheet("/replay?preset=three-down&round=24&games=10"))
    rounds = list(replay(PRESETS["three-down"]))
    laid = sum(len(turn.a_laid) for turn in rounds[:9])
    seat = props["rounds"][8]["seats"][0]
    assert len(seat["hand"].split()) == 26 - laid
    assert len(seat["pile"].split()) == rounds[8].a_cards - (26 - laid)
    for now, later in pairwise(props["rounds"]):
        for seat, then in zip(now["seats"], later["seats"], strict=True):
            assert "hand" not in seat or seat["hand"].split()[0] == then["laid"][0].name


@pytest.mark.parametrize(
    ("hands", "fighters", "told", "fates"),
    [
        (
            "9 2 K 3 / 9 4 5 6 / 3 7",
            "tied",
            "A and B tie. A wins a single war and takes 7 cards.",
            ["in the war", "in the war", ""],
        ),
        (
            "9 2 K 3 / 9 4 5 6 / 3 7",
            "all",
            "A and B tie. C joins the war. C has too few cards, and gives up. "
            "A wins a single war and takes 8 cards. C is out.",
            ["in the war", "in the war", "gives up"],
        ),
        (
            "9 2 / 8 / 7 / 6 5",
            "tied",
            "A takes all 4 cards. B and C are out.",
            ["", "is out", "is out", ""],
        ),
        (
            "9 / 9 / 3 7",
            "tied",
            "A and B tie. A and B have too few cards, and give up. C has the best card of those "
            "who are left, and takes 3 cards. A and B are out. C has won the game.",
            ["gives up", "gives up", ""],
        ),
    ],
)
def test_the_table_says_who_fights_who_gives_up_and_who_is_out(hands, fighters, told, fates):
    scenario = Scenario(hands=hands, war_players=fighters)
    first = player(Sheet(Link(scenario, 1, page="replay")))["rounds"][0]
    assert first["text"] == told
    assert [seat.get("status", "") for seat in first["seats"]] == fates


def test_the_rounds_file_has_every_seat():
    two, three = (sheet(f"/replay?players={n}&games=1").csv("rounds")[0] for n in (2, 3))
    assert list(two) == ["round", "a_laid", "b_laid", "wars", "winner", "a_cards", "b_cards"]
    assert sum(int(three[f"{seat}_cards"]) for seat in "abc") == 52


def test_the_buttons_lead_to_the_runs_notable_games():
    page, result = sheet("/replay?games=2000"), simulate(Scenario(), games=2000)
    found = [
        button(page, label).view["game"] for label in ("Shortest", "Longest", "One that breaks")
    ]
    assert found == [result.shortest_game, result.longest_game, result.first_exception]
    assert page.headline == "Game 0 lasts 440 rounds. Watch it to see how it ends."
    assert player(page)["rounds"][-1]["text"].endswith("A has won the game.")


@pytest.mark.parametrize("query", ["games=10", "games=10&pickup=a-first&seed=3"])
def test_there_is_a_way_to_the_start_of_a_cycle(query):
    start = sheet(f"/replay?{query}")
    go = button(start, "One that never ends")
    link = Link(go.scenario or start.link.scenario, 10, start.link.seed, "replay", go.view)
    page = Sheet(link)
    props = player(page)
    assert "It never ends" in page.headline
    assert "starts here" in props["rounds"][props["round"] - props["first"]]["text"]


def test_the_next_war_is_found_however_far_off():
    assert player(sheet("/replay?ranks=100&suits=1&jokers=2&game=27&games=1"))["laterWar"] == 4749


def test_the_millionth_round():
    endless = "ranks=6&jokers=2&cards_down=0&short=last-up&pickup=high-first&b_pickup=loser-first"
    props = player(sheet(f"/replay?{endless}&low_beats_high=true&games=1&round=1M&game=2"))
    assert props["round"] == props["length"] == 10**6
    assert "round limit" in props["rounds"][-1]["text"]

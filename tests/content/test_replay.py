import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.content.reading import Sheet, sheet
from tests.strategies import scenarios
from warsim import Scenario, replay, simulate
from warsim._content.blocks import Go, Scene
from warsim._input.links import Link


def player(page):
    return page.all(Scene)[0].props


def button(page, label):
    return next(go for go in page.all(Go) if go.label.startswith(label))


@settings(max_examples=40)
@given(scenarios(), st.integers(0, 50), st.integers(1, 3000))
def test_the_player_holds_the_plain_games_rounds(scenario, number, asked):
    page = Sheet(Link(scenario, 1, page="replay", view={"game": number, "round": asked}))
    rounds, props = list(replay(scenario, game=number)), player(page)
    assert (
        props["first"]
        <= props["round"]
        == min(asked, len(rounds))
        < props["first"] + len(props["turns"])
    )
    for shown, turn in zip(props["turns"], rounds[props["first"] - 1 :], strict=False):
        assert [len(hand.split()) for hand in shown["hands"]] == [turn.a_cards, turn.b_cards]
        assert [len(cards) for cards in shown["laid"]] == [len(turn.a_laid), len(turn.b_laid)]
        assert (shown["war"], shown["winner"]) == (turn.wars > 0, "ab".find(turn.winner or "-"))
    lines = page.traces
    for n, a, b in zip(
        lines["A's cards"]["x"][1:],
        lines["A's cards"]["y"][1:],
        lines["B's cards"]["y"][1:],
        strict=True,
    ):
        assert (a, b) == (rounds[n - 1].a_cards, rounds[n - 1].b_cards)


def test_the_buttons_lead_to_the_runs_notable_games():
    page, result = sheet("/replay?games=2000"), simulate(Scenario(), games=2000)
    found = [
        button(page, label).view["game"] for label in ("Shortest", "Longest", "One that breaks")
    ]
    assert found == [result.shortest_game, result.longest_game, result.first_exception]
    assert page.headline == "Game 0. A wins after 440 rounds: B has too few cards for a full war."


@pytest.mark.parametrize("query", ["games=10", "games=10&pickup=a-first&seed=3"])
def test_there_is_a_way_to_the_start_of_a_cycle(query):
    start = sheet(f"/replay?{query}")
    go = button(start, "One that never ends")
    link = Link(go.scenario or start.link.scenario, 10, start.link.seed, "replay", go.view)
    page = Sheet(link)
    props = player(page)
    assert "It never ends" in page.headline
    assert "starts here" in props["turns"][props["round"] - props["first"]]["told"]
    assert props["lastName"] != "Ending"


def test_the_next_war_is_found_however_far_off():
    assert player(sheet("/replay?ranks=100&suits=1&jokers=2&game=27&games=1"))["laterWar"] == 4749


def test_the_millionth_round():
    endless = "ranks=6&jokers=2&cards_down=0&short=last-up&pickup=high-first&b_pickup=loser-first"
    props = player(sheet(f"/replay?{endless}&low_beats_high=true&games=1&round=1M&game=2"))
    assert props["round"] == props["length"] == 10**6
    assert "round limit" in props["turns"][-1]["told"]

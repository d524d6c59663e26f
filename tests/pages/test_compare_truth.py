"""Whatever is compared and however it is drawn, the words agree with the plotted data."""

import re
from dataclasses import replace
from html import unescape
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, captions, sheet, views
from tests.pages.shown import assert_shows, estimate_in
from tests.strategies import ANY_PLAYERS, scenarios
from warsim import Scenario
from warsim._input.links import Link, Pin
from warsim._pages.common.blocks import Chart
from warsim._pages.common.page import view_of

COLUMNS = {"lengths": "mean", "mean": "mean", "odd": "played_out_odd_share", "wins": "a_win_rate"}
# Most random scenarios have a fixed deal or no winner, so small ordinary ones are mixed in.
any_scenario = scenarios(200, ANY_PLAYERS) | st.builds(
    Scenario,
    ranks=st.integers(2, 6),
    suits=st.integers(2, 4),
    players=st.sampled_from([2, 2, 3, 4]),
    cards_down=st.integers(0, 3),
    pickup=st.sampled_from(["shuffled", "shuffled", "a-first"]),
    max_rounds=st.sampled_from([30, 2000]),
    at_limit=st.sampled_from(["unfinished", "most-cards"]),
)
pins = st.lists(st.builds(Pin, any_scenario, st.sampled_from(["", "Gran"])), max_size=3)


# test_compare_averages.py holds lengths in averages against their words.
other_views = views("compare").filter(lambda v: (v["plot"], v["unit"]) != ("lengths", "averages"))


@settings(max_examples=120)
@given(any_scenario, other_views, pins, st.sampled_from([3, 40, 1200, 1200]))
def test_the_words_hold_against_the_chart(scenario, view, pins, games):
    assert_words_hold(Sheet(Link(scenario, games, page="compare", view=view, pins=tuple(pins))))


@pytest.mark.parametrize(
    ("query", "verdict"),
    [
        ("vary=players", "is about as long with 4 players"),
        ("vary=players&ranks=4", "with 4 players"),
        ("vary=cards-down&plot=odd", "zigzags"),
        ("vary=ranks&plot=mean", "rises from"),
        ("vary=pickup&ranks=5&suits=1", "tie for the shortest games"),
    ],
)
def test_the_words_hold_for_verdicts_that_random_scenarios_seldom_reach(query, verdict):
    page = sheet(f"/compare?{query}&games=2000")
    assert verdict in page.headline
    assert_words_hold(page)


def assert_words_hold(page):
    view = view_of(page.link)
    rows = {row["variant"]: row for row in page.csv("compare")}
    column = COLUMNS[view["plot"]]
    column += "_minutes" if column == "mean" and view["unit"] == "minutes" else ""
    figures = {k: estimate_in(row, column) for k, row in rows.items() if row.get(column)}

    drawn = plotted(page, view)
    assert named(page, "Left out", rows) == set(rows) - set(drawn)
    if view["plot"] != "lengths":
        assert set(drawn) == set(figures)
        assert all(drawn[label] == pytest.approx(figures[label][0]) for label in drawn)
    ranked = {label: figures[label] for label, row in rows.items() if row["ranked"] == "True"}
    unranked = named(page, "Not ranked", rows)
    assert unranked <= set(drawn) - set(ranked)
    assert not ranked or set(drawn) - set(ranked) - unranked <= {"Your settings"}
    if drawn:
        assert_caption_holds(page, view, {label: rows[label] for label in drawn}, drawn)
    assert_headline_holds(page.headline, ranked, rows)


def plotted(page, view):
    """By label: the figure that is drawn, or the curves."""
    if not page.all(Chart):
        return {}
    drawn = {}
    for trace in page.all(Chart)[0].plot["data"]:
        if view["plot"] == "lengths":
            drawn.setdefault(unescape(trace["legendgroup"]), []).append(trace)
            continue
        values = trace["x" if trace.get("type") == "bar" else "y"]
        for text, value in zip(trace["hovertext"], values, strict=True):
            if value is not None:
                drawn[unescape(text).rpartition(": ")[0].removesuffix(" (yours)")] = value
    return drawn


def named(page, opening, rows):
    """The labels in the notes that open so."""
    labels, order = set(), list(rows)
    for note in set(re.findall(f"{opening}[^“]*(“.*?”)\\.", page.text)):
        for first, last in re.findall("“(.*?)”(?: up to “(.*?)”)?", note):
            labels |= set(order[order.index(first) : order.index(last or first) + 1])
    return labels


def assert_caption_holds(page, view, rows, drawn):
    (caption,), every = captions(page), [row["variant"] for row in page.csv("compare")]
    chart = page.all(Chart)[0]
    assert (chart.as_saved or chart).caveat.replace("**", "") in caption
    for words, column in [("Some games never end", "cycles"), ("are stopped", "unfinished")]:
        assert named(page, words, every) == {k for k, r in rows.items() if int(r[column])}
    shared = "".join(re.findall("The same in each[: ][^“]*", caption))
    tables = {row["players"] for row in page.csv("compare") if row.get("players")}
    assert ("players, but" in caption) == (len(tables) > 1 and view["vary"] != "players")
    if "in each: " in shared:
        for count, kind in re.findall(r"(\d+) (rank|suit)s\b", shared):
            decks = [rules.deck for rules in page.results.runs]
            sizes = {len(d.ranks) if kind == "rank" else d.counts[d.lowest] for d in decks}
            assert sizes == {int(count)}
    for down in re.findall(r"(\d+) cards? face down", shared):
        with_wars = {str(rules.cards_down) for rules in page.results.runs if rules.deck.can_tie}
        own = {str(page.link.scenario.cards_down)} if "Your settings" in every else set()
        assert with_wars - own <= {down}

    if view["plot"] == "lengths" and view["view"] == "at-least":
        counts = [sum(trace["y"][0] for trace in traces) for traces in drawn.values()]
        assert ("leaves those games out" in caption) == (min(counts) < 1 - 1e-9)
    elif view["plot"] == "lengths":
        counts = [sum(np.nansum(trace["y"]) for trace in traces) for traces in drawn.values()]
        admits = "leaves those games out" in caption or "The chart stops at" in caption
        assert admits == (min(counts) < 1 - 1e-9)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("vary=pickup&view=at-least", r"Longer games make up at most 1,[67]\d\d in 2,000"),
        ("vary=jokers&deck=9-Ax4", "The same in each but the typed cards: 13 ranks"),
        ("players=3&vary=preset", "There are 2 players, but 3 in “Your settings”."),
    ],
)
def test_words_that_once_misled(query, said):
    assert re.search(said, sheet(f"/compare?{query}&games=2000").text)


def test_a_pins_label_keeps_the_setting_that_sets_it_apart():
    base = Scenario(ranks=9, suits=3, jokers=2, cards_down=3, short="last-up", pickup="won-pile")
    pins = Pin(base), Pin(replace(base, max_rounds=50))
    page = Sheet(Link(Scenario(), 10, page="compare", view={"vary": "pinned"}, pins=pins))
    assert [row["variant"][:17] for row in page.csv("compare")][1] == "At most 50 rounds"


def assert_headline_holds(said, ranked, rows):
    values = {label: figure[0] for label, figure in ranked.items()}
    if said.startswith(("Pin this", "Now change")):
        assert len(rows) == 1
    elif not ranked:
        assert re.match("No game|None of these|It takes more", said)
        if said.startswith("No game ends"):
            varied = [row for label, row in rows.items() if label != "Your settings"]
            assert not any(row.get("mean") for row in varied)
    elif found := re.search(
        r"is (.*) with (\d players): (.*) on average, against (.*) with 2", said
    ):
        how, more, *shown = found.groups()
        for text, label in zip(shown, [more, "2 players"], strict=True):
            assert_shows(text, values[label])
        assert how == "about as long" or (how == "quicker") == (values[more] < values["2 players"])
    elif "on average" in said:
        assert_race_holds(said, ranked, rows)
    elif "in each of these" in said:
        assert len(set(values.values())) == 1 or "give or take luck" in said
        reaches = [
            (v - 3 * (v - (low or 0)), v + 3 * ((high or v) - v))
            for v, low, high in ranked.values()
        ]
        assert max(low for low, _ in reaches) <= min(high for _, high in reaches)
    elif "It takes more" not in said:
        assert_shape_holds(said, ranked)


def assert_race_holds(said, ranked, rows):
    least = min(value for value, _, _ in ranked.values())
    assert_shows(re.findall(r"([\d,.]+) (?:rounds?|minutes) on average", said)[0], least)
    leaders = re.findall("“(.*?)”", said)
    if leaders:
        assert ranked[leaders[0]][0] == least
        assert ("never end" in said) == (int(rows[leaders[0]]["cycles"]) > 0)
        assert ("still going" in said) == (int(rows[leaders[0]]["unfinished"]) > 0)
    if "gives the short" in said:
        reach = ranked[leaders[0]][2] or least
        assert all((low or v) > reach for k, (v, low, _) in ranked.items() if k != leaders[0])
    if "tie for" in said:
        assert {ranked[label][0] for label in leaders} == {least}
    if "equally long" in said or "same results" in said:
        assert {value for value, _, _ in ranked.values()} == {least}


def assert_shape_holds(said, ranked):
    by_number = {label.split()[0]: label for label in ranked}
    found = re.findall(
        r"((?:under |over )?[\d,.]+%?)(?: rounds?| minutes)? with (?:“(.*?)”|(\d+))", said
    )
    points = [(shown, name or by_number[number]) for shown, name, number in found]
    for shown, name in points:
        assert_shows(shown, ranked[name][0])
    names, values = [name for _, name in points], [ranked[name][0] for _, name in points]
    order, every = list(ranked), [value for value, _, _ in ranked.values()]
    if "zigzags" in said:
        assert names == order[order.index(names[0]) :][:4]
        steps = np.diff(values)
        assert all(one * other < 0 for one, other in pairwise(steps))
    elif "rises" in said or "falls" in said:
        assert names == [order[0], order[-1]]
        assert (values[1] > values[0]) == ("rises" in said)
    else:
        assert values == [max(every), min(every)][: len(every)]

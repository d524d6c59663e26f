"""Every claim about a share holds against the games that the page draws, whatever the link.

Each claim is a pattern, with a function that counts the games that it speaks of. The links have
round limits, games that cycle and more players, which is where notes have been false.
"""

import re
from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, sheet, views, words_in
from tests.pages.shown import assert_shows
from warsim import Scenario
from warsim._input.links import Link
from warsim._pages.common.blocks import Chart, Tile, find

small_games = st.builds(
    Scenario,
    ranks=st.integers(3, 7),
    suits=st.integers(2, 4),
    jokers=st.integers(0, 1),
    players=st.sampled_from([2, 2, 3, 4]),
    cards_down=st.integers(0, 3),
    short=st.sampled_from(["forfeit", "last-up", "draw"]),
    pickup=st.sampled_from(["shuffled", "shuffled", "a-first", "winner-first"]),
    max_rounds=st.sampled_from([8, 15, 30, 85, 2000]),
    at_limit=st.sampled_from(["unfinished", "most-cards"]),
)
MOSTLY_AT_LIMIT = Scenario(players=3, max_rounds=85, at_limit="most-cards")
GAMES = 1500

SHARE = r"(?P<share>(?:[Uu]nder |[Oo]ver )?[\d.]+%|[Aa]bout half|[Mm]ost|all)"
WHICH = (
    r"(?: of)?(?: the)?(?: computer's)? games(?P<which> that end| (?:that are )?played to \w+ end)?"
)
BADLY_PLACED_BOUND = re.compile(r"(?:^|[.!?] |bout |p to )(?:under|over) [\d.]+%", re.MULTILINE)


@dataclass
class Games:
    """A run's games, counted afresh from its lengths."""

    run: object

    def lengths(self, which):
        """The length of each game that a claim counts, and how many games it counts."""
        counted = self.run.played_out if "played" in (which or "") else self.run.lengths
        lengths = np.repeat(counted.values, counted.counts)
        return lengths, len(lengths) if which else self.run.games

    def of_parity(self, which=None, parity="even"):
        lengths, games = self.lengths(which)
        return np.sum(lengths % 2 == (parity == "odd")) / games

    def of_all(self, count):
        return count / self.run.games

    def of_parity_if_b_loses(self, which, parity):
        counted = self.run.played_out if which else self.run.lengths
        a_wins = counted.by_outcome[:, 0]
        return a_wins[counted.values % 2 == (parity == "odd")].sum() / a_wins.sum()


CLAIMS = {
    rf"{SHARE}{WHICH} take an (?P<parity>odd|even) number of rounds[.\n]": Games.of_parity,
    rf"{SHARE}{WHICH} have an (?P<parity>odd|even) length": Games.of_parity,
    rf"{SHARE}{WHICH} take an (?P<parity>\w+) number of rounds if B": Games.of_parity_if_b_loses,
    rf"{SHARE} of games end,": lambda games: games.of_all(games.run.ended),
    rf"{SHARE} of games never end": lambda games: games.of_all(games.run.cycles),
    rf"{SHARE} of games are still going": lambda games: games.of_all(games.run.unfinished),
    rf"{SHARE} of games are decided by": lambda games: games.of_all(games.run.at_limit),
    rf"to their end \({SHARE} of all games\)": lambda g: g.of_all(g.run.played_out.games),
    rf"Player (?P<seat>\w) wins {SHARE} of": lambda g, seat: g.of_all(g.run.wins[seat.lower()]),
}


def assert_says(said, share):
    match said.lower():
        case "all":
            assert share == 1
        case "most":
            assert share > 0.5
        case "about half":
            assert share == pytest.approx(0.5, abs=0.06)
        case _:
            assert_shows(said, share)


def unchecked_words(text, run):
    """Check each claim in the text against the run, and return the rest of the text."""
    text = re.sub("In ordinary War, most.*", "", text)  # which speaks of other rules
    for pattern, count in CLAIMS.items():
        for claim in re.finditer(pattern, text):
            blanks = claim.groupdict()
            assert_says(blanks.pop("share"), count(Games(run), **blanks))
        text = re.sub(pattern, "", text)
    return text


@pytest.mark.parametrize("name", ["length", "parity", "real_cards"])
@settings(max_examples=40)
@given(scenario=small_games)
@example(scenario=MOSTLY_AT_LIMIT)
def test_a_page_of_one_game_claims_only_what_its_games_show(name, scenario):
    page = Sheet(Link(scenario, GAMES, page=name))
    words = [page.answer, *(f"{chart.finding}\n{chart.caveat}" for chart in page.all(Chart)[:1])]
    rest = unchecked_words(words_in(words), page.run)
    if re.search("about equally common", page.answer):
        is_qualified = re.search(
            "only the games (that are )?played|that are played to th", page.answer
        )
        assert_says("about half", Games(page.run).of_parity("played" if is_qualified else None))
    # A new claim needs a line in CLAIMS. The clock's are checked in test_clock.py.
    assert re.findall(r".*(?:%|[Hh]alf the).*", re.sub("But someone first.*", "", rest)) == []
    assert BADLY_PLACED_BOUND.findall(page.text) == []


@settings(max_examples=40)
@given(small_games)
@example(MOSTLY_AT_LIMIT)
def test_the_tiles_on_the_spread_of_lengths_hold(scenario):
    page = Sheet(Link(scenario, GAMES))
    bounds = {"Half": (0.5, 0.55), "Most": (0.5, 1), "8 in 10": (0.8, 0.85), "Over 8": (0.8, 1)}
    for tile in find(Tile, page.sections["details"]):
        for opening, (least, most) in bounds.items():
            if tile.label.startswith(opening):
                lengths, games = Games(page.run).lengths(" that end" * ("that end" in tile.label))
                *first, last = (int(n) for n in re.findall(r"\d+", tile.value.replace(",", "")))
                shortest = first[0] if first else last * (least > 0.5)
                share = np.sum((shortest <= lengths) & (lengths <= last)) / games
                assert least <= share <= most, tile


@settings(max_examples=40)
@given(small_games, views("compare"), st.sampled_from(["deal", "cards-down", "players", "jokers"]))
def test_compare_counts_the_games_beyond_its_curves(scenario, view, vary):
    view |= {"vary": vary, "plot": "lengths", "unit": "rounds"}
    page = Sheet(Link(scenario, 300, page="compare", view=view))
    for chart in page.all(Chart):
        edge = chart.plot["layout"]["xaxis"]["range"][1] - 1
        has_all_games = (view["view"], view["split"]) == ("at-least", "none")
        longer = max(games_beyond(edge, run, has_all_games) for run in page.results.runs.values())
        said = re.findall(r"stops at round ([\d,]+)\. (.*) make up at most (\d+) in", chart.caveat)
        assert [(stop, int(games)) for stop, _, games in said] == [(f"{edge:,}", longer)][:longer]
        if said and said[0][1] == "Longer games":
            assert longer == max(games_beyond(edge, r, True) for r in page.results.runs.values())


def games_beyond(edge, run, has_all_games):
    lengths = run.played_out
    stopped = (run.at_limit + run.unfinished) * (run.rules.max_rounds > edge)
    return lengths.counts[lengths.values > edge].sum() + has_all_games * (run.cycles + stopped)


def test_curves_reach_a_round_limit_that_most_games_reach():
    page = sheet("/compare?max_rounds=85&at_limit=most-cards&view=at-least&games=2000")
    assert page.traces["Fair deal"]["y"][-2:] == pytest.approx([0.96, 0], abs=0.01)
    assert page.all(Chart)[0].caveat.endswith("count those games for as long as they go on.")


def test_a_crowds_even_share_says_which_games_it_counts():
    page = sheet("/?players=3&max_rounds=85&at_limit=most-cards")
    assert "About half the games that are played to the end have an even length." in page.answer
    assert page.tile("Over 8 in 10 games take")[0] == "85 rounds"

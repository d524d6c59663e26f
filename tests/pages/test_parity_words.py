"""The lesson's notes and verdicts, held against what it draws and against the games themselves."""

import re
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages.reading import Sheet, sheet, words_in
from tests.pages.shown import assert_numbers
from tests.strategies import scenarios
from warsim import Scenario
from warsim._input.links import Link
from warsim._pages.catalogue import page_layout
from warsim._pages.common.blocks import Chart, Felt, Scene, Step, Table, Tile, find
from warsim._pages.parity.prediction_steps import EXPERIMENTS

PERCENT = r"[\d.]+%"
# Most of `scenarios` rule the estimate out, so these are drawn as often.
PLAIN = st.builds(
    Scenario,
    ranks=st.integers(2, 9),
    suits=st.integers(1, 6),
    jokers=st.integers(0, 2),
    cards_down=st.sampled_from([1, 3]),
    short=st.sampled_from(["forfeit", "forfeit", "draw", "match"]),
)


def share_in(text):
    return float(re.search(PERCENT, text)[0][:-1]) / 100


def tiles_of(step):
    return {tile.label: tile.value for tile in find(Tile, [step])}


def check_the_pile(step, lengths):
    pile = next(find(Scene, [step])).props
    if "two hills" in pile["stages"][-1]["narration"]:
        odd, even = sum(pile["bars"][::2]), sum(pile["bars"][1::2])
        assert pile["width"] == 1
        assert 0 < 1.8 * min(odd, even) < max(odd, even)
    assert sum(pile["bars"]) <= lengths.games


def check_the_comb(step, lengths):
    chart = list(find(Chart, [step]))[-1]
    even, odd = (sum(trace["y"]) for trace in chart.plot["data"])
    assert re.search(f"even bars hold {even:,} games?, and the odd bars {odd:,}", chart.summary)
    counts = lengths.by_outcome[:, 0] if "B loses" in words_in(step) else lengths.counts
    games = Counter(dict(zip(lengths.values.tolist(), counts.tolist(), strict=True)))
    for trace in chart.plot["data"]:
        assert trace["y"] == [games[length] for length in trace["x"]]
    if ratio := re.search(r"([\d.,]+) times", words_in(step)):
        fewer, more = sorted([lengths.odd, lengths.games - lengths.odd])
        assert float(ratio[1].replace(",", "")) == pytest.approx(more / fewer, rel=0.05)


def check_the_walk(step):
    said = words_in(step)
    for walk in find(Scene, [step]):
        cards = walk.props["cards"]
        hops = sum((after - before) % 2 == 0 for before, after in pairwise(cards))
        assert ("a red step" in said) == bool(hops)
        if rule := re.search(r"only at (even|odd) rounds, so that is when", said):
            assert (walk.props["first"] + len(cards) - 1) % 2 == (rule[1] == "odd")


def check_the_endings(step, lengths):
    table, said = next(find(Table, [step])), words_in(step)
    even, odd = (sum(int(row[n].text.replace(",", "")) for row in table.rows) for n in (1, 2))
    assert (even + odd, odd) == (lengths.games, lengths.odd)
    assert f"How {lengths.games:,} game" in table.header[0]
    if total := re.search(f"({PERCENT}) of [a-z ]+ finish in an (even|odd) round", said):
        assert_numbers(total[1], [{"even": even, "odd": odd}[total[2]] / lengths.games])
    if "no way to change colour" in said:
        assert share_in(said) == 0


def check_the_estimate(step, before):
    tiles, said = tiles_of(step), words_in(step)
    played = next(value for label, value in tiles.items() if label.startswith("In the games"))
    assert played == re.search(PERCENT, words_in(before))[0]
    if "does not suit" in said or "nothing to estimate" in said:
        assert (step.title, len(tiles)) == ("How often?", 1)
        return
    estimate = share_in(next(v for label, v in tiles.items() if label.startswith("With")))
    rounding = 0.005 + 0.05 * estimate
    assert not re.search(r"(little|too) low", said) or estimate < share_in(played)
    assert not re.search(r"(little|too) high", said) or estimate > share_in(played)
    assert "a few more" not in said or share_in(tiles["Games that end that way"]) > 0.7 * estimate
    if one_in := re.search(r"1 game in ([\d,]+)", step.title):
        share = 1 / int(one_in[1].replace(",", ""))
        assert share == pytest.approx(share_in(played), rel=0.3, abs=rounding)


@settings(max_examples=80)
@given(scenarios() | PLAIN, st.sampled_from([1, 10, 300, 2000]))
def test_notes_and_verdicts_agree_with_what_is_drawn(scenario, games):
    page = Sheet(Link(scenario, games, page="parity"))
    steps, lengths = dict(enumerate(page.all(Step), 1)), page.run.played_out
    assert not re.search(r"\de[+-]\d", page.text)
    assert all(picture.summary for picture in (*page.all(Chart), *page.all(Scene)))
    check_the_walk(steps[5])
    if lengths.games:
        check_the_pile(steps[3], lengths)
        check_the_comb(steps[4], lengths)
        check_the_endings(steps[7], lengths)
        check_the_estimate(steps[8], steps[7])


@pytest.mark.parametrize("seed", range(8))
def test_the_experiments_bear_out_their_verdicts_however_few_games_are_asked_for(seed):
    steps = sheet(f"/parity?games=10&seed={seed}").all(Step)[8:12]
    shares = [re.search(f"from ({PERCENT}) to ({PERCENT})", words_in(step)) for step in steps]
    two_down, jokers, no_ties, last_up = (share_in(found[2]) for found in shares)
    assert two_down == pytest.approx(0.5, abs=0.05)
    assert no_ties == 0 < last_up < share_in(shares[0][1]) < 0.25
    assert jokers > 0.75


@pytest.mark.parametrize(
    ("query", "number", "said", "unsaid"),
    [
        ("ranks=2", 7, "In all, 58% of games finish in an odd round", "were lost"),
        ("ranks=2", 7, "5,437 of those 11,654 are draws", "were lost"),
        ("ranks=2", 8, "double ties and draws", "Why about"),
        ("ranks=2", 8, "the estimate is too low", "bounce back"),
        ("ranks=2&suits=2", 7, "67% of games finish in an odd round", "In 0%"),
        ("ranks=2&suits=2", 8, "In the games played\n67%", "Why about"),
        ("ranks=2&suits=16", 8, "With many more from double ties", "a few more"),
        ("short=draw", 7, "18% of games finish in an odd round.\nAll of those", "were lost"),
        ("short=draw", 8, "In the games played\n18%", "\n0%"),
        ("ranks=50&suits=1&jokers=2", 8, "× 1/1,326", "e+03"),
        ("preset=drunkard", 8, "always loses the game, and here it does not", "one size"),
        ("a_hand=A+K+10+7&b_hand=Q+J+10+2", 5, "B runs out in round 3, an odd", "that is when"),
        ("suits=1&jokers=2&cards_down=rank", 5, "such as 16", "such as 8"),
        ("suits=1&jokers=2&cards_down=rank", 6, "or 16 in a war", "or 8 in a war"),
        ("preset=drunkard", 1, "The card game Drunkard", "The card game War"),
        ("preset=drunkard", 2, "In each round of Drunkard", "In each round of War"),
        ("preset=drunkard", 6, "smaller game you have 6 cards: an even number, like A's 18", "26"),
        ("preset=classroom", 6, "You have 6 cards.", "In this smaller game"),
        ("ranks=2", 5, "So 58% of games break this pattern", "After 0 rounds"),
        ("ranks=2", 13, "So 58% of games break this pattern", "This deck has no ties"),
        ("", 5, "A tie starts a war, which moves 3", "break this pattern"),
    ],
)
def test_a_step_says_what_its_figures_show(query, number, said, unsaid):
    words = words_in(sheet(f"/parity?{query}&games=20000").all(Step)[number - 1])
    assert said in words
    assert unsaid not in words


@pytest.mark.parametrize(("query", "hills"), [("", True), ("preset=continuous", False)])
def test_two_hills_need_both_kinds_of_length(query, hills):
    pile = sheet(f"/parity?games=20000&{query}").all(Scene)[0]
    assert ("two hills" in pile.props["stages"][-1]["narration"]) == hills


def test_the_endings_file_has_the_draws_too():
    page = sheet("/parity?ranks=2&games=20000")
    assert sum(int(row["odd"]) for row in page.csv("endings")) == page.run.lengths.odd


def test_a_link_to_a_step_for_four_players_starts_by_saying_why_there_is_none():
    page = sheet("/parity?players=4&step=6&games=100")
    assert "only about two players" in words_in(page.sections[page_layout(page.link)[0]])


def test_a_predictions_bars_start_as_those_of_step_four_and_end_as_its_own():
    steps = sheet("/parity").all(Step)
    seen = list(find(Chart, [steps[3]]))[-1].plot["data"]
    for step, experiment in zip(steps[8:12], EXPERIMENTS, strict=True):
        asked, answered = find(Chart, [step])
        assert asked.plot["data"] == answered.plot["before"]["data"] == seen
        lengths = sheet("/parity").results[experiment.scenario].played_out
        games = dict(zip(lengths.values.tolist(), lengths.counts.tolist(), strict=True))
        for bars in answered.plot["data"]:
            assert bars["y"] == [games.get(length, 0) for length in bars["x"]]


def test_the_step_on_jokers_shows_a_joker():
    (felt,) = find(Felt, [sheet("/parity").all(Step)[9]])
    assert [seat.cards[0].name for seat in felt.seats if seat.won] == ["joker"]

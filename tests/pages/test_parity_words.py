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
from warsim._engine.results.estimate import Estimate
from warsim._figures.parity import PARITIES, ParityFinding
from warsim._input.links import Link
from warsim._pages.catalogue import page_layout
from warsim._pages.common.blocks import Chart, Felt, Scene, Step, Table, Tile, find
from warsim._pages.parity.answer import two_digits
from warsim._pages.parity.coin_toss import coin_toss_model
from warsim._pages.parity.estimate_step import (
    NO_ESTIMATE,
    NOTHING_TO_ESTIMATE,
    Agreement,
    agreement,
)
from warsim._pages.parity.prediction_steps import EXPERIMENTS, SCENARIOS, with_enough_games
from warsim._words.numbers import counted, percent

# Most of `scenarios` rule the estimate out, so these are drawn as often.
PLAIN = st.builds(
    Scenario,
    ranks=st.integers(2, 9),
    suits=st.integers(1, 6),
    jokers=st.integers(0, 2),
    cards_down=st.sampled_from([1, 3]),
    short=st.sampled_from(["forfeit", "forfeit", "draw", "match"]),
)


def check_the_histogram(step, lengths):
    props = next(find(Scene, [step])).props
    if "two hills" in props["stages"][-1]["narration"]:
        odd, even = sum(props["bars"][::2]), sum(props["bars"][1::2])
        assert props["width"] == 1
        assert 0 < 1.8 * min(odd, even) < max(odd, even)
    assert sum(props["bars"]) <= lengths.games


def check_the_close_up(step, finding):
    chart, lengths = list(find(Chart, [step]))[-1], finding.lengths
    even, odd = (sum(trace["y"]) for trace in chart.plot["data"])
    assert f"even bars hold {counted(even, 'game')}, and the odd bars {odd:,}." in chart.summary
    assert ("B loses" in chart.title) == bool(finding.lead_by_loser)
    counts = lengths.by_outcome[:, 0] if finding.lead_by_loser else lengths.counts
    games = Counter(dict(zip(lengths.values.tolist(), counts.tolist(), strict=True)))
    for trace in chart.plot["data"]:
        assert trace["y"] == [games[length] for length in trace["x"]]
    if "times as common" in words_in(step):
        fewer, more = sorted([lengths.odd, lengths.games - lengths.odd])
        assert finding.ratio.value == pytest.approx(more / fewer)
        assert f"are {two_digits(finding.ratio.value)} times" in words_in(step)


def check_the_walk(step):
    said = words_in(step)
    for walk in find(Scene, [step]):
        cards = walk.props["cards"]
        changes_colour = any((after - before) % 2 == 0 for before, after in pairwise(cards))
        assert ("drawn in red" in said) == changes_colour
        parity = PARITIES[(walk.props["first"] + len(cards) - 1) % 2]
        if "so that is when" in said:
            assert f"only at {parity} rounds, so that is when" in said


def check_the_endings(step, finding):
    table, said, lengths = next(find(Table, [step])), words_in(step), finding.lengths
    counts = [list(ending.values()) for ending in finding.endings.values() if any(ending.values())]
    shown = [[cell.text for cell in row[1:]] for row in table.rows]
    assert [row for row in shown if row != ["0", "0"]] == [[f"{n:,}" for n in c] for c in counts]
    even, odd = map(sum, zip(*counts, strict=True))
    assert (even + odd, odd) == (lengths.games, lengths.odd)
    assert table.header[0] == f"How {counted(lengths.games, 'game')} ended"
    assert f" {percent(finding.unusual_share)} of " in said
    if finding.usual is not None:
        assert finding.unusual == (odd, even)[finding.usual]
        assert f"finish in an {PARITIES[1 - finding.usual]} round" in said
    if "no way to change colour" in said:
        assert finding.unusual == 0


def check_the_estimate(step, finding):
    *calculation, played_tile = find(Tile, [step])
    played, model, said = finding.unusual_share, coin_toss_model(finding.run), words_in(step)
    assert played_tile.value == percent(played)
    if not calculation:
        assert step.title == "How often?"
        assert NO_ESTIMATE in said or NOTHING_TO_ESTIMATE in said
        return
    assert_numbers(calculation[-1].value, [model.unusual])
    assert agreement(model.unusual, played).value in said
    if "a few more" in calculation[-1].label:
        assert model.single_ties > 0.7 * model.unusual
    if step.title != "How often?":
        assert step.title == f"Why about 1 game in {two_digits(round(1 / model.unusual))}?"
        assert model.unusual == pytest.approx(played.value, rel=0.2)


@settings(max_examples=80)
@given(scenarios() | PLAIN, st.sampled_from([1, 10, 300, 2000]))
def test_notes_and_verdicts_agree_with_what_is_drawn(scenario, games):
    page = Sheet(Link(scenario, games, page="parity"))
    steps, finding = dict(enumerate(page.all(Step), 1)), ParityFinding(page.run)
    assert not re.search(r"\de[+-]\d", page.text)  # a number such as 1.3e+03
    assert all(picture.summary for picture in (*page.all(Chart), *page.all(Scene)))
    check_the_walk(steps[5])
    if finding.games:
        check_the_histogram(steps[3], finding.lengths)
        check_the_close_up(steps[4], finding)
        check_the_endings(steps[7], finding)
        check_the_estimate(steps[8], finding)


@pytest.mark.parametrize(
    ("estimate", "played", "verdict"),
    [
        (0.2, Estimate(0.21, 0.19, 0.23), Agreement.AGREES),
        (0.2, Estimate(0.21, 0.1, 0.4), Agreement.UNKNOWN),
        (0.19, Estimate(0.2, 0.199, 0.201), Agreement.A_LITTLE_LOW),
        (0.21, Estimate(0.2, 0.199, 0.201), Agreement.A_LITTLE_HIGH),
        (0.1, Estimate(0.2, 0.199, 0.201), Agreement.TOO_LOW),
        (0.3, Estimate(0.2, 0.199, 0.201), Agreement.TOO_HIGH),
    ],
)
def test_how_an_estimate_agrees_with_the_games(estimate, played, verdict):
    assert agreement(estimate, played) is verdict


@pytest.mark.parametrize("seed", range(8))
def test_the_experiments_bear_out_their_verdicts_however_few_games_are_asked_for(seed):
    page = sheet(f"/parity?games=10&seed={seed}")
    runs = [with_enough_games(page.results[scenario]) for scenario in SCENARIOS]
    standard, *changed = (ParityFinding(run).odd for run in runs)
    for step, odd in zip(page.all(Step)[8:12], changed, strict=True):
        assert f"Odd lengths go from {percent(standard)} to {percent(odd)}." in words_in(step)
    two_down, jokers, no_ties, last_up = (odd.value for odd in changed)
    assert two_down == pytest.approx(0.5, abs=0.05)
    assert no_ties == 0 < last_up < standard.value < 0.25
    assert jokers > 0.75


def step_words(query, number):
    return words_in(sheet(f"/parity?{query}&games=20000").all(Step)[number - 1])


@pytest.mark.parametrize(
    ("query", "number", "said"),
    [
        ("ranks=2", 7, "In all, 58% of games finish in an odd round"),
        ("ranks=2", 7, "That is 11,654 games, and 5,437 of them are draws"),
        ("ranks=2", 8, "× 3/7"),
        ("ranks=2&suits=2", 7, "67% of games finish in an odd round"),
        ("ranks=2&suits=2", 8, "In the games played\n67%"),
        ("short=draw", 7, "18% of games finish in an odd round"),
        ("short=draw", 8, "In the games played\n18%"),
        ("ranks=50&suits=1&jokers=2", 8, "× 1/1,326"),
        ("a_hand=A+K+10+7&b_hand=Q+J+10+2", 5, "B runs out in round 3, an odd"),
        ("suits=1&jokers=2&cards_down=rank", 5, "an even number, such as 16."),
        ("suits=1&jokers=2&cards_down=rank", 6, "or 16 in a war"),
        ("preset=drunkard", 1, "The card game Drunkard"),
        ("preset=drunkard", 2, "In each round of Drunkard"),
        ("preset=drunkard", 6, "smaller game you have 6 cards: an even number, like A's 18"),
        ("preset=classroom", 6, "You have 6 cards."),
        ("ranks=2", 5, "So 58% of games break this pattern"),
        ("ranks=2", 13, "So 58% of games break this pattern"),
        ("", 5, "A tie starts a war, which moves 3"),
    ],
)
def test_a_step_says_what_its_figures_show(query, number, said):
    assert said in step_words(query, number)


@pytest.mark.parametrize(
    ("number", "words", "where_true", "where_false"),
    [
        (4, "the two patterns cancel out", "jokers=1", ""),
        (5, "break this pattern", "ranks=2", ""),
        (5, "so that is when they can run out", "", "a_hand=A+K+10+7&b_hand=Q+J+10+2"),
        (6, "In this smaller game", "", "preset=classroom"),
        (7, "all of them are draws", "short=draw", "ranks=2"),
        (8, "Why about 1 game in", "", "ranks=2"),
        (8, "Why about 1 game in", "", "ranks=2&suits=2"),
        (8, "Players can bounce back", "", "ranks=2"),
        (8, "the estimate is too low", "ranks=2", ""),
        (8, "double ties and draws", "ranks=2", ""),
        (8, "With a few more", "", "ranks=2&suits=16"),
        (8, "always loses the game, and here it does not", "preset=drunkard", "preset=aces"),
        (10, "This starts from standard War, not your settings", "preset=drunkard", ""),
        (13, "This deck has no ties", "preset=continuous", "ranks=2"),
        (13, "the parity depends on who loses", "jokers=1", "jokers=1&cards_down=2"),
    ],
)
def test_a_step_says_a_thing_only_where_it_is_true(number, words, where_true, where_false):
    assert words in step_words(where_true, number)
    assert words not in step_words(where_false, number)


def test_steering_tells_a_war_with_too_few_cards():
    moves = next(find(Scene, [sheet("/parity?preset=drunkard&games=20000").all(Step)[5]])).props
    win_a_war, lose_a_war = (move["narration"] for move in moves["moves"][2][2:])
    assert win_a_war == "A war takes 3 cards, and you have 2. You still win 3 cards."
    assert lose_a_war.endswith("You lose 2 cards. That changes colour.")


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

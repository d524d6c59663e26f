"""The lesson: its words, and the data that moves in the browser."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import warsim
from tests.pages.reading import Sheet, sheet, words_in
from tests.strategies import scenarios
from warsim import Scenario, game_table, replay, simulate
from warsim._engine.game.scenario import rules_of
from warsim._engine.running.simulation import play_run
from warsim._input.links import Link
from warsim._input.pages import CHESSBOARD_STEP, LESSON_STEPS
from warsim._pages.common.blocks import Felt, LessonBlock, Reveal, Scene, Step, find
from warsim._pages.parity.coin_toss import coin_toss_model
from warsim._pages.parity.prediction_steps import EXPERIMENTS


def step(page, number):
    return page.all(Step)[number - 1]


def scene(page, number):
    return next(find(Scene, [step(page, number)]))


def loser_holds(game):
    loser = game.outcome == "a"
    return [len(game.hands[loser]), *((turn.a_cards, turn.b_cards)[loser] for turn in game)]


def test_the_default_lesson():
    page = sheet("/parity")
    assert page.headline == "Even game lengths are 4.5 times as common as odd ones."
    assert page.tile("Even number") == ("81.8%", "81.5–82.0%")
    assert page.tile("Odd number") == ("18.2%", "18.0–18.5%")
    assert page.tile("In the games played")[0] == "18%"
    assert step(page, 8).title == "Why about 1 game in 6?"
    estimate = [
        page.tile(label)[0] for label in ("Times in a", "Chance of a", "Games that", "With a few")
    ]
    assert estimate == ["2.5", "× 1/17", "= 15%", "16.7%"]
    endings = simulate(Scenario()).endings.values()
    shown = [[cell.text for cell in row.values()] for row in page.table.values()]
    assert shown == [[f"{row['even']:,}", f"{row['odd']:,}"] for row in endings]


def test_the_step_numbers_in_links_name_the_right_steps():
    page = sheet("/parity")
    assert len(page.all(Step)) == LESSON_STEPS
    assert step(page, CHESSBOARD_STEP).title == "Put a game on a chessboard"


def test_only_the_lessons_own_files_make_its_blocks_or_style_them():
    """Elsewhere, the blocks are only declared and rendered, and hosts only read `.presenting`."""
    package = Path(warsim.__file__).parent
    blocks = "|".join(block.__name__ for block in (*get_args(LessonBlock), Step))
    uses = {
        "*.py": rf"\bui\.({blocks})\(|blocks import .*\b({blocks})\b",
        "*.css": r"\.(lesson|step|words|picture|answers|before-reveal|after-reveal)\b",
    }
    outside = {
        path.relative_to(package).as_posix()
        for files, use in uses.items()
        for path in package.rglob(files)
        if path.parent.name != "parity" and re.search(use, path.read_text("utf-8"))
    }
    assert outside == {"_html/lesson.py", "_html/render.py"}


def test_nothing_is_given_away_before_the_guess_is_answered():
    steps = sheet("/parity").all(Step)
    unanswered = [[r.before for r in find(Reveal, [s])] for s in (steps[3], *steps[8:12])]
    assert "%" not in words_in([*steps[:3], unanswered[0]])
    assert "%" in words_in(steps[3])
    assert ["parity" in words_in(each).lower() for each in steps] == [False] * 12 + [True]
    shares = {share for asked in unanswered for share in re.findall(r"[\d.]+%", words_in(asked))}
    assert shares == {"18%"}  # standard War's


def test_the_comb_and_the_pile_are_the_runs_games():
    page, games = sheet("/parity?games=5000"), game_table(Scenario(), games=5000)
    counts, pile = Counter(games.length), scene(page, 3).props
    for parity, name in enumerate(("Even lengths", "Odd lengths")):
        bars = page.traces[name]
        assert len(bars["x"]) == 20
        assert [(n % 2, counts[n]) for n in bars["x"]] == [(parity, y) for y in bars["y"]]
    assert pile["firstLengths"] == games.length[:1000].tolist()
    assert pile["bars"] == [counts[n + 1] for n in range(len(pile["bars"]))]
    assert [stage["games"] for stage in pile["stages"]] == [1, 10, 1000, 5000]


@settings(max_examples=60)
@given(scenarios(), st.sampled_from([1, 3, 300]))
def test_the_words_and_the_walk_hold_for_any_scenario(scenario, games):
    page = Sheet(Link(scenario, games, page="parity"))
    said, lengths = page.headline.lower(), page.run.played_out
    even = lengths.games - lengths.odd
    for leader, ahead in (("even", even > lengths.odd), ("odd", lengths.odd > even)):
        assert ahead or f"{leader} game lengths are" not in said
        assert ahead or f"an {leader} number" not in said
    assert not said.startswith("all ") or 0 in (even, lengths.odd)
    assert ("played to" in said) == (lengths.games < games)

    for walk in find(Scene, [step(page, 5)]):
        first, cards = walk.props["first"], walk.props["cards"]
        hands = (loser_holds(replay(*walk.scenarios, game=number)) for number in range(games + 100))
        held = next(held for held in hands if held[first:] == cards)
        if page.run.rules.parity.holds:
            assert all((after - before) % 2 for before, after in pairwise(held[:-1]))


def test_the_exception_shows_the_card_left_over():
    felt = next(find(Felt, [step(sheet("/parity"), 7)]))
    short, other = sorted(felt.seats, key=lambda seat: -len(seat.cards))
    assert [card.side for card in short.cards] == ["up", "kept"]
    assert short.cards[0].name == other.cards[0].name
    assert felt.text.endswith(f"The war needs 2 more cards, but {short.name} has 1 (dashed).")
    assert scene(sheet("/parity"), 7).props["cards"][-2:] == [2, 0]


@pytest.mark.parametrize(
    ("query", "held", "landings"),
    [
        ("", 6, [7, 5, 9, 3]),
        ("", 2, [3, 1, None, 0]),
        ("short=last-up", 2, [3, 1, 5, 0]),
        ("short=match", 2, [3, 1, 4, 0]),
        ("cards_down=2", 6, [7, 5, 10, 2]),
        ("cards_down=0", 6, [7, 5, 8, 4]),
        ("suits=1", 7, [8, 6]),
    ],
)
def test_where_steering_leads(query, held, landings):
    moves = scene(sheet(f"/parity?games=10&{query}"), 6).props["moves"]
    assert [move and move["cards"] for move in moves[held]] == landings


@pytest.mark.parametrize(
    ("changes", "odd", "mean"),
    [
        ({}, 0.167, 427),
        ({"ranks": 9}, 0.215, 168),
        ({"cards_down": 3}, 0.288, 233),
        ({"ranks": 26, "suits": 2}, 0.069, 574),
    ],
)
def test_the_coin_toss_estimate(changes, odd, mean):
    model = coin_toss_model(play_run(rules_of(Scenario(**changes)), 1, 0))
    assert (round(model.odd_share, 3), round(model.exceptions, 3), round(model.mean)) == (
        odd,
        odd,
        mean,
    )


def test_each_predictions_right_answer_is_what_happens_and_what_its_board_shows():
    page = sheet("/parity")
    two_down, jokers, no_ties, last_up = (
        page.results[e.scenario].lengths.odd_share for e in EXPERIMENTS
    )
    assert [e.right for e in EXPERIMENTS] == ["neither", "odd", "never", "fewer"]
    assert two_down == pytest.approx(0.5, abs=0.005)
    assert no_ties == 0 < last_up < page.run.lengths.odd_share < 0.5 < jokers
    assert f"from 18% to {jokers:.0%}" in words_in(step(page, 10))
    walks = [scene(page, number).props["cards"] for number in range(9, 13)]
    colour_changes = [sum((b - a) % 2 == 0 for a, b in pairwise(cards)) for cards in walks]
    assert colour_changes[0] >= 2
    assert colour_changes[1:3] == [0, 0]
    assert {abs(after - before) for before, after in pairwise(walks[0])} == {1, 4}
    assert walks[3][-2:] == [2, 5]
    last_chance = next(find(Felt, [step(page, 12)]))
    assert sorted(len(seat.cards) for seat in last_chance.seats) == [2, 3]


def test_the_last_step_gives_the_odd_share_by_cards_down():
    text = words_in(step(sheet("/parity?ranks=9"), LESSON_STEPS))
    for down in range(5):
        assert (
            f"{down} down: {simulate(Scenario(ranks=9, cards_down=down)).odd_share:.0%} odd" in text
        )


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("jokers=2", "Odd game lengths are"),
        ("cards_down=2", "about equally common"),
        ("cards_down=2", "an ordinary war can change colour"),
        ("cards_down=rank", "a tie of an odd rank moves an even number, such as 4"),
        ("cards_down=2&games=10", "too few games to tell"),
        ("suits=1&ranks=12", "All 10,000 games take an even number of rounds"),
        ("cards_down=rank&jokers=2", "14. A joker beats every other card, and counts as 15"),
        ("max_rounds=100&at_limit=most-cards", "of the games played to their end finish in an odd"),
        ("max_rounds=85&at_limit=most-cards", "only the games played to their end (5% of all"),
        ("max_rounds=1", "No game is played to its end"),
        ("jokers=1", "Odd lengths lead when A loses, and even ones when B loses"),
        ("jokers=1", "only the games that B loses"),
        ("short=match", "A shortened war can move an even number"),
        ("pickup=a-first", "of games never end"),
        ("a_hand=A&b_hand=2&pickup=a-first", "This game lasts 1 round, an odd number"),
        ("preset=aces", "not work with these settings.\nSome cards are not dealt at random"),
    ],
)
def test_the_words_follow_the_settings(query, said):
    assert said in sheet(f"/parity?{query}" + ("" if "games" in query else "&games=10000")).text

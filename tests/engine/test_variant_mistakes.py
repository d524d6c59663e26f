"""A mistake in a variant is an error, and any rule that keeps the two invariants is played."""

import random
import signal
import subprocess
import sys
import threading
import warnings
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from multiprocessing import get_context
from typing import ClassVar

import pytest

from tests.engine.own_rules import FirstToThreeWars
from tests.engine.test_own_rules import story
from tests.serving import ROOT
from warsim import Game, Scenario, SettingError, game_table, replay, simulate, sweep

SMALL = Scenario(ranks=4)
EVERY_WAY_TO_PLAY = [
    lambda variant: simulate(Scenario(), games=5, variant=variant),
    lambda variant: game_table(Scenario(), games=5, variant=variant),
    lambda variant: sweep(Scenario(), {"suits": [4]}, games=5, variant=variant),
    lambda variant: replay(Scenario(), game=77, variant=variant).length,
]


class PilesAndReturns(Game):
    def pick_up(self, winner, laid):
        cards = super().pick_up(winner, laid)
        winner.pile += cards
        return cards


class SharedScore(Game):
    wars: ClassVar = Counter()

    def outcome(self, winner):
        self.wars[winner.seat] += self.ties > 0
        return winner.seat if self.wars[winner.seat] == 3 else None


class GlobalChance(Game):
    def war_cards(self, card, ties):
        return random.randint(1, 4)


@pytest.mark.parametrize("play", EVERY_WAY_TO_PLAY)
@pytest.mark.parametrize(
    ("variant", "said"),
    [
        (PilesAndReturns, "round 1, .* the deck has only 4.* pick_up must not return a card that"),
        (SharedScore, "played again. .* class attribute holds, here wars. .* in __init__"),
        (GlobalChance, "played again. .* global random module. .* self.random"),
    ],
)
def test_a_broken_invariant_is_refused_with_its_cause_and_cure(play, variant, said):
    with pytest.raises(SettingError, match=said):
        play(variant)


def test_a_card_that_is_copied_rarely_is_found():
    class Promotion(Game):
        def pick_up(self, winner, laid):
            cards = super().pick_up(winner, laid)
            return [14, *cards[1:]] if self.ties == 3 else cards

    with pytest.raises(SettingError, match=r"in game \d\d+, .* the card A 5 times"):
        simulate(Scenario(), games=200, seed=2, variant=Promotion)


def test_a_war_that_never_ends_is_refused():
    class NeverTaken(Game):
        def turn_up(self, player):
            return player.hand[0]

    with pytest.raises(SettingError, match=r"a war never ends\. turn_up must take"):
        simulate(Scenario(hands="5 2 / 5 3", cards_down=0), games=1, variant=NeverTaken)


def test_shared_state_that_only_tells_after_many_games_is_refused():
    class Tiring(Game):
        games = 0

        def outcome(self, winner):
            Tiring.games += self.round == 1
            return "draw" if self.games > 100 else None

    with pytest.raises(SettingError, match="all games share has changed during the run"):
        simulate(SMALL, games=120, variant=Tiring)


LOG = []


@pytest.mark.parametrize("executor", [None, ThreadPoolExecutor(1)])
def test_what_a_variant_counts_or_prints_for_its_author_is_right(executor, capsys):
    in_a_closure = []
    LOG.clear()

    class Counting(Game):
        games, winners, lock = 0, Counter(), threading.Lock()

        def __init__(self):
            Counting.games += 1
            LOG.append(1)
            in_a_closure.append(1)
            print("new game")

        def outcome(self, winner):
            with self.lock:
                self.winners[winner.seat] += 1

    table = game_table(SMALL, games=30, variant=Counting, executor=executor)
    printed = capsys.readouterr().out.count("new game")
    assert (Counting.games, len(LOG), len(in_a_closure), printed) == (30, 30, 30, 30)
    assert Counting.winners.total() == table.length.sum() - (table.outcome == "draw").sum()


@pytest.mark.parametrize(
    ("name", "step"),
    [
        *[(name, "war_cards") for name in ("war_card", "warCards", "wars_cards", "_war_cards")],
        *[(name, "highest") for name in ("higest", "heighest", "get_highest")],
        *[(name, "pick_up") for name in ("pickup", "pick", "pick_up_cards")],
        *[(name, "turn_up") for name in ("turn", "turnup", "trun_up")],
        *[(name, "deal") for name in ("Deal", "dael", "deal_cards")],
        *[(name, "outcome") for name in ("outcomes", "outcom")],
        ("strenght", "strength"),
    ],
)
def test_a_misspelt_step_is_refused(name, step):
    with pytest.raises(SettingError, match=rf"{name} is no step\. Did you mean {step}\?"):
        replay(Scenario(), variant=type("Misspelt", (Game,), {name: lambda self: None}))


def test_a_misspelt_step_is_refused_in_a_variant_of_a_variant_that_calls_super():
    class Misspelt(FirstToThreeWars):
        def outcom(self, winner):
            return super().outcom(winner)

    with pytest.raises(SettingError, match="Did you mean outcome"):
        replay(Scenario(), variant=Misspelt)


def test_a_helper_is_allowed_whatever_its_name():
    class Helped(Game):
        def outcome(self, winner):
            return next(self.dealt() for _ in self.players)

        def dealt(self):
            return "b"

        def length(self):
            return "never called"

    assert replay(Scenario(), variant=Helped).outcome == "b"


def test_a_ties_cards_stay_on_the_table_for_the_next_winner():
    class Pot(Game):
        def __init__(self):
            self.pot = []

        def highest(self, contest):
            self.is_tie = len(leaders := super().highest(contest)) > 1
            return leaders[:1]

        def pick_up(self, winner, laid):
            self.pot += super().pick_up(winner, laid)
            won, self.pot = ([], self.pot) if self.is_tie else (self.pot, [])
            return won

    assert story(Pot, "5 2 / 5 9") == [("5 / 5", "a", (1, 1)), ("2 / 9", "b", (0, 4)), "b"]
    assert simulate(SMALL, games=30, variant=Pot).ended == 30


def test_a_second_card_is_set_aside_and_handed_out():
    class BetterOfTwo(Game):
        def __init__(self):
            self.aside = []

        def turn_up(self, player):
            cards = sorted(player.hand.popleft() for _ in range(min(2, len(player.hand))))
            self.aside += cards[:-1]
            return cards[-1]

        def pick_up(self, winner, laid):
            aside, self.aside = self.aside, []
            return super().pick_up(winner, laid) + aside

    assert story(BetterOfTwo, "2 9 / 5 4") == [("9 / 5", "a", (4, 0)), "a"]
    assert simulate(SMALL, games=30, variant=BetterOfTwo).ended == 30


def test_a_card_is_taken_over_from_another_hand_even_its_last():
    class Thief(Game):
        def turn_up(self, player):
            if player.seat == "a" and self.players[1].hand:
                player.hand.appendleft(self.players[1].hand.pop())
            return super().turn_up(player)

    assert story(Thief, "2 / 5 9") == [("9 / 5", "a", (3, 0)), "a"]
    (only,) = replay(Scenario(hands="2 / 5"), variant=Thief)
    assert (only.b_laid, only.out, only.outcome) == ((), ("b",), "a")
    assert simulate(Scenario(ranks=3, players=3), games=60, variant=Thief).ended == 60


def test_no_attribute_of_a_variant_reaches_the_engines_state():
    names = "round ties rules seed number streams pickups players play lay mix referee game"

    class Careless(FirstToThreeWars):
        def outcome(self, winner):
            vars(self).update({f"_{name}": 0 for name in names.split()})
            self.rules = self.seed = self.referee = self.__referee = None
            return super().outcome(winner)

    careless, careful = (simulate(SMALL, games=30, variant=v) for v in Careless.__mro__[:2])
    assert careless.lengths_by_winner == careful.lengths_by_winner


def test_an_attribute_that_hides_a_step_is_refused():
    class Record(Game):
        def __init__(self):
            self.highest = 0

    with pytest.raises(SettingError, match="the attribute highest hides the method"):
        simulate(SMALL, games=1, variant=Record)


class StopsEarly(Game):
    last_round = 1

    def outcome(self, winner):
        return "draw" if self.round == self.last_round else None


def test_a_pool_that_is_used_again_plays_the_class_as_it_is_now(monkeypatch):
    class InANotebook(Game):
        @cached_property
        def end(self):
            return self.last_round

        def outcome(self, winner):
            return "draw" if self.round == self.end else None

    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        for variant in (StopsEarly, InANotebook):
            for rounds in (5, 10, 20):
                monkeypatch.setattr(variant, "last_round", rounds, raising=False)
                result = simulate(Scenario(), games=9, variant=variant, executor=pool)
                assert result.lengths == {rounds: 9}


def test_no_cycle_is_proved_once_the_only_player_who_shuffles_is_out():
    class Unchanged(Game):
        can_cycle = True

    # A is out after round 1, which leaves B and C with hands that come back for ever.
    scenario = Scenario(hands="2 / 3 4 5 / 6", b_pickup="winner-first", max_rounds=60)
    assert replay(replace(scenario, pickup="winner-first")).outcome == "cycle"
    for variant in (None, Unchanged):
        game = replay(scenario, variant=variant)
        assert (game.outcome, [*game][-1].outcome, game.length) == ("unfinished", "unfinished", 60)


class Endless(Game):
    def pick_up(self, winner, laid):
        for player in self.players:
            player.hand.extend(laid[player.seat])
        return []


@pytest.mark.parametrize("play", [simulate, game_table])
def test_a_variant_that_never_ends_says_at_once_how_long_it_will_take(play):
    scenario = Scenario(ranks=4, suits=1, max_rounds=3000)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        play(scenario, games=2, variant=Endless)
        with pytest.raises(RuntimeWarning, match=r"1 of the 1 .* about \d+ .* Set max_rounds"):
            play(scenario, games=10**6, variant=Endless)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs a timer that sends signals")
def test_ctrl_c_in_any_compiled_function_is_a_keyboard_interrupt():
    program = """
import signal, warsim
signal.signal(signal.SIGALRM, signal.default_int_handler)
endless = warsim.Scenario(ranks=100, suits=5, pickup="a-first", max_rounds=200_000)
cycling = warsim.Scenario(hands="6 3 / 2 5 4", pickup="winner-first")
for call in (
    lambda: warsim.replay(endless).outcome,
    lambda: warsim.replay(warsim.Scenario(ranks=100, players=3)).length,
    lambda: warsim.replay(cycling).cycle_start,
):
    call()
    for attempt in range(10):
        try:
            # The timer repeats, since Python drops an exception that lands in a finalizer.
            signal.setitimer(signal.ITIMER_REAL, 0.002 + attempt / 9999, 0.5)
            while True:
                call()
        except KeyboardInterrupt:
            signal.setitimer(signal.ITIMER_REAL, 0)
            print(end="x")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=ROOT)
    assert (done.returncode, done.stdout) == (0, "x" * 30)

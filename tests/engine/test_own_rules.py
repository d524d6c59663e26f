"""Each step of `Game`, overridden and held against games that are worked out here."""

import inspect
from dataclasses import replace

import pytest

from tests.engine import own_rules as own
from warsim import Game, Scenario, SettingError, replay, simulate, sweep


def story(variant, hands, **settings):
    """Each round's cards laid, its winner and the cards held after it, and then the outcome."""
    game = replay(Scenario(hands=hands, **{"pickup": "winner-first"} | settings), variant=variant)
    rows = game.to_frame().filter(like="_laid").agg(" / ".join, axis=1)
    rounds = [(laid, turn.winner, turn.cards) for laid, turn in zip(rows, game, strict=True)]
    assert game.length == len(rounds)
    return [*rounds, game.outcome]


@pytest.mark.parametrize("variant", [v for v in vars(own).values() if v in Game.__subclasses__()])
def test_each_rule_takes_ten_lines_or_fewer(variant):
    assert len(inspect.getsource(variant).splitlines()) <= 10


def test_won_cards_are_picked_up_pair_by_pair():
    # A takes 5 5, 2 3, 9 4. B's 7 then beats both fives, and the 2 follows them.
    assert story(own.PairByPair, "5 2 9 / 5 3 4 7 8", max_rounds=4) == [
        ("5 [2] 9 / 5 [3] 4", "a", (6, 2)),
        ("5 / 7", "b", (5, 3)),
        ("5 / 8", "b", (4, 4)),
        ("2 / 5", "b", (3, 5)),
        "unfinished",
    ]


def test_a_leftover_card_is_set_aside():
    assert story(own.LeftoverAside, "9 2 / 3 / 4") == [("9 / 3 / 4", "a", (3, 0, 0)), "a"]
    assert list(map(len, replay(Scenario(players=3), variant=own.LeftoverAside).hands)) == [17] * 3


def test_any_tie_starts_a_war():
    rounds = story(own.AnyTieIsWar, "9 / 3 2 8 / 3 4 6")
    assert rounds == [("9 / 3 [2] 8 / 3 [4] 6", "b", (0, 7, 0)), "b"]


def test_wars_grow():
    rounds = story(own.GrowingWars, "5 2 6 2 2 9 / 5 3 6 3 3 4")
    assert rounds == [("5 [2] 6 [2] [2] 9 / 5 [3] 6 [3] [3] 4", "a", (12, 0)), "a"]


def test_cards_leave_the_game():
    assert story(own.LosersLeave, "9 2 / 3 5") == [
        ("9 / 3", "a", (2, 1)),
        ("2 / 5", "b", (1, 1)),
        ("9 / 5", "a", (1, 0)),
        "a",
    ]


def test_a_player_chooses_from_a_hand_in_a_war_too():
    # After the nines, each lays the top card face down and chooses from the next three.
    rounds = story(own.BestOfThree, "2 9 3 4 8 / 9 5 6 7 2", max_rounds=1)
    assert rounds == [("9 [2] 8 / 9 [5] 7", "a", (8, 2)), "unfinished"]


def test_the_first_to_win_three_wars_wins():
    assert story(own.FirstToThreeWars, "5 9 5 2 6 9 7 9 2 / 5 2 5 9 6 2 7 2 9", cards_down=0) == [
        ("5 9 / 5 2", "a", (11, 7)),
        ("5 2 / 5 9", "b", (9, 9)),
        ("6 9 / 6 2", "a", (11, 7)),
        ("7 9 / 7 2", "a", (13, 5)),
        "a",
    ]


def test_it_is_a_draw_if_nobody_has_cards_and_the_last_with_any_wins():
    class Bonfire(Game):
        def pick_up(self, winner, laid):
            return []

    assert story(Bonfire, "9 / 3") == [("9 / 3", "a", (0, 0)), "draw"]
    assert story(Bonfire, "9 / 3 2") == [("9 / 3", "a", (0, 1)), "b"]


def test_steps_are_asked_just_what_the_manual_says():
    asked = []

    class Spy(Game):
        def highest(self, contest):
            asked.append((self.round, self.ties, [player.showing for player in contest]))
            return super().highest(contest)

        def war_cards(self, card, ties):
            asked.append((card, ties, self.ties))
            return 3

        def pick_up(self, winner, laid):
            asked.append({seat: list(cards) for seat, cards in laid.items()})
            return [laid[winner.seat].pop()]

    (turn,) = replay(Scenario(hands="5 2 3 4 / 5 8 7"), variant=Spy)
    assert asked == [(1, 0, [5, 5]), (5, 1, 1), {"a": [5], "b": [5, 8, 7]}]
    assert (len(turn.a_laid), turn.cards, turn.handed_over) == (1, (4, 0), ((), (8, 7)))


ENDLESS = Scenario(hands="6 3 / 2 5 4", pickup="winner-first")


class Steady(Game):
    can_cycle = True


@pytest.mark.parametrize(
    ("variant", "settings", "outcome"),
    [
        (Steady, {}, "cycle"),
        (Game, {}, "unfinished"),
        (Steady, {"at_limit": "most-cards"}, "b"),
    ],
)
def test_only_a_variant_that_promises_it_gets_proved_cycles(variant, settings, outcome):
    game = replay(replace(ENDLESS, max_rounds=20, **settings), variant=variant)
    assert game.outcome == outcome
    if outcome == "cycle":
        usual = replay(ENDLESS)
        assert (game.cycle_start, game.cycle_period) == (usual.cycle_start, usual.cycle_period)


def test_an_own_pickup_can_cycle_under_the_default_setting_unless_it_shuffles():
    class OwnFirst(Steady):
        def pick_up(self, winner, laid):
            return sorted(laid["a"] + laid["b"], reverse=True)

    scenario = replace(ENDLESS, pickup="shuffled", max_rounds=500)
    assert replay(scenario, variant=OwnFirst).outcome == "cycle"
    assert simulate(scenario, games=200, variant=Steady).cycles == 0


@pytest.mark.parametrize(
    ("step", "body", "said"),
    [
        ("deal", lambda self: [[2], [3], [4]], r"hands of \[1, 1, 1\] cards"),
        ("deal", lambda self: [[2], []], "none empty"),
        ("deal", lambda self: [[2] * 5, [3]], "hold the card 2 5 times, and the deck has only 4"),
        ("deal", lambda self: [2, 3], "a list of cards for each of the 2 seats"),
        ("turn_up", lambda self, player: 99, "holds 99, which is not a card of the deck"),
        ("turn_up", lambda self, player: None, "None. It must give one card"),
        ("turn_up", lambda self, player: player.hand[0], "turn_up must take the card"),
        ("highest", lambda self, contest: [], "nobody"),
        ("highest", lambda self, contest: contest[0], "player A. It must give a list of"),
        ("highest", lambda self, contest: ["a"], r"\['a'\]. It must .* in the contest"),
        ("highest", lambda self, contest: contest[:1] * 2, "player A, player A.* each once"),
        ("war_cards", lambda self, card, ties: 0, "0. It must give a whole number"),
        ("war_cards", lambda self, card, ties: 2.5, "2.5. It must"),
        ("pick_up", lambda self, winner, laid: None, "None. It must give a list of cards"),
        ("pick_up", lambda self, winner, laid: [99], "99, which is not a card"),
        ("pick_up", lambda self, winner, laid: laid.values(), r"\[\d+\], which is not a card"),
        ("pick_up", lambda s, w, laid: w.hand.extend(laid["a"] * 2) or laid["a"], "already put"),
        ("outcome", lambda self, winner: "c", "'c'. It must give 'a', 'b', 'draw' or None"),
        ("outcome", lambda self, winner: winner, "player A. It must give"),
    ],
)
def test_a_slip_is_named_with_its_game_and_round(step, body, said):
    with pytest.raises(SettingError, match=rf"Slip: in game 0, round \d+.*{said}"):
        simulate(Scenario(), games=1, variant=type("Slip", (Game,), {step: body}))


def test_an_exception_keeps_its_traceback_and_says_what_to_replay():
    class Fragile(Game):
        def outcome(self, winner):
            return 1 / 0 if self.ties == 3 else None

    with pytest.raises(ZeroDivisionError) as raised:
        simulate(Scenario(), games=1000, seed=4, variant=Fragile)
    games = (replay(Scenario(), seed=4, game=number) for number in range(1000))
    game, turn = next((game, turn) for game in games for turn in game if turn.wars == 3)
    assert raised.traceback[-1].name == "outcome"
    assert raised.value.__notes__ == [
        f"This was in game {game.game}, round {turn.number}. To see that game, go through "
        f"replay(scenario, seed=4, game={game.game}, variant=Fragile)."
    ]


@pytest.mark.parametrize(("given", "said"), [(Game(), "without"), (dict, "subclass"), ("x", "sub")])
def test_only_a_subclass_is_a_variant(given, said):
    with pytest.raises(SettingError, match=said):
        replay(Scenario(), variant=given)


def test_a_game_shows_only_what_the_manual_names():
    seen = set()

    class Spy(Game):
        def outcome(self, winner):
            seen.update(name for name in [*dir(self), *dir(winner)] if not name.startswith("_"))

    simulate(Scenario(ranks=2), games=5, variant=Spy)
    steps = {"deal", "turn_up", "highest", "war_cards", "pick_up", "outcome"}
    state = {"can_cycle", "players", "round", "ties", "strength", "random"}
    assert seen == steps | state | {"seat", "hand", "pile", "showing"}


def test_a_beginners_other_slips_are_named():
    class Misspelt(Game):
        def pickup(self, winner, laid):
            return []

    class OwnCounter(Game):
        def __init__(self):
            self.round = 0

    class SmallerWars(Game):
        def war_cards(self, card, ties):
            return super().war_cards(card, ties) - 1

    with pytest.raises(SettingError, match=r"pickup is no step\. Did you mean pick_up"):
        replay(Scenario(), variant=Misspelt)
    with pytest.raises(AttributeError, match="'round'"):
        simulate(Scenario(), games=1, variant=OwnCounter)
    with pytest.raises(SettingError, match=r"had come to Scenario\(ranks=4, cards_down=0\)"):
        sweep(Scenario(ranks=4), {"cards_down": [2, 0]}, games=5, variant=SmallerWars)


def test_the_built_in_steps_take_what_a_variant_may_hand_them():
    class LowestWinsTheOthersCards(Game):
        def strength(self, card):
            return -card

        def pick_up(self, winner, laid):
            del laid[winner.seat]
            return super().pick_up(winner, laid)

    assert story(LowestWinsTheOthersCards, "9 5 / 2 / 8 6", max_rounds=2) == [
        ("9 / 2 / 8", "b", (1, 2, 1)),
        ("5 / 8 / 6", "a", (2, 1, 0)),
        "unfinished",
    ]

"""The lesson's step in which the visitor chooses each round's result, and tries to change colour.

The engine plays every possible move beforehand, so the script needs no rule of the game.
"""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from warsim._cards.card import JOKER, Card
from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import Scenario, rules_of
from warsim._engine.running.playback import Playback
from warsim._figures.parity import PARITIES
from warsim._pages.common.blocks import Prose, Scene, Step
from warsim._pages.common.chessboard import SQUARE_COLOURS, example_war
from warsim._words.numbers import counted

# A card that loses to, and one that beats, every other card of a staged round.
LOW: Card = 0
HIGH: Card = JOKER


class RoundKind(Enum):
    """A move that the visitor can choose: to win or lose a round, with or without a war."""

    WIN = (False, True)
    LOSE = (False, False)
    WIN_A_WAR = (True, True)
    LOSE_A_WAR = (True, False)

    def __init__(self, is_war: bool, wins: bool) -> None:
        self.is_war, self.wins = is_war, wins


class Blocked(Enum):
    """Why a move cannot be made."""

    TOO_FEW_CARDS = auto()
    OFF_THE_BOARD = auto()


class MoveResult(NamedTuple):
    """What one move leads to."""

    cards: int  # held afterwards
    drawn: bool  # the round ended the game in a draw
    is_short: bool  # the visitor had too few cards for the war


class Practice(NamedTuple):
    """The game that the visitor steers, as a table of every move from every number of cards.

    The opponent always has enough cards.
    """

    start: int  # the cards held at first
    war_size: int  # the cards that a full war moves
    results: dict[int, dict[RoundKind, MoveResult | Blocked]]  # by cards held


def practice(rules: Rules) -> Practice:
    """Work out the steered game for these rules, with a small hand of the same parity as A's."""
    deck, own = rules.deal.size, rules.deal.a_size
    start = next((n for n in range(6 + own % 2, 0, -2) if 2 * n <= deck + 1), own)
    return _practice(start, deck, example_war(rules), rules.short, rules.deck.can_tie)


@lru_cache(maxsize=64)
def _practice(start: int, deck: int, war_size: int, short: str, can_tie: bool) -> Practice:
    """Play every move from every number of cards that fits on the board."""
    most = min(start + 2 * war_size, 40, deck - 1)
    moves = [move for move in RoundKind if can_tie or not move.is_war]
    results = {
        held: {move: _play_move(held, move, war_size, short, most) for move in moves}
        for held in range(1, most + 1)
    }
    return Practice(start, war_size, results)


def _play_move(
    held: int, move: RoundKind, war_size: int, short: str, most: int
) -> MoveResult | Blocked:
    """Have the engine play one round, with hands that are stacked to give the chosen result.

    `short` is the rule for a player with too few cards, and `most` is the board's top row.
    """
    own, other = (HIGH, LOW) if move.wins else (LOW, HIGH)
    # With `cards_down="rank"`, a tie of this rank makes a war of the wanted size.
    tie = [war_size - 1] if move.is_war else []
    a_hand, b_hand = [*tie, *[own] * held][:held], [*tie, *[other] * (held + 2 * war_size)]
    staged = Scenario(a_hand=a_hand, b_hand=b_hand, cards_down="rank", short=short)
    round_ = next(iter(Playback(rules_of(staged), 0, 0)))
    if move.wins and round_.winner != "a":
        return Blocked.TOO_FEW_CARDS
    if round_.a_cards > most:
        return Blocked.OFF_THE_BOARD
    return MoveResult(
        round_.a_cards, round_.winner is None, is_short=move.is_war and held < war_size
    )


_BUTTON_LABELS = {
    RoundKind.WIN: "Win",
    RoundKind.LOSE: "Lose",
    RoundKind.WIN_A_WAR: "Win a war",
    RoundKind.LOSE_A_WAR: "Lose a war",
}


def steering_step(rules: Rules) -> Step:
    """Build the step that challenges the visitor to run out of cards on the other colour."""
    hand = practice(rules)
    usual, wanted = PARITIES[hand.start % 2], PARITIES[1 - hand.start % 2]
    wanted_colour = SQUARE_COLOURS[1 - hand.start % 2]
    held = counted(hand.start, "card")
    words = [
        Prose(f"{_your_hand(hand.start, rules.deal.a_size)} {_your_choice(hand, rules)}"),
        Prose(f"**Try to lose your last card in an {wanted} round.**"),
        Prose(f"To get there, you have to land on {wanted_colour}. Is there a way?"),
    ]
    endings = {
        usual: f"You finished in an {usual} round. Start again and try another way.",
        wanted: f"You finished in an {wanted} round. You did it!",
    }
    props = {
        "start": hand.start,
        "names": [_BUTTON_LABELS[move] for move in hand.results[hand.start]],
        "opening": f"You start with {held}, on {SQUARE_COLOURS[hand.start % 2]}.",
        "endings": [endings[parity] for parity in PARITIES],
        "moves": {
            cards: [_move_props(hand, cards, result) for result in results.values()]
            for cards, results in hand.results.items()
        },
        "whyBlocked": {cards: _why_blocked(hand, cards) for cards in hand.results},
    }
    summary = "Each button plays one round, and the line beside them says where you land."
    scene = Scene(
        "steer",
        props,
        "A game steered by hand on a chessboard",
        "steered",
        games=1,
        rules="The moves were chosen by hand, and do not come from dealt cards.",
        summary=summary,
    )
    return Step(f"Can you finish in an {wanted} round?", words, [scene])


def _your_hand(start: int, real_hand: int) -> str:
    """Say how many cards the visitor starts with, and how that compares with A's real hand."""
    if start == real_hand:
        return f"You have {counted(start, 'card')}."
    return (
        f"In this smaller game you have {counted(start, 'card')}: "
        f"an {PARITIES[real_hand % 2]} number, like A's {real_hand}."
    )


def _your_choice(hand: Practice, rules: Rules) -> str:
    """Say that the visitor picks each round's result, and how many cards a round moves."""
    if not rules.deck.can_tie:
        return "You choose how each round goes, and each moves 1 card."
    return f"You choose how each round goes. It moves 1 card, or {hand.war_size} in a war."


def _move_props(
    hand: Practice, held: int, result: MoveResult | Blocked
) -> dict[str, object] | None:
    """Return a move's data for the script, or None if the move is blocked."""
    if isinstance(result, Blocked):
        return None
    narration = " ".join(_move_sentences(hand, held, result))
    return {"cards": result.cards, "narration": narration, "drawn": result.drawn}


def _move_sentences(hand: Practice, held: int, result: MoveResult) -> Iterator[str]:
    """Yield the sentences that tell what a move did, from a hand of `held` cards."""
    if result.is_short:
        yield f"A war takes {hand.war_size} cards, and you have {held}."
    if result.drawn:
        yield "The game is a draw, so nobody runs out. Start again."
        return
    change = result.cards - held
    cards = counted(abs(change), "card")
    if change < 0:
        yield f"You lose {cards}."
    else:
        yield f"You still win {cards}." if result.is_short else f"You win {cards}."
    if change % 2 == 0:
        yield "That changes colour."


def _why_blocked(hand: Practice, held: int) -> str:
    """Explain the moves that are greyed out with `held` cards, or return "" if none is."""
    reasons = {
        Blocked.TOO_FEW_CARDS: f"With {counted(held, 'card')} you have too few to win a war.",
        Blocked.OFF_THE_BOARD: "A grey move would take you off the top of this board.",
    }
    results = hand.results[held].values()
    return " ".join(words for reason, words in reasons.items() if reason in results)

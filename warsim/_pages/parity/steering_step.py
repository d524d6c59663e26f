"""The lesson's step in which the visitor steers a walk. The engine plays each kind of round."""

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

# Below and above any rank that ties here.
LOW: Card = 0
HIGH: Card = JOKER


class RoundKind(Enum):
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


class Landing(NamedTuple):
    cards: int
    drawn: bool
    short: bool  # the player had too few cards for the war


class Practice(NamedTuple):
    """A small hand against an opponent who never runs short, and never runs out."""

    start: int
    war_size: int  # the cards that a full war moves
    landings: dict[int, dict[RoundKind, Landing | Blocked]]  # by cards held


def practice(rules: Rules) -> Practice:
    """The hand starts with the parity of A's, so that it walks on the same colour."""
    deck, own = rules.deal.size, rules.deal.a_size
    start = next((n for n in range(6 + own % 2, 0, -2) if 2 * n <= deck + 1), own)
    return _practice(start, deck, example_war(rules), rules.short, rules.deck.can_tie)


@lru_cache(maxsize=64)
def _practice(start: int, deck: int, war_size: int, short: str, can_tie: bool) -> Practice:
    most = min(start + 2 * war_size, 40, deck - 1)
    moves = [move for move in RoundKind if can_tie or not move.is_war]
    landings = {
        held: {move: _land(held, move, war_size, short, most) for move in moves}
        for held in range(1, most + 1)
    }
    return Practice(start, war_size, landings)


def _land(held: int, move: RoundKind, war_size: int, short: str, most: int) -> Landing | Blocked:
    own, other = (HIGH, LOW) if move.wins else (LOW, HIGH)
    # Under “cards down by rank”, a tie of this rank makes a war of the wanted size.
    tie = [war_size - 1] if move.is_war else []
    a_hand, b_hand = [*tie, *[own] * held][:held], [*tie, *[other] * (held + 2 * war_size)]
    staged = Scenario(a_hand=a_hand, b_hand=b_hand, cards_down="rank", short=short)
    round_ = next(iter(Playback(rules_of(staged), 0, 0)))
    if move.wins and round_.winner != "a":
        return Blocked.TOO_FEW_CARDS
    if round_.a_cards > most:
        return Blocked.OFF_THE_BOARD
    return Landing(round_.a_cards, round_.winner is None, short=move.is_war and held < war_size)


_MOVES = {
    RoundKind.WIN: "Win",
    RoundKind.LOSE: "Lose",
    RoundKind.WIN_A_WAR: "Win a war",
    RoundKind.LOSE_A_WAR: "Lose a war",
}


def steering_step(rules: Rules) -> Step:
    hand = practice(rules)
    usual, wanted = PARITIES[hand.start % 2], PARITIES[1 - hand.start % 2]
    held = counted(hand.start, "card")
    words = [
        Prose(f"{_your_hand(hand.start, rules.deal.a_size)} {_your_choice(hand, rules)}"),
        Prose(f"**Try to lose your last card in an {wanted} round.**"),
        Prose(
            f"To get there, you have to land on {SQUARE_COLOURS[1 - hand.start % 2]}. Is there a way?"
        ),
    ]
    endings = {
        usual: f"You finished in an {usual} round. Start again and try another way.",
        wanted: f"You finished in an {wanted} round. You did it!",
    }
    props = {
        "start": hand.start,
        "names": [_MOVES[move] for move in hand.landings[hand.start]],
        "opening": f"You start with {held}, on {SQUARE_COLOURS[hand.start % 2]}.",
        "endings": [endings[parity] for parity in PARITIES],
        "moves": {
            cards: [_move(hand, cards, landing) for landing in landings.values()]
            for cards, landings in hand.landings.items()
        },
        "whyBlocked": {cards: _why_blocked(hand, cards) for cards in hand.landings},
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


def _your_hand(start: int, real: int) -> str:
    if start == real:
        return f"You have {counted(start, 'card')}."
    return (
        f"In this smaller game you have {counted(start, 'card')}: "
        f"an {PARITIES[real % 2]} number, like A's {real}."
    )


def _your_choice(hand: Practice, rules: Rules) -> str:
    if not rules.deck.can_tie:
        return "You choose how each round goes, and each moves 1 card."
    return f"You choose how each round goes. It moves 1 card, or {hand.war_size} in a war."


def _move(hand: Practice, held: int, landing: Landing | Blocked) -> dict[str, object] | None:
    if isinstance(landing, Blocked):
        return None
    change = landing.cards - held
    narration = f"you {'win' if change > 0 else 'lose'} {counted(abs(change), 'card')}"
    narration += " and change colour." if change % 2 == 0 else "."
    if landing.drawn:
        narration = "the game is a draw, so nobody runs out. Start again."
    if landing.short:
        narration = f"a war takes {hand.war_size} cards and you have {held}, so {narration}"
    return {"cards": landing.cards, "narration": narration, "drawn": landing.drawn}


def _why_blocked(hand: Practice, held: int) -> str:
    """What explains the grey buttons, if there are any."""
    reasons = {
        Blocked.TOO_FEW_CARDS: f"With {counted(held, 'card')} you have too few to win a war.",
        Blocked.OFF_THE_BOARD: "A grey move would take you off the top of this board.",
    }
    landings = hand.landings[held].values()
    return " ".join(words for reason, words in reasons.items() if reason in landings)

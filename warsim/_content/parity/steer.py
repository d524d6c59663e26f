"""The lesson's step in which the visitor steers a walk over the chessboard."""

from warsim._analysis.parity.law import PARITIES
from warsim._analysis.parity.steering import Barred, Landing, Practice, RoundKind, practice
from warsim._content.blocks import Prose, Scene, Step
from warsim._content.parity.board import SQUARES
from warsim._engine.game.rules import Rules
from warsim._words.numbers import counted

_MOVES = {
    RoundKind.WIN: "Win",
    RoundKind.LOSE: "Lose",
    RoundKind.WIN_A_WAR: "Win a war",
    RoundKind.LOSE_A_WAR: "Lose a war",
}


def steer(rules: Rules) -> Step:
    hand = practice(rules)
    usual, wanted = PARITIES[hand.start % 2], PARITIES[1 - hand.start % 2]
    war = "a war here" if rules.cards_down == "rank" else "a normal war"
    sizes = f", and {war} moves {hand.war_size}" if rules.deck.can_tie else ""
    words = [
        Prose(f"Now you steer. You have {hand.start} cards, and you choose how each round goes."),
        Prose(f"A round moves 1 card{sizes}."),
        Prose(f"**Try to lose your last card in an {wanted} round.**"),
        Prose(f"To get there, you have to land on {SQUARES[1 - hand.start % 2]}. Is there a way?"),
    ]
    endings = {
        usual: f"You finished in an {usual} round. Start again and try another way.",
        wanted: f"You finished in an {wanted} round. You did it!",
    }
    props = {
        "start": hand.start,
        "names": [_MOVES[move] for move in hand.landings[hand.start]],
        "opening": f"You start with {hand.start} cards, on {SQUARES[hand.start % 2]}.",
        "endings": [endings[parity] for parity in PARITIES],
        "moves": {
            held: [_move(hand, held, landing) for landing in landings.values()]
            for held, landings in hand.landings.items()
        },
        "barred": {held: _why_barred(hand, held) for held in hand.landings},
    }
    summary = "Each button plays one round, and the line beside them says where you land."
    scene = Scene("steer", props, "A walk on the chessboard", summary=summary)
    return Step(f"Can you finish in an {wanted} round?", words, [scene])


def _move(hand: Practice, held: int, landing: Landing | Barred) -> dict[str, object] | None:
    if isinstance(landing, Barred):
        return None
    change = landing.cards - held
    told = f"you {'win' if change > 0 else 'lose'} {counted(abs(change), 'card')}"
    told += " and change colour." if change % 2 == 0 else "."
    if landing.drawn:
        told = "the game is a draw, so nobody runs out. Start again."
    if landing.short:
        told = f"a war takes {hand.war_size} cards and you have {held}, so {told}"
    return {"cards": landing.cards, "told": told, "drawn": landing.drawn}


def _why_barred(hand: Practice, held: int) -> str:
    """What explains the grey buttons, if there are any."""
    reasons = {
        Barred.TOO_FEW_CARDS: f"With {counted(held, 'card')} you have too few to win a war.",
        Barred.OFF_THE_BOARD: "A grey move would take you off the top of this board.",
    }
    landings = hand.landings[held].values()
    return " ".join(words for reason, words in reasons.items() if reason in landings)

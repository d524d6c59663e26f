"""A round's cards, drawn as cards."""

import streamlit as st

from warsim._engine.cards import JOKER
from warsim._engine.game import Laid, Round
from warsim._engine.replay import Replay
from warsim._engine.scenario import Scenario
from warsim._text.figures import counted
from warsim._text.sentences import tell_round


def draw_round(game: Replay, turn: Round) -> None:
    scenario = game.scenario
    players = (("a", turn.a_laid, turn.a_cards), ("b", turn.b_laid, turn.b_cards))
    rows = "".join(
        f'<div class="player {"won" * (side == turn.winner)}">'
        f'<div class="name">{side.upper()}<small>{counted(held, "card")} after</small></div>'
        f'<div class="laid">{"".join(_card(scenario, card) for card in laid)}</div></div>'
        for side, laid, held in players
    )
    told = f"<b>Round {turn.number:,} of {game.length:,}.</b> {tell_round(turn)}"
    st.html(f'<div class="felt"><p>{told}</p><div class="players">{rows}</div></div>')


def _card(scenario: Scenario, laid: Laid) -> str:
    """Suits play no part in War, so a card shows its rank alone."""
    name = scenario._name(laid.card)
    face = "★" if laid.card == JOKER else name
    side = "up" if laid.face_up else "down"
    return (
        f'<span class="card {side}" role="img" aria-label="{name}, face {side}">'
        f"<i>{face}</i><b>{face}</b><i>{face}</i></span>"
    )

"""A round's cards, drawn as cards."""

import streamlit as st

from warsim._engine.cards import JOKER
from warsim._engine.deck import Deck
from warsim._engine.game import Laid, Round
from warsim._engine.playback import Playback
from warsim._words.numbers import counted
from warsim._words.sentences import tell_round


def draw_round(game: Playback, turn: Round) -> None:
    players = (("a", turn.a_laid, turn.a_cards), ("b", turn.b_laid, turn.b_cards))
    rows = "".join(
        f'<div class="player {"won" * (side == turn.winner)}">'
        f'<div class="name">{side.upper()}<small>{counted(held, "card")} after</small></div>'
        f'<div class="laid">{"".join(_card(game.rules.deck, card) for card in laid)}</div></div>'
        for side, laid, held in players
    )
    told = f"<b>Round {turn.number:,} of {game.length:,}.</b> {tell_round(turn)}"
    st.html(f'<div class="felt"><p>{told}</p><div class="players">{rows}</div></div>')


def _card(deck: Deck, laid: Laid) -> str:
    """Suits play no part in War, so a card shows its rank alone."""
    name = deck.name(laid.card)
    face = "★" if laid.card == JOKER else name
    side = "up" if laid.face_up else "down"
    return (
        f'<span class="card {side}" role="img" aria-label="{name}, face {side}">'
        f"<i>{face}</i><b>{face}</b><i>{face}</i></span>"
    )

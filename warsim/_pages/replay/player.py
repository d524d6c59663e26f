"""What the replay's player shows: each seat, in each round of a stretch."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from warsim._engine.game.rounds import Round
from warsim._engine.game.seats import Side
from warsim._engine.running.playback import Holding, Playback
from warsim._pages.common.blocks import Face
from warsim._pages.common.how_played import faces
from warsim._words.narration import tell_ending, tell_round

_NO_WINNER = {
    "cycle": "They have held just these cards before, so play goes round for ever.",
    "unfinished": "This is the round limit, so play stops with no winner.",
    "draw": "The game is a draw.",
}


@lru_cache(maxsize=8)
def player_props(game: Playback, stretch: range) -> dict[str, Any]:
    first, last = stretch[0], stretch[-1]
    holdings = game.holdings(first, last)
    turns = [
        {
            "told": f"{tell_round(turn)} {_afterwards(game, turn)}".strip(),
            "seats": list(_seats(game, turn, holdings[turn.number])),
            "war": turn.wars > 0,
        }
        for turn in game.rounds(first, last)
    ]
    has_ending = game.outcome not in ("cycle", "unfinished")
    return {
        "names": [seat.upper() for seat in game.rules.seats],
        "length": game.length,
        "first": first,
        "turns": turns,
        "laterWar": game.next_war(last),
        "exits": sorted(set(game.exits.values())) if game.rules.players > 2 else [],
        "lastName": "Ending" if has_ending else "Last round shown",
    }


def _seats(game: Playback, turn: Round, holdings: tuple[Holding, ...]) -> Iterator[dict[str, Any]]:
    rules, deck = game.rules, game.rules.deck
    columns = zip(rules.seats, turn.laid, turn.handed_over, holdings, strict=True)
    for seat, laid, handed_over, (hand, pile) in columns:
        # At a game's end, the engine parks cards in the pile under any pickup.
        hand, pile = (hand, pile) if rules.pickup_of(seat) == "won-pile" else (hand + pile, ())
        shown = {
            "laid": [*faces(deck, laid), *(Face(deck.name(card), "kept") for card in handed_over)],
            "hand": deck.names(hand),
            "pile": deck.names(pile),
            "won": seat == turn.winner,
            "fate": _fate(game, turn, seat) if rules.players > 2 else "",
        }
        yield {name: value for name, value in shown.items() if value}  # a stretch has thousands


def _fate(game: Playback, turn: Round, seat: Side) -> str:
    if game.exits.get(seat, turn.number) < turn.number:
        return f"out in round {game.exits[seat]:,}"
    if any(seat in tie.gave_up for tie in turn.ties):
        return "gives up"
    if seat in turn.out:
        return "is out"
    return "in the war" if any(seat in tie.fighters for tie in turn.ties) else ""


def _afterwards(game: Playback, turn: Round) -> str:
    if game.cycle_start is not None and turn.number == game.cycle_start + 1:
        return "The part that repeats starts here."
    if turn.outcome is None:
        return ""
    if game.ending == "limit":
        return tell_ending(game)
    return _NO_WINNER.get(turn.outcome, f"{turn.outcome.upper()} has won the game.")

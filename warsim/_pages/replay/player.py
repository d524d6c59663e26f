"""Build the data for Replay's table, which `player.js` draws, and the chart of cards held."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from warsim._engine.game.rounds import Round
from warsim._engine.game.seats import SEATS, Side
from warsim._engine.running.playback import Holding, Playback
from warsim._pages.common import chart_style as style
from warsim._pages.common.how_played import faces
from warsim._words.narration import deal_text, tell_ending, tell_round, war_name

_NO_WINNER = {
    "cycle": "They have held just these cards before, so play goes round for ever.",
    "unfinished": "This is the round limit, so play stops with no winner.",
    "draw": "The game is a draw.",
}


@lru_cache(maxsize=8)
def player_props(game: Playback, stretch: range) -> dict[str, Any]:
    """Return the data that `player.js` needs to show a range of a game's rounds."""
    first, last = stretch[0], stretch[-1]
    holdings = game.holdings(first, last)
    rounds = [
        {
            "text": f"{tell_round(round_)} {_ending_note(game, round_)}".strip(),
            "seats": list(_seats(game, round_, holdings[round_.number])),
            "war": round_.wars > 0,
        }
        for round_ in game.rounds(first, last)
    ]
    return {
        "names": [seat.upper() for seat in game.rules.seats],
        "length": game.length,
        "first": first,
        "rounds": rounds,
        "laterWar": game.next_war(last),
        "exits": sorted(set(game.exits.values())) if game.rules.players > 2 else [],
        "deck": game.rules.deal.size,
        "deal": deal_text(game).splitlines(),
    }


def _seats(
    game: Playback, round_: Round, holdings: tuple[Holding, ...]
) -> Iterator[dict[str, Any]]:
    """Yield each seat's cards and status in a round. Empty values are left out, to save space."""
    rules, deck = game.rules, game.rules.deck
    for seat, laid, (hand, pile) in zip(rules.seats, faces(deck, round_), holdings, strict=True):
        # After a draw the engine uses the pile under any pickup, but only `won-pile` shows one.
        hand, pile = (hand, pile) if rules.pickup_of(seat) == "won-pile" else (hand + pile, ())
        shown = {
            "laid": laid,
            "hand": deck.names(hand),
            "pile": deck.names(pile),
            "won": seat == round_.winner,
            "watches": bool(round_.ties and laid) and not _is_in_a_war(round_, seat),
            "status": _status(game, round_, seat) if rules.players > 2 else "",
        }
        yield {name: value for name, value in shown.items() if value}


def _status(game: Playback, round_: Round, seat: Side) -> str:
    """Return the few words beside a seat's name, such as “gives up”, or an empty string."""
    if game.exits.get(seat, round_.number) < round_.number:
        return f"out in round {game.exits[seat]:,}"
    if any(seat in tie.gave_up for tie in round_.ties):
        return "gives up"
    if seat in round_.out:
        return "is out"
    return "in the war" if _is_in_a_war(round_, seat) else ""


def _is_in_a_war(round_: Round, seat: Side) -> bool:
    return any(seat in tie.fighters for tie in round_.ties)


def _ending_note(game: Playback, round_: Round) -> str:
    """Return a sentence if this round ends the game or starts its cycle, or an empty string."""
    if game.cycle_start is not None and round_.number == game.cycle_start + 1:
        return "The part that repeats starts here."
    if round_.outcome is None:
        return ""
    if game.ending == "limit":
        return tell_ending(game)
    return _NO_WINNER.get(round_.outcome, f"{round_.outcome.upper()} has won the game.")


def card_counts(
    game: Playback, counts: Mapping[int, tuple[int, ...]], wars: Sequence[Round]
) -> style.Plot:
    """Plot the cards that each player holds after each round, marking wars and any cycle."""
    traces = [_line(game, counts, place) for place in range(game.rules.players)]
    if wars:
        traces.append(_war_markers(wars))
    shapes = []
    if game.cycle_start is not None and game.cycle_period is not None:
        shade = {"fillcolor": style.translucent(style.COLOURS["all"], 0.2), "layer": "below"}
        words = {"text": "The part that repeats", "textposition": "top center"}
        end = game.cycle_start + game.cycle_period
        shapes.append(
            style.vertical_line(game.cycle_start, width=0)
            | {"type": "rect", "x1": end, "label": words}
            | shade
        )
    deck = game.rules.deal.size
    x = style.axis(
        "Rounds played", range=[0, 1.01 * game.length], **style.whole_ticks(0, game.length)
    )
    y = style.axis("Cards held", range=[-0.03 * deck, 1.03 * deck], **style.whole_ticks(0, deck))
    return style.plot(traces, x, y, 240, shapes=shapes, showlegend=True)


def _line(game: Playback, counts: Mapping[int, tuple[int, ...]], place: int) -> style.Trace:
    """Build one player's line, which stops at the round in which they go out."""
    seat = game.rules.seats[place]
    held = {number: cards[place] for number, cards in counts.items() if cards[place]}
    held |= {game.exits[seat]: 0} if seat in game.exits else {}
    name = seat.upper()
    return {
        "x": list(held),
        "y": list(held.values()),
        "name": name,
        "mode": "lines",
        "line": {"color": style.COLOURS[seat], "width": 2, "dash": style.SEAT_DASHES[seat]},
        "hovertemplate": style.hover(f"{name} holds %{{y}} after round %{{x:,}}."),
    }


def _war_markers(wars: Sequence[Round]) -> style.Trace:
    return {
        "x": [round_.number for round_ in wars],
        "y": [round_.cards[SEATS.index(round_.winner)] for round_ in wars],
        "text": [war_name(round_.wars) for round_ in wars],
        "name": "War",
        "mode": "markers",
        "marker": {"color": style.INK, "symbol": "x", "size": 7},
        "showlegend": False,
        "hovertemplate": style.hover("Round %{x:,} is a %{text}."),
    }

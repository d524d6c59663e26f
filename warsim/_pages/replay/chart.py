"""A single game, round by round."""

from collections.abc import Mapping, Sequence

from warsim._engine.game.rounds import Round
from warsim._engine.game.seats import SEATS
from warsim._engine.running.playback import Playback
from warsim._pages.common.chart_style import (
    COLOURS,
    SEAT_DASHES,
    Plot,
    Trace,
    axis,
    hover,
    plot,
    translucent,
    whole_ticks,
)
from warsim._words.narration import war_name


def card_counts(
    game: Playback, counts: Mapping[int, tuple[int, ...]], wars: Sequence[Round], current: int
) -> Plot:
    """Each player's cards after each round given, with won wars and any cycle marked.

    The first shape is a line at round `current`, which the page's player moves.
    """
    traces = [_line(game, counts, place) for place in range(game.rules.players)]
    if wars:
        traces.append(_war_markers(wars))
    shapes = [_upright(current, current) | {"type": "line", "line": {"color": COLOURS["all"]}}]
    if game.cycle_start is not None and game.cycle_period is not None:
        shapes.append(
            _upright(game.cycle_start, game.cycle_start + game.cycle_period)
            | {"fillcolor": translucent(COLOURS["all"], 0.2), "line": {"width": 0}}
            | {"name": "The part that repeats", "showlegend": True, "layer": "below"}
        )
    deck = game.rules.deal.size
    x = axis("Rounds played", range=[0, 1.01 * game.length], **whole_ticks(0, game.length))
    y = axis("Cards held", range=[-0.03 * deck, 1.03 * deck], **whole_ticks(0, deck))
    return plot(traces, x, y, 260 if game.rules.players == 2 else 300, shapes=shapes)


def _line(game: Playback, counts: Mapping[int, tuple[int, ...]], place: int) -> Trace:
    """It stops where its player goes out."""
    seat = game.rules.seats[place]
    held = {number: cards[place] for number, cards in counts.items() if cards[place]}
    held |= {game.exits[seat]: 0} if seat in game.exits else {}
    name = seat.upper()
    return {
        "x": list(held),
        "y": list(held.values()),
        "name": f"{name}'s cards" if game.rules.players == 2 else name,
        "mode": "lines",
        "line": {"color": COLOURS[seat], "width": 2, "dash": SEAT_DASHES[seat]},
        "hovertemplate": hover(f"{name} holds %{{y}} after round %{{x:,}}."),
    }


def _war_markers(wars: Sequence[Round]) -> Trace:
    return {
        "x": [turn.number for turn in wars],
        "y": [turn.cards[SEATS.index(turn.winner)] for turn in wars],
        "text": [war_name(turn.wars) for turn in wars],
        "name": "War",
        "mode": "markers",
        "marker": {"color": COLOURS["model"], "symbol": "x", "size": 7},
        "hovertemplate": hover("Round %{x:,} is a %{text}."),
    }


def _upright(left: int, right: int) -> Trace:
    return {"x0": left, "x1": right, "yref": "paper", "y0": 0, "y1": 1}

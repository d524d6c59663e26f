"""Single games, round by round."""

from collections.abc import Mapping, Sequence

from plotly.graph_objects import Figure

from warsim._analysis.parity import PARITIES
from warsim._charts.style import COLOURS, Trace, figure, hover, translucent
from warsim._engine.game import Round
from warsim._engine.playback import Playback
from warsim._words.sentences import war_name

ROUND_AXIS = "Rounds played"
MOST_LABELLED = 26


def card_counts(
    game: Playback,
    counts: Mapping[int, tuple[int, int]],
    wars: Sequence[Round],
    current: int,
    height: int = 300,
) -> Figure:
    """Both players' cards after each round given, with wars, the cycle and `current` marked."""
    deck, rounds = game.rules.deal.size, list(counts)
    held = {"a": [a for a, _ in counts.values()], "b": [b for _, b in counts.values()]}
    traces: list[Trace] = [
        {
            "x": rounds,
            "y": cards,
            "name": f"{side.upper()}'s cards",
            "mode": "lines",
            "line": {"color": COLOURS[side], "width": 2},
            "hovertemplate": hover(f"{side.upper()} holds %{{y}} cards after round %{{x:,}}."),
        }
        for side, cards in held.items()
    ]
    if wars:
        traces.append(_war_markers(wars))
    x = {"title": ROUND_AXIS, "range": [rounds[0], rounds[-1] + len(rounds) / 100]}
    y = {"title": "Cards held", "range": [-0.03 * deck, 1.03 * deck]}
    shapes = [_upright(current, current) | {"type": "line", "line": {"color": COLOURS["all"]}}]
    if game.cycle_start is not None and game.cycle_period is not None:
        shapes.append(
            _upright(game.cycle_start, game.cycle_start + game.cycle_period)
            | {"fillcolor": translucent(COLOURS["all"], 0.2), "line": {"width": 0}}
            | {"name": "One turn of the cycle", "showlegend": True, "layer": "below"}
        )
    return figure(traces, x | _whole_ticks(rounds), y, height, shapes=shapes)


def parity_walk(losers_cards: Mapping[int, int]) -> Figure:
    """The loser's cards after each round, coloured by the parity of rounds plus cards."""
    line = {"x": list(losers_cards), "y": list(losers_cards.values()), "mode": "lines"}
    line_style = {"line": {"color": COLOURS["all"], "width": 1}, "hoverinfo": "skip"}
    traces: list[Trace] = [line | line_style | {"showlegend": False}]
    for parity, name in enumerate(PARITIES):
        points = {n: cards for n, cards in losers_cards.items() if (n + cards) % 2 == parity}
        traces.append(
            {
                "x": list(points),
                "y": list(points.values()),
                "text": [str(n + cards) for n, cards in points.items()],
                "name": f"Rounds + cards: {name}",
                "mode": "markers+text" if len(losers_cards) <= MOST_LABELLED else "markers",
                "marker": {
                    "color": COLOURS[name],
                    "size": 10,
                    "symbol": ("circle", "diamond")[parity],
                },
                "textposition": "top center",
                "textfont": {"color": COLOURS[name], "size": 11},
                "cliponaxis": False,
                "hovertemplate": hover(
                    f"%{{x}} rounds + %{{y}} cards = %{{text}}, which is {name}."
                ),
            }
        )
    x = {"title": ROUND_AXIS} | _whole_ticks(list(losers_cards))
    most = max(losers_cards.values())
    y = {"title": "The loser's cards", "range": [-0.05 * most, 1.15 * most]}
    return figure(traces, x, y | _whole_ticks([0, most]), 280, showlegend=True)


def _war_markers(wars: Sequence[Round]) -> Trace:
    return {
        "x": [turn.number for turn in wars],
        "y": [turn.b_cards if turn.winner == "b" else turn.a_cards for turn in wars],
        "text": [war_name(turn.wars) for turn in wars],
        "name": "War, on its winner's line",
        "mode": "markers",
        "marker": {"color": COLOURS["model"], "symbol": "x", "size": 7},
        "hovertemplate": hover("Round %{x:,} is a %{text}."),
    }


def _upright(left: int, right: int) -> Trace:
    return {"x0": left, "x1": right, "yref": "paper", "y0": 0, "y1": 1}


def _whole_ticks(values: Sequence[int]) -> Trace:
    return {"dtick": 1} if values[-1] - values[0] < 8 else {}

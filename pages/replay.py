"""Replay: one game of the run, round by round."""

import streamlit as st

from warsim import Round
from warsim._charts.games import card_counts
from warsim._dashboard import display
from warsim._dashboard.cards import draw_round
from warsim._dashboard.controls import control, hand_boxes, view_text_box
from warsim._dashboard.navigation import current_visit
from warsim._dashboard.visit import Visit
from warsim._dashboard.work import results_of
from warsim._engine.playback import Playback
from warsim._engine.run import Run
from warsim._engine.scenario import rules_of
from warsim._input.pages import PAGES
from warsim._words.exports import frame, round_row
from warsim._words.numbers import counted
from warsim._words.sentences import deal_text, tell_ending

# Rounds are drawn a stretch at a time, so a game of millions costs no more than a short one.
STRETCH = 1_500
OUTLINE_POINTS = 1_000


@st.cache_resource(max_entries=64, show_spinner="Finding the game.")
def load_game(key: str, _game: Playback) -> tuple[Playback, dict[int, tuple[int, int]]]:
    """The game, with its ending worked out, and its outline."""
    tell_ending(_game)
    return _game, _game.outline(OUTLINE_POINTS)


def choose_game(visit: Visit, result: Run) -> None:
    shortcuts = {
        "Shortest": result.record("shortest"),
        "Longest": result.record("longest"),
        "Parity exception": result.first_exception,
        "Cycle": result.record("first_cycle"),
    }
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        with st.container(width=150):
            view_text_box(visit, "game")
        for label, number in shortcuts.items():
            st.button(
                label,
                on_click=visit.change,
                args=["game", number],
                type="primary" if number == visit["game"] else "secondary",
                disabled=number is None,
                help="This run has no such game." if number is None else None,
            )
        with st.popover("Type hands"):
            st.caption("Both hands, top card first. These cards are then the whole deck.")
            hand_boxes(visit, "replay_hands")


def choose_round(visit: Visit, game: Playback, current: int, rounds: list[Round]) -> None:
    next_war = next((turn.number for turn in rounds if turn.wars and turn.number > current), None)
    if next_war is None and game.rules.deck.can_tie and rounds[-1].number < game.length:
        later = game.rounds(rounds[-1].number + 1, rounds[-1].number + STRETCH)
        next_war = next((turn.number for turn in later if turn.wars), None)

    def step(by: int) -> None:
        # From the visit's round, not this run's, so that quick clicks all count.
        visit.change("round", min(max(min(visit["round"], game.length) + by, 1), game.length))

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        at_start, at_end = current == 1, current == game.length
        st.button(
            "Back", icon=":material/chevron_left:", on_click=step, args=[-1], disabled=at_start
        )
        st.button("Next", icon=":material/chevron_right:", on_click=step, args=[1], disabled=at_end)
        st.button(
            "Next war", on_click=visit.change, args=["round", next_war], disabled=not next_war
        )
        st.button("Ending", on_click=visit.change, args=["round", game.length], disabled=at_end)
        control(
            st.select_slider,
            visit,
            PAGES["replay"].view["round"],
            current,
            options=slider_rounds(game.length, current),
            format_func="Round {:,}".format,
            label_visibility="collapsed",
            disabled=game.length == 1,
        )


def slider_rounds(length: int, current: int) -> list[int]:
    """Every round, or in a long game as many as a slider can tell apart."""
    return sorted({*range(1, length, length // STRETCH + 1), current, length, 1 + (length == 1)})


def show_charts(
    game: Playback, outline: dict[int, tuple[int, int]], rounds: list[Round], current: int
) -> None:
    with st.container():
        if len(rounds) < game.length:
            display.chart(card_counts(game, outline, [], current, 200), "outline", "The whole game")
            st.caption(
                f"Above, the whole game at {len(outline):,} evenly spaced rounds. "
                f"Below, rounds {rounds[0].number:,} to {rounds[-1].number:,} in full."
            )
    wars = [turn for turn in rounds if turn.wars]
    counts = {rounds[0].number - 1: game.counts_after(rounds[0].number - 1)}
    counts |= {turn.number: (turn.a_cards, turn.b_cards) for turn in rounds}
    chart = card_counts(game, counts, wars, current, 270)
    display.chart(chart, "counts", "Both players' cards after each round")


def show_deal(game: Playback, rounds: list[Round]) -> None:
    with st.expander("The deal, top card first"):
        st.code(deal_text(game), None, wrap_lines=True)
    display.download_csv(
        f"Rounds {rounds[0].number:,} to {rounds[-1].number:,} (CSV)",
        "rounds",
        lambda: frame(round_row(game.rules.deck, turn) for turn in rounds),
    )


visit = current_visit()
result = results_of(visit, [visit.scenario])[visit.scenario]
game = Playback(rules_of(visit.scenario), visit.seed, visit["game"])
game, outline = load_game(repr(game), game)
current = min(visit["round"], game.length)
first = (current - 1) // STRETCH * STRETCH + 1
rounds = game.rounds(first, first + STRETCH - 1)

display.headline(f"Game {game.number:,}. {tell_ending(game)}", visit.scenario)
choose_game(visit, result)
with st.container():
    if visit["round"] > game.length:
        st.caption(f"The replay stops before round {visit['round']:,}, so its last round is shown.")
    if game.number >= visit.games:
        st.caption(
            f"This game lies beyond the run's {counted(visit.games, 'game')}, which count from 0."
        )
show_charts(game, outline, rounds, current)
choose_round(visit, game, current, rounds)
draw_round(game, rounds[current - first])
show_deal(game, rounds)

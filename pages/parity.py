"""Parity: why even game lengths are so much commoner than odd ones."""

from dataclasses import replace

import streamlit as st

from warsim import PRESETS, Scenario
from warsim._analysis.bins import choose_bins
from warsim._analysis.parity import exceptions_by_ending
from warsim._charts.games import parity_walk
from warsim._charts.lengths import distribution, small_histogram
from warsim._dashboard import display
from warsim._dashboard.display import Cell
from warsim._dashboard.navigation import current_visit
from warsim._dashboard.visit import Visit
from warsim._dashboard.work import results_of
from warsim._engine.playback import Playback
from warsim._engine.run import Run
from warsim._engine.run_data import run_frame
from warsim._engine.scenario import rules_of
from warsim._words.answers import law_answer, parity_answer, parity_ratio
from warsim._words.exports import frame, lengths_frame
from warsim._words.numbers import DASH, counted, percent, percent_range
from warsim._words.sentences import tell_ending
from warsim._words.summary import Headline
from warsim._words.variants import cards_down, is_same, playable, solved

EXPERIMENTS = {
    "Standard War": PRESETS["fair"],
    "Two cards down: it vanishes": replace(PRESETS["fair"], cards_down=2),
    "Two jokers: it reverses": replace(PRESETS["fair"], jokers=2),
    "No ties: it is total": PRESETS["continuous"],
}
ENDINGS = {
    "card": "The loser's last card is beaten",
    "war": "The loser's last cards go in a full war",
    "short-war": "The loser cannot complete a war",
}
ROUNDS_OF_A_GAME, ROUNDS_OF_AN_ENDING = 60, 10
WIDEST_IN_SINGLE_ROUNDS = 2_500


def show_effect(visit: Visit, result: Run) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown("Try:", width="content")
        for label, scenario in EXPERIMENTS.items():
            chosen = is_same(scenario, visit.scenario)
            st.button(
                label,
                on_click=visit.load,
                args=[scenario],
                type="primary" if chosen else "secondary",
            )
    odd = result.estimate("odd_share")
    even = result.share(result.ended - result.lengths.odd, result.ended)
    display.tiles(
        [
            Headline("Even lengths", percent(even), percent_range(even)),
            Headline("Odd lengths", percent(odd), percent_range(odd)),
            Headline(*parity_ratio(result)),
        ]
    )
    with st.container():
        if result.ended:
            width = (
                1 if (result.lengths.quantile(0.995) or 0) <= WIDEST_IN_SINGLE_ROUNDS else "auto"
            )
            chart = distribution(result, "exactly", "parity", False, width)
            display.chart(chart, "parities", "The share of games at each odd and each even length")
            display.download_csv("Lengths (CSV)", "lengths", lambda: run_frame(result))


def show_why(result: Run) -> None:
    display.section("Why: the loser's cards keep count")
    st.markdown(
        "An ordinary round moves one card from one player to the other. With an odd number of "
        "cards down, a war moves an odd number too. So every round flips the parity of the loser's "
        "hand, and the sum **rounds played + the loser's cards** keeps its parity. At the end the "
        "loser has no cards, so the game's length has the parity of their starting hand. That is "
        "the parity law."
    )
    st.markdown(law_answer(result))
    has_law = result.rules.parity.holds
    keeps, breaks = st.columns(2, gap="medium")
    with keeps:
        title = (
            "A game that keeps its parity" if has_law else "A game that ends on the law's parity"
        )
        show_game(result, "shortest_lawful", title, ROUNDS_OF_A_GAME)
    with breaks:
        title = "The ending of one that breaks it" if has_law else "One that ends on the other"
        show_game(
            result, "first_exception", title, ROUNDS_OF_AN_ENDING if has_law else ROUNDS_OF_A_GAME
        )


def show_game(result: Run, record: str, title: str, rounds: int) -> None:
    st.markdown(f"**{title}**")
    if (number := result.record(record)) is None:
        st.caption("This run has no such game.")
        return
    game = Playback(result.rules, result.seed, number)
    cards = losers_cards(game, rounds)
    display.chart(parity_walk(cards), record, title)
    part = f", its last {rounds} rounds" * (game.length > rounds)
    last_move = counted(cards[game.length - 1], "card")
    st.caption(f"Game {number:,}{part}. {tell_ending(game)} The last round takes {last_move}.")


def losers_cards(game: Playback, rounds: int) -> dict[int, int]:
    """The loser's cards through the game's last rounds."""
    held = game.positions(game.length - rounds, game.length)
    return {n: len(hands[game.outcome == "a"]) for n, hands in held.items()}


def show_endings(result: Run) -> None:
    display.section("Where the exceptions come from")
    has_law, won = result.rules.parity.holds, result.a_wins + result.b_wins
    st.markdown(
        "Only a war that the loser cannot complete can take an even number of cards from them."
        if has_law
        else "Without the law, any ending can fall on either parity."
    )
    exceptions = exceptions_by_ending(result)
    records = [
        {"ending": ending, **counts, "exceptions": exceptions[ending] if has_law else None}
        for ending, counts in result.endings.items()
    ]
    rows = [
        [
            Cell(ENDINGS[ending]),
            *(Cell(f"{n:,}", shade=display.shade(p, n / max(won, 1))) for p, n in counts.items()),
            Cell(f"{exceptions[ending]:,}" if has_law else DASH),
        ]
        for ending, counts in result.endings.items()
    ]
    display.table(["How a won game ended", "Even length", "Odd length", "Exceptions"], rows)
    display.download_csv("Endings (CSV)", "endings", lambda: frame(records))


def show_cards_down(scenario: Scenario, results: dict[str, Run]) -> None:
    display.section("Cards down switch it on and off")
    st.markdown(
        "A full war moves an odd number of cards with 1 or 3 down, and an even number with 0, 2 or "
        "4 down, which flips the parity. These are your settings with only the cards down changed."
        + " Your deck cannot tie, so they are all alike."
        * (not rules_of(scenario).deck.can_tie)
    )
    grid = st.grid(len(results), min_column_width=160)
    for label, result in results.items():
        with grid.cell():
            st.markdown(f"**{label}:** {percent(result.estimate('odd_share'))} odd")
            if result.ended:
                bins = choose_bins([result], covering=0.97, about=14)
                display.chart(small_histogram(result, bins), label, f"Game lengths with {label}")
            else:
                st.caption("No game ends.")
    display.download_csv(
        "Lengths by cards down (CSV)", "cards-down", lambda: lengths_frame(results)
    )


visit = current_visit()
by_cards_down = cards_down(visit.scenario, visit.scenario.cards_down)
results = results_of(visit, playable(by_cards_down.values()))
result = results[visit.scenario]

display.headline(parity_answer(result), visit.scenario)
show_effect(visit, result)
show_why(result)
show_endings(result)
show_cards_down(visit.scenario, solved(by_cards_down, results))

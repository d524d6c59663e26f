"""The one sidebar of every page."""

from collections.abc import Callable

import streamlit as st

from warsim._dashboard.browser import slot
from warsim._dashboard.controls import Controls
from warsim._engine.game.deal import hand_size
from warsim._engine.game.scenario import rules_of
from warsim._engine.game.settings import RULES, Choice, Setting, Switch
from warsim._html.buttons import move_button
from warsim._html.markup import tag
from warsim._words.card_names import top_cards

# The values that people want get most of each slider's length. A link may hold any other.
DECK_STOPS = {
    "ranks": (*range(2, 17), 20, 26, 36, 50, 100),
    "suits": (*range(1, 9), 12, 16),
    "jokers": (*range(5), 6, 8),
}
CARDS_DOWN_STOPS = (*range(6), 10, "rank")
GAME_STOPS = (1, 10, 100, *(step * 10**n for n in range(3, 7) for step in (1, 2, 5)), 10**7)
SEED_STOPS = range(100)


def sidebar(controls: Controls) -> None:
    with st.sidebar:
        slot("presets")
        slot("typed cards")
        _deck_and_deal(controls)
        controls.slider("cards_down", CARDS_DOWN_STOPS, format_func=_cards_down)
        _run(controls)
        drawers: dict[str, Callable[[Controls], None]] = {
            "Any deck": _any_deck,
            "Give a player cards": _handicap,
            "Other rules": _other_rules,
            "Typed hands": lambda controls: controls.hand_boxes("typed"),
        }
        for label, fill in drawers.items():
            # Their controls would be a third of the cost of every view, so they wait to be opened.
            with st.expander(label, key=label, on_change="rerun") as drawer:
                if drawer.open:
                    fill(controls)


def _deck_and_deal(controls: Controls) -> None:
    scenario = controls.visit.scenario
    deal = rules_of(scenario).deal
    for name, stops in DECK_STOPS.items():
        controls.slider(name, stops, disabled=deal.exact or scenario.deck is not None)
    half = hand_size("half", deal.size)
    sizes = [*range(1, half), "half", *range(half, deal.size)]
    controls.slider("a_cards", sizes, disabled=deal.exact)
    aces = ["any", *range(deal.deck.counts.get(deal.deck.highest, 0) + 1)]
    label = "A's aces" if deal.exact else f"A's {top_cards(deal.deck)}"
    controls.slider("a_aces", aces, label=label, disabled=deal.exact)


def _cards_down(stop: int | str) -> str:
    return "by rank" if stop == "rank" else str(stop)


def _run(controls: Controls) -> None:
    controls.slider("games", GAME_STOPS, format_func="{:,}".format)
    controls.slider("seed", SEED_STOPS)
    with st.container(horizontal=True, gap="xsmall", wrap=False):
        with st.container():
            prompt = {"label": "Type a seed", "placeholder": "Type a seed"}
            controls.text_box(
                "seed", place="typed", blank=True, label_visibility="collapsed", **prompt
            )
        reroll = move_button("Re-roll", {"reroll": True})
        st.html(tag("div", reroll, class_="content"), width="content")


def _any_deck(controls: Controls) -> None:
    slot("deck")
    disabled = controls.visit.scenario.a_hand is not None
    controls.text_box("deck", label="Or type it", placeholder="2-10x4 Ax6 joker", disabled=disabled)


def _handicap(controls: Controls) -> None:
    st.caption("Cards that a player is always dealt. The rest are dealt at random.")
    for name in ("a_holds", "b_holds"):
        controls.text_box(
            name, placeholder="A A K", disabled=controls.visit.scenario.a_hand is not None
        )


def _other_rules(controls: Controls) -> None:
    for setting in RULES.values():
        if setting.name != "cards_down":
            _rule(controls, setting)


def _rule(controls: Controls, setting: Setting) -> None:
    """A control that suits the setting's kind, and a line that explains it."""
    explanation = setting.help
    match setting.kind:
        case Choice(options):
            controls.menu(setting.name, help=None)
            explanation = options[controls.visit[setting.name]].help
        case Switch():
            controls.switch(setting.name, help=None)
        case _:
            controls.text_box(setting.name)
    st.caption(explanation)

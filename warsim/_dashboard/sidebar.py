"""The one sidebar of every page."""

import secrets
from typing import Any

import streamlit as st

from warsim._dashboard.controls import (
    cards_text,
    control,
    hand_boxes,
    text_box,
    tied,
    with_current,
)
from warsim._dashboard.visit import Visit
from warsim._engine.deal import hand_size
from warsim._engine.scenario import PRESETS, rules_of
from warsim._engine.settings import (
    REGULAR_DECK,
    RULES,
    SEED,
    SETTINGS,
    Choice,
    Count,
    Setting,
    Switch,
)
from warsim._input.links import DASHBOARD_GAMES, PRESET_TITLES
from warsim._words.variants import is_same

GAME_COUNTS = [
    1,
    10,
    100,
    *(step * 10**power for power in range(3, 7) for step in (1, 2, 5)),
    10**7,
]
SLIDER_SEEDS = range(100)
REROLLED_SEEDS = 1_000_000


def sidebar(visit: Visit) -> None:
    with st.sidebar:
        _presets(visit)
        _deck_and_deal(visit)
        down = visit.scenario.cards_down
        control(st.select_slider, visit, RULES["cards_down"], down, options=[*range(11), "rank"])
        _run(visit)
        with st.expander("Other rules"):
            for setting in RULES.values():
                if setting.name != "cards_down":
                    _rule(visit, setting)
        with st.expander("Typed hands"):
            _typed_cards(visit)


def _presets(visit: Visit) -> None:
    def load(name: str | None) -> None:
        if name:
            visit.load(PRESETS[name])

    current = next(
        (name for name, preset in PRESETS.items() if is_same(preset, visit.scenario)), None
    )
    st.pills(
        "Presets",
        list(PRESETS),
        format_func=PRESET_TITLES.__getitem__,
        label_visibility="collapsed",
        **tied("preset", current, load),
    )


def _deck_and_deal(visit: Visit) -> None:
    scenario = visit.scenario
    deal = rules_of(scenario).deal
    with st.empty():  # always there, or the sections below would move and close
        if deal.exact:
            st.button(
                "Clear the typed hands",
                on_click=lambda: visit.type_cards(a_hand=None, b_hand=None),
                help="The typed hands are the deck and the deal.",
            )
    for setting in REGULAR_DECK.values():
        _slider(visit, setting, disabled=deal.exact)

    half = hand_size("half", deal.size)
    options: dict[str, list[Any]] = {
        "a_cards": [*range(1, half), "half", *range(half, deal.size)],
        "a_aces": ["any", *range(deal.deck.counts.get(deal.deck.highest, 0) + 1)],
    }
    for name, values in options.items():
        value = getattr(scenario, name)
        control(st.select_slider, visit, SETTINGS[name], value, options=values, disabled=deal.exact)


def _run(visit: Visit) -> None:
    games = with_current(GAME_COUNTS, visit.games)
    control(
        st.select_slider,
        visit,
        DASHBOARD_GAMES,
        visit.games,
        options=games,
        format_func="{:,}".format,
    )
    control(
        st.select_slider, visit, SEED, visit.seed, options=with_current(SLIDER_SEEDS, visit.seed)
    )
    typed, reroll = st.columns([3, 2], gap="xsmall")
    with typed:
        text_box(visit, SEED, str(visit.seed), label_visibility="collapsed", icon=":material/edit:")
    reroll.button(
        "Re-roll",
        width="stretch",
        on_click=lambda: visit.change("seed", secrets.randbelow(REROLLED_SEEDS)),
    )


def _slider(visit: Visit, setting: Setting, *, disabled: bool = False) -> None:
    assert isinstance(setting.kind, Count)
    limits = {"min_value": setting.kind.low, "max_value": setting.kind.high}
    control(
        st.slider,
        visit,
        setting,
        getattr(visit.scenario, setting.name),
        disabled=disabled,
        **limits,
    )


def _rule(visit: Visit, setting: Setting) -> None:
    """A control that suits the setting's kind, and a line that explains it."""
    value, explanation = getattr(visit.scenario, setting.name), setting.help
    match setting.kind:
        case Choice(options):
            control(st.selectbox, visit, setting, value, options=list(options), filter_mode=None)
            explanation = options[value].help
        case Switch():
            control(st.toggle, visit, setting, value, help=None)
        case _:
            text_box(visit, setting, f"{value:,}", help=None)
    st.caption(explanation)


def _typed_cards(visit: Visit) -> None:
    st.caption("Cards that a player is always dealt. The rest are dealt at random.")
    for name in ("a_holds", "b_holds"):
        disabled = rules_of(visit.scenario).deal.exact
        text_box(
            visit, SETTINGS[name], cards_text(visit, name), placeholder="A A K", disabled=disabled
        )
    st.caption("Or both hands exactly, top card first. These cards are then the whole deck.")
    hand_boxes(visit, "hands")

"""From settings that clash to the nearest scenario that can be played, and what gave way."""

from collections.abc import Collection, Mapping
from typing import Any

from warsim._engine.cards import MAX_DECK
from warsim._engine.errors import SettingError
from warsim._engine.scenario import CARD_SETTINGS, PRESETS, Scenario, changes, setting_text
from warsim._engine.settings import DEAL, DECK, GAMES, HANDS, SEED, defaults
from warsim._input.links import (
    DASHBOARD_SETTINGS,
    PRESET,
    Link,
    Params,
    build_scenario,
    read_params,
)
from warsim._input.pages import PAGES


def open_link(page: str, params: Params) -> tuple[Link, list[str]]:
    """As much of a link as can be used, and a notice for each part that cannot."""
    view = PAGES[page].view
    values, errors = read_params(params, DASHBOARD_SETTINGS | view)
    scenario, notices = repair(values)
    link = Link(
        scenario,
        values.get("games", GAMES.default),
        values.get("seed", SEED.default),
        page,
        {name: values[name] for name in view if name in values},
    )
    return link, [f"Ignored {error}" for error in errors] + notices


def as_typed(scenario: Scenario) -> dict[str, Any]:
    """The changed settings, cards as text, so that an ace never quietly becomes a 14."""
    changed = changes(scenario)
    return changed | {
        name: setting_text(scenario, name) for name in CARD_SETTINGS if name in changed
    }


def repair(values: Mapping[str, Any], moved: Collection[str] = ()) -> tuple[Scenario, list[str]]:
    """A valid scenario and notices. The settings just `moved` are the last to give way."""
    try:
        return build_scenario(values), []
    except SettingError as error:
        remedy, remedied = _remedy(values, moved)
        scenario, notices = repair({**values, **remedied}, moved)
        return scenario, [f"{error} {remedy}", *notices]


def _remedy(values: Mapping[str, Any], moved: Collection[str]) -> tuple[str, dict[str, Any]]:
    if any(values.get(name) is not None for name in HANDS):
        if _is_playable({**values, **defaults(DECK | DEAL)}):
            return "The exact hands are played.", defaults(DECK | DEAL)
        return "The exact hands were set aside.", defaults(HANDS)

    preset = PRESETS[values.get("preset", PRESET.default)]
    deck = {name: values.get(name, getattr(preset, name)) for name in DECK}
    room = MAX_DECK - deck["jokers"]
    if deck["ranks"] * deck["suits"] > room:
        kept, cut = ("suits", "ranks") if "suits" in moved else ("ranks", "suits")
        return f"So {cut} is now {room // deck[kept]}.", {cut: room // deck[kept]}

    others = defaults({name: DEAL[name] for name in DEAL if name not in moved})
    if len(others) < len(DEAL) and _is_playable({**values, **others}):
        return "The rest of the deal was reset.", others
    return "The deck was kept, and the deal was reset.", defaults(DEAL)


def _is_playable(values: Mapping[str, Any]) -> bool:
    try:
        build_scenario(values)
    except SettingError:
        return False
    return True

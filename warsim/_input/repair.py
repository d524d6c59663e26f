"""Repair conflicting settings: find the nearest playable scenario, and report what was changed.

Each step in `_STEPS` takes the settings and the names of those that the visitor has just moved. It
returns new settings, and a notice for each change.
"""

from collections.abc import Collection, Iterable, Mapping
from itertools import combinations
from typing import Any

from warsim._cards.card import MAX_DECK
from warsim._engine.game.scenario import (
    CARD_SETTINGS,
    PRESETS,
    Scenario,
    changes,
    rules_of,
    setting_text,
)
from warsim._engine.game.settings import (
    DEAL,
    DECK,
    GAMES,
    HANDS,
    REGULAR_DECK,
    SEED,
    SETTINGS,
    Unstated,
)
from warsim._errors import SettingError, join_words, refusal
from warsim._input.addresses import Params, read_address
from warsim._input.links import DASHBOARD_SETTINGS, PRESET, Link, build_scenario, read_params
from warsim._input.notices import Notice, explain, labelled_reason
from warsim._input.pages import settings_on
from warsim._input.parsing import write_value
from warsim._input.pins import split_off_pins

Values = Mapping[str, Any]
Repaired = tuple[Values, list[Notice]]

_OWN_DECK = ("deck",)
_EXACT = (*HANDS, "hands")
_PLAYERS = ("players",)


def open_link(page: str, params: Params) -> tuple[Link, list[Notice]]:
    """Build a link from a page's parameters, with a notice for each that is ignored or changed."""
    view = settings_on(page)
    params, pins, bad_pins = split_off_pins(params)
    values, errors = read_params(params, DASHBOARD_SETTINGS | view)
    scenario, notices = repair(values)
    if isinstance(held := values.get("holding"), int) and held >= rules_of(scenario).deal.size:
        size = rules_of(scenario).deal.size
        reason = f"a deck of {size} cards allows 1 to {size - 1}."
        errors.append(refusal("holding", values.pop("holding"), reason))
    link = Link(
        scenario,
        values.get("games", GAMES.default),
        values.get("seed", SEED.default),
        page,
        {name: values[name] for name in view if name in values},
        pins,
    )
    errors += bad_pins
    ignored = [Notice(f"Ignored {error}", f"Ignored {explain(error)}") for error in errors]
    return link, ignored + notices


def open_url(text: str) -> tuple[Link, list[Notice]]:
    """Do `open_link` for a pasted URL of any server. Raise `SettingError` if it is not a URL."""
    address = read_address(text)
    link, notices = open_link(address.page, address.params)
    return link, [address.doubt, *notices] if address.doubt else notices


def settings_to_edit(scenario: Scenario) -> dict[str, Any]:
    """Return a scenario's non-default settings, as input for `repair` or `build_scenario`.

    Cards are given as text, so that an ace does not become a 14 in a deck with higher cards.
    """
    changed = changes(scenario)
    if scenario.hands:  # so that other hands may change the number of players
        changed["players"] = Unstated(scenario.players)
    return changed | {
        name: setting_text(scenario, name) for name in (*CARD_SETTINGS, "hands") if name in changed
    }


def repair(values: Values, moved: Collection[str] = ()) -> tuple[Scenario, list[Notice]]:
    """Return a valid scenario, and a notice for each change. Settings in `moved` change last."""
    notices: list[Notice] = []
    for step in _STEPS:
        if _error_in(values) is None:
            break
        values, new_notices = step(values, moved)
        notices += new_notices
    return build_scenario(values), notices


def _keep_one_exact_deal(values: Values, moved: Collection[str]) -> Repaired:
    """Resolve a conflict between `hands` and the pair `a_hand` and `b_hand`."""
    if not (hands := _stated(values, ["hands"])):
        return values, []
    pair = _stated(values, HANDS)
    if fault := _error_in({"hands": values["hands"]}):
        return _reset(values, hands), [_reset_notice(hands, fault)]
    return _keep_one_side(values, moved, hands, pair, "there can be only one exact deal.")


def _resolve_hands(values: Values, moved: Collection[str]) -> Repaired:
    """Resolve conflicts between exact hands and the settings for the deck, deal and players."""
    if not (hands := _stated(values, _EXACT)):
        return values, []
    rivals = _stated(values, [*DECK, *DEAL])
    if fault := _error_in(_reset(values, [*rivals, *_PLAYERS])):
        return _reset(values, hands), [_reset_notice(hands, fault)]
    # If a new number of players rules the hands out, reset the hands and nothing else.
    seated = _reset(values, rivals)
    if (fault := _error_in(seated)) and "players" in moved and not set(hands) & set(moved):
        return _reset(values, hands), [_reset_notice(hands, fault)]
    reason = "exact hands are the deck and the deal."
    unseated = _reset(values, _PLAYERS)
    kept, notices = _keep_one_side(unseated, moved, hands, rivals, reason)
    if not fault or not _stated(kept, hands):
        return {**kept, "players": _value(values, "players")}, notices
    players = build_scenario(kept).players
    return kept, [*notices, _set_notice("players", players, fault)]


def _resolve_own_deck(values: Values, moved: Collection[str]) -> Repaired:
    """Resolve a conflict between a typed deck and the ranks, suits and jokers."""
    if not (deck := _stated(values, _OWN_DECK)):
        return values, []
    rivals = _stated(values, REGULAR_DECK)
    if fault := _error_in(_reset(values, [*rivals, *DEAL, *_PLAYERS])):
        return _reset(values, deck), [_reset_notice(deck, fault)]
    reason = "a deck of your own takes the place of ranks, suits and jokers."
    return _keep_one_side(values, moved, deck, rivals, reason)


def _keep_one_side(
    values: Values, moved: Collection[str], favoured: list[str], rivals: list[str], reason: str
) -> Repaired:
    """Reset the `rivals`, or reset the `favoured` settings if only a rival has just moved."""
    if not rivals or (error := _error_in(values)) is None:
        return values, []
    rival_moved = any(name in moved for name in rivals)
    losers = favoured if rival_moved and not any(name in moved for name in favoured) else rivals
    return _reset(values, losers), [_reset_notice(losers, error, reason)]


def _fit_deck(values: Values, moved: Collection[str]) -> Repaired:
    """Lower the suits or the ranks until the deck is within the size limit."""
    if _stated(values, [*_EXACT, *_OWN_DECK]):
        return values, []
    ranks, suits, jokers = (_value(values, name) for name in REGULAR_DECK)
    room = MAX_DECK - jokers
    if ranks * suits <= room:
        return values, []
    name, most = ("ranks", room // suits) if "suits" in moved else ("suits", room // ranks)
    notice = Notice(
        f"{_error_in(_reset(values, DEAL))} So {name} is now {most}.",
        f"{SETTINGS[name].label} went down to {most}: a deck has at most {MAX_DECK} cards.",
    )
    return {**values, name: most}, [notice]


def _fit_players(values: Values, moved: Collection[str]) -> Repaired:
    """Lower the number of players to the number of cards, if there are too few cards."""
    if (fault := _error_in(_reset(values, DEAL))) is None:
        return values, []
    cards = rules_of(build_scenario(_reset(values, [*DEAL, *_PLAYERS]))).deal.size
    return {**values, "players": cards}, [_set_notice("players", cards, fault)]


def _fit_deal(values: Values, moved: Collection[str]) -> Repaired:
    """Reset the fewest deal settings that make the deal possible, with a notice for each."""

    def cost(names: tuple[str, ...]) -> tuple[int, int, int]:
        return sum(n in moved for n in names), len(names), sum(n in values for n in names)

    # Reversed, so that on a tie later settings are reset first, and the size of A's hand last.
    in_force = [name for name in reversed(DEAL) if _value(values, name) != DEAL[name].default]
    choices = [names for size in range(len(in_force)) for names in combinations(in_force, size + 1)]
    for names in sorted(choices, key=cost):
        if _error_in(repaired := _reset(values, names)) is None:
            faults = {name: _error_in({**repaired, name: _value(values, name)}) for name in names}
            return repaired, [
                _reset_notice([name], fault) for name, fault in faults.items() if fault
            ]
    return values, []


_STEPS = (
    _keep_one_exact_deal,
    _resolve_hands,
    _resolve_own_deck,
    _fit_deck,
    _fit_players,
    _fit_deal,
)


def _set_notice(name: str, value: int, error: SettingError) -> Notice:
    """Build the notice that a setting was given another value."""
    for_controls = f"{SETTINGS[name].label} is now {value}: {labelled_reason(error)}"
    return Notice(f"{error} So {name} is now {value}.", for_controls)


def _reset_notice(names: list[str], error: SettingError, reason: str | None = None) -> Notice:
    """Build the notice that settings were reset to their defaults."""
    defaults = [SETTINGS[name].default for name in names]
    match defaults:
        case [None]:
            for_link, for_controls = "So {names} was cleared.", "{labels} was cleared: {reason}"
        case [_]:
            for_link = "So {names} went back to {default}."
            for_controls = "{labels} went back to {default}: {reason}"
        case _ if all(default is None for default in defaults):
            for_link, for_controls = "So {names} were cleared.", "{labels} were cleared: {reason}"
        case _:
            for_link = "So {names} went back to their defaults."
            for_controls = "{labels} went back to their defaults: {reason}"
    blanks = {
        "names": join_words(names, "and"),
        "labels": join_words(map(_label_as_subject, names), "and"),
        "default": write_value(defaults[0]),
        "reason": reason or labelled_reason(error),
    }
    return Notice(f"{error} {for_link.format(**blanks)}", for_controls.format(**blanks))


def _label_as_subject(name: str) -> str:
    """Return a setting's label, in quotes if it would not read as a noun."""
    label = SETTINGS[name].label
    return f"“{label}”" if name in ("deck", "a_holds", "b_holds", "hands") else label


def _stated(values: Values, names: Iterable[str]) -> list[str]:
    """Return those of the names that `values` itself, not its preset, sets to a non-default."""
    return [name for name in names if name in values and values[name] != SETTINGS[name].default]


def _value(values: Values, name: str) -> Any:
    """Return a setting's value from `values`, or else from their preset."""
    return values.get(name, getattr(PRESETS[values.get("preset", PRESET.default)], name))


def _reset(values: Values, names: Iterable[str]) -> Values:
    """Return the values with the named settings at their defaults."""
    return {**values, **{name: SETTINGS[name].default for name in names}}


def _error_in(values: Values) -> SettingError | None:
    """Return the error that building a scenario from these values raises, or None."""
    try:
        build_scenario(values)
    except SettingError as error:
        return error
    return None


def changed(base: Scenario, settings: Mapping[str, Any]) -> Scenario:
    """Return `base` with some settings changed. A conflict is not repaired, but raised."""
    return build_scenario(settings_to_edit(base) | dict(settings))

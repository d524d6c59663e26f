"""Families of scenarios that differ in one thing. A member that cannot be dealt is a reason."""

from collections.abc import Iterable, Mapping
from typing import Any

from warsim._engine.errors import SettingError
from warsim._engine.run import Run
from warsim._engine.scenario import PRESETS, Scenario, rules_of
from warsim._engine.settings import DEAL, HANDS, PICKUPS, SHORT_RULES, defaults
from warsim._input.links import PRESET_TITLES, build_scenario
from warsim._input.repair import as_typed
from warsim._words.numbers import counted

Variant = Scenario | str
Family = dict[str, Variant]

FAIR_DEAL, FOUR_ACES, YOUR_DEAL, YOUR_SETTINGS = (
    "Fair deal",
    "Four aces",
    "Your deal",
    "Your settings",
)
_USUAL_VALUES: dict[str, tuple[str, tuple[int, ...]]] = {
    "ranks": ("rank", (4, 6, 9, 13, 16)),
    "suits": ("suit", (1, 2, 3, 4, 6)),
    "jokers": ("joker", (0, 1, 2, 3, 4)),
}


def vary(base: Variant, **changes: Any) -> Variant:
    if isinstance(base, str):
        return base
    try:
        return build_scenario(as_typed(base) | changes)
    except SettingError as error:
        return str(error)


def playable(variants: Iterable[Variant]) -> list[Scenario]:
    return [variant for variant in variants if isinstance(variant, Scenario)]


def solved(family: Family, runs: Mapping[Scenario, Run]) -> dict[str, Run]:
    """The results of the family's playable members, by label."""
    return {label: runs[v] for label, v in family.items() if isinstance(v, Scenario)}


def redealt(base: Scenario, **deal: Any) -> Variant:
    """The same deck and rules with another deal. Exact hands give way to the standard deck."""
    return vary(base, **defaults(DEAL | HANDS) | deal)


def deals(base: Scenario, *, more: bool = False) -> Family:
    family = {FAIR_DEAL: redealt(base), FOUR_ACES: redealt(base, a_cards=4, a_aces=4)}
    if more:
        family["Half the deck, all aces"] = redealt(base, a_aces=base.suits)
        family["Half the deck, no ace"] = redealt(base, a_aces=0)
    return _including(base, YOUR_DEAL, family)


def cards_down(base: Variant, own: int | str) -> Family:
    """0 to 4 cards down, and `own` too."""
    downs = dict.fromkeys([*range(5), own])
    return {f"{down} down": vary(base, cards_down=down) for down in downs}


def aces_held(base: Scenario) -> Family:
    counts = _spread(0, base.suits, most=9)
    return {counted(aces, "ace"): vary(base, a_aces=aces) for aces in counts}


def hand_sizes(base: Scenario) -> Family:
    sizes = sorted({*_spread(1, rules_of(base).deal.size - 1, most=7), rules_of(base).deal.a_size})
    return {counted(size, "card"): vary(base, a_cards=size) for size in sizes}


def pickup_duels(base: Scenario) -> dict[str, Family]:
    return {a: {b: vary(base, pickup=a, b_pickup=b) for b in PICKUPS} for a in PICKUPS}


def varying(base: Scenario, what: str) -> Family:
    """The family that the Compare page shows for each thing it can vary."""
    match what:
        case "deal":
            return deals(base)
        case "preset":
            presets = {PRESET_TITLES[name]: preset for name, preset in PRESETS.items()}
            return _including(base, YOUR_SETTINGS, presets)
        case "cards-down":
            return cards_down(base, base.cards_down)
        case "short":
            return {rule: vary(base, short=rule) for rule in SHORT_RULES}
        case "pickup":
            family = {order: vary(base, pickup=order, b_pickup="same") for order in PICKUPS}
            return _including(base, YOUR_SETTINGS, family)
        case _:
            noun, usual = _USUAL_VALUES[what]
            # Beside exact hands the setting's own value describes nothing.
            own = {getattr(base, what)}
            values = sorted(set(usual) - own if rules_of(base).deal.exact else set(usual) | own)
            family = {counted(value, noun): vary(base, **{what: value}) for value in values}
            return _including(base, YOUR_SETTINGS, family)


def is_same(variant: Variant, scenario: Scenario) -> bool:
    return isinstance(variant, Scenario) and rules_of(variant) == rules_of(scenario)


def _including(base: Scenario, label: str, family: Mapping[str, Variant]) -> Family:
    present = any(is_same(variant, base) for variant in family.values())
    return dict(family) if present else {**family, label: base}


def _spread(low: int, high: int, most: int) -> list[int]:
    """Up to `most` whole numbers, evenly spaced from `low` to `high`."""
    return sorted({low + round((high - low) * step / (most - 1)) for step in range(most)})

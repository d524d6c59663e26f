"""Scenarios with labels, and the lists of them that several pages compare."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from warsim._engine.game.rules import Rules
from warsim._engine.game.scenario import PRESETS, Scenario, rules_of
from warsim._engine.game.settings import DEAL, HANDS, defaults
from warsim._engine.results.run import Run
from warsim._errors import SettingError
from warsim._input.notices import labelled_reason
from warsim._input.repair import changed
from warsim._pages.common.page import Results
from warsim._words.names import top_cards

# FiveThirtyEight's Riddler puzzle sets the four aces against the other 48 cards. These are A's
# published chances, from hectorpefo.github.io, “Card Wars” (2017), for 1 to 3 cards down.
RIDDLER_CHANCES = {
    replace(PRESETS["aces"], cards_down=down): chance
    for down, chance in {1: 0.809, 2: 0.717, 3: 0.655}.items()
}


class NamedScenario(NamedTuple):
    """A scenario with a label. If it cannot be dealt, `scenario` is None and `problem` says why."""

    label: str
    scenario: Scenario | None
    problem: str = ""
    help: str = ""
    is_own: bool = False  # it was added for the visitor's game, and its label says so

    def plays_as(self, scenario: Scenario) -> bool:
        return self.scenario is not None and rules_of(self.scenario) == rules_of(scenario)


# Cached, since a page asks for the same scenarios each time that more games come in.
@lru_cache(maxsize=1024)
def vary(base: Scenario, label: str, help: str = "", **changes: Any) -> NamedScenario:
    """`base` with some settings changed, or the reason why that cannot be dealt."""
    try:
        return NamedScenario(label, changed(base, changes), help=help)
    except SettingError as error:
        return NamedScenario(label, None, f"Cannot be dealt: {labelled_reason(error)}", help)


def has_typed_cards(scenario: Scenario) -> bool:
    """Whether a typed deck or exact hands take the place of `ranks`, `suits` and `jokers`."""
    return scenario.deck is not None or rules_of(scenario).deal.exact


def playable(games: Iterable[NamedScenario]) -> list[Scenario]:
    """The scenarios of those that can be dealt."""
    return [game.scenario for game in games if game.scenario]


def runs_by_label(games: Iterable[NamedScenario], results: Results) -> dict[str, Run]:
    return {game.label: results[game.scenario] for game in games if game.scenario}


def redealt(base: Scenario, label: str, **deal: Any) -> NamedScenario:
    """The same deck and rules with another deal. Exact hands give way to the standard deck."""
    return vary(base, label, hands=None, **defaults(DEAL | HANDS) | deal)


def deals(base: Scenario) -> list[NamedScenario]:
    """A fair deal, four aces against the rest, and the deal of `base` if it is neither."""
    fair = redealt(base, "Fair deal")
    deck = rules_of(fair.scenario or base).deck
    aces, count = top_cards(deck), deck.counts[deck.highest]
    four = f"4 of the {count} {aces}" if count > 4 else f"Four {aces}"
    family = [fair, redealt(base, four, a_cards=4, a_aces=4)._replace(help="A holds nothing else.")]
    return _including(base, "Your deal", family)


def cards_down(base: NamedScenario, own: int | str) -> list[NamedScenario]:
    """The game with 0 to 4 cards down, and with the `own` value if that is another."""
    labels = {down: f"{down} down" for down in (*range(5), own)} | {"rank": "Down by rank"}
    values = list(dict.fromkeys([*range(5), own]))
    if base.scenario is None:
        return [base._replace(label=labels[down]) for down in values]
    return [vary(base.scenario, labels[down], cards_down=down) for down in values]


def own_cards_down(base: Scenario) -> list[NamedScenario]:
    """The scenario with 0 to 4 cards down, and with its own value if that is another."""
    return cards_down(NamedScenario("", base), base.cards_down)


def evenly_spaced(low: int, high: int, most: int) -> list[int]:
    """Up to `most` whole numbers, evenly spaced from `low` to `high`."""
    return sorted({low + round((high - low) * step / (most - 1)) for step in range(most)})


def _including(base: Scenario, label: str, family: Sequence[NamedScenario]) -> list[NamedScenario]:
    present = any(game.plays_as(base) for game in family)
    return list(family) if present else [*family, NamedScenario(label, base, is_own=True)]


def riddler_chance(rules: Rules) -> float | None:
    """A's published chance, if these are the puzzle's rules."""
    return next((p for game, p in RIDDLER_CHANCES.items() if rules_of(game) == rules), None)

"""One visitor's settings. The visit owns them: widgets and the address only show them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from warsim._engine.game.scenario import PRESETS, Scenario, rules_of, setting_text
from warsim._engine.game.settings import (
    DEAL,
    DECK,
    GAMES,
    HANDS,
    REGULAR_DECK,
    SEED,
    Setting,
    defaults,
)
from warsim._errors import SettingError
from warsim._input.links import DASHBOARD_SETTINGS, Link, build_scenario
from warsim._input.notices import Notice, explain
from warsim._input.pages import HOME, PAGES
from warsim._input.parsing import read_value, write_value
from warsim._input.repair import as_typed, repair
from warsim._words.numbers import counted


@dataclass
class Visit:
    scenario: Scenario = PRESETS["fair"]
    games: int = GAMES.default
    seed: int = SEED.default
    page: str = HOME
    views: dict[str, dict[str, Any]] = field(default_factory=lambda: {page: {} for page in PAGES})
    notices: list[str] = field(default_factory=list)
    # Text that could not be used yet stays in its box, with the reason if it was refused.
    drafts: dict[str, str] = field(default_factory=dict)
    refusals: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Any:
        """Any setting of the scenario, the run or the current page's view."""
        if name in PAGES[self.page].view:
            return self.views[self.page].get(name, self.setting(name).default)
        return getattr(self if name in ("games", "seed") else self.scenario, name)

    def setting(self, name: str) -> Setting:
        return PAGES[self.page].view.get(name) or DASHBOARD_SETTINGS[name]

    def has(self, name: str) -> bool:
        return name in PAGES[self.page].view or name in DASHBOARD_SETTINGS

    def text(self, name: str) -> str:
        """What a setting's text box shows."""
        if name in self.drafts:
            return self.drafts[name]
        if isinstance(value := self[name], int):
            return f"{value:,}"
        if isinstance(value, float):
            return write_value(value)
        return setting_text(self.scenario, name) if value else ""

    def link(self) -> Link:
        return Link(self.scenario, self.games, self.seed, self.page, dict(self.views[self.page]))

    def open(self, link: Link, notices: list[Notice]) -> None:
        self.scenario, self.games, self.seed = link.scenario, link.games, link.seed
        self.page, self.views[link.page] = link.page, dict(link.view)
        self.notices, self.drafts, self.refusals = [notice.for_link for notice in notices], {}, {}

    def turn_to(self, page: str) -> None:
        self.page, self.notices = page, []
        self.views[page].pop("step", None)  # the lesson starts only when it is asked for

    def load(self, scenario: Scenario) -> None:
        self.drafts, self.refusals = {}, {}
        self._play(scenario, [])

    def change(self, values: Mapping[str, Any]) -> None:
        """Set any settings. Whatever has to give way for them is told in a notice."""
        self.notices, rules = [], {}
        for name, value in values.items():
            self.drafts.pop(name, None)
            self.refusals.pop(name, None)
            if name in PAGES[self.page].view:
                self.views[self.page][name] = value
            elif name in ("games", "seed"):
                setattr(self, name, value)
            else:
                rules[name] = value
        if "game" in values and "round" not in values:
            self.views[self.page].pop("round", None)
        if rules:
            scenario, notices = repair(as_typed(self.scenario) | rules, moved=rules)
            self._play(scenario, [notice.for_controls for notice in notices])

    def type(self, name: str, text: str) -> None:
        """Set what was typed into a box, or keep the text and the reason why not."""
        self.drafts[name] = text
        names = list(HANDS) if name in HANDS else [name]
        texts = {name: self.text(name).strip() for name in names}
        for each in names:
            self.refusals.pop(each, None)
        try:
            values = {each: self._read(each, texts[each]) for each in names}
            if name not in HANDS or all(texts.values()) or not any(texts.values()):
                self._check_cards(values)
                self.change(defaults(REGULAR_DECK) | values if values.get("deck") else values)
        except SettingError as error:
            at_fault = [each for each in names if each in error.settings] or [name]
            self.refusals[at_fault[-1]] = explain(error)

    def _read(self, name: str, text: str) -> Any:
        return read_value(self.setting(name), text) if text else self.setting(name).default

    def _check_cards(self, values: Mapping[str, Any]) -> None:
        """Cards that cannot be dealt at all are refused, where other settings would give way."""
        if values.keys() & DEAL:
            typed = as_typed(self.scenario)
            build_scenario(
                {k: v for k, v in typed.items() if k in (*DECK, "a_cards")} | dict(values)
            )
        elif values.keys() & (DECK | HANDS):
            build_scenario(values)

    def _play(self, scenario: Scenario, notices: list[str]) -> None:
        """Change the scenario, and forget the views that only made sense in the old one."""
        if scenario != self.scenario:
            self.views["replay"] = {}
            self.views[HOME].pop("from", None)
            self.views[HOME].pop("to", None)
        held, size = self.views[HOME].get("holding"), rules_of(scenario).deal.size
        if scenario != self.scenario and isinstance(held, int) and held >= size:
            del self.views[HOME]["holding"]
            reason = f"A cannot hold {counted(held, 'card')} of {size}"
            notices = [*notices, f"“Cards that A holds now” went back to half: {reason}."]
        self.scenario, self.notices = scenario, notices

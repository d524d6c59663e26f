"""One visitor's settings. The browser keeps them between requests, so a restart loses nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from warsim._cards.deck import Deck
from warsim._engine.game.scenario import PRESETS, Scenario, rules_of, setting_text
from warsim._engine.game.settings import DECK, HANDS, REGULAR_DECK, SEATING, Setting, defaults
from warsim._errors import SettingError, join_words
from warsim._input.addresses import Params, find_page
from warsim._input.links import DASHBOARD_SETTINGS, Link, build_scenario
from warsim._input.notices import Notice, explain
from warsim._input.pages import CARRIED, settings_on
from warsim._input.parsing import read_value, write_value
from warsim._input.repair import open_link, repair, settings_to_edit
from warsim._pages.catalogue import page_needs
from warsim._reading import holds_two_hands, read_cards
from warsim._words.numbers import counted

Query = list[tuple[str, str]]

# These point at games or lengths of one scenario, and mean nothing in another.
_OF_ONE_SCENARIO = ("game", "round", "from", "to")
# What is typed into these boxes takes the place of sliders, which needs no notice.
_REPLACED = {"deck": defaults(REGULAR_DECK), "hands": {"players": SEATING["players"].default}}


@dataclass
class Visit:
    link: Link = field(default_factory=lambda: Link(PRESETS["fair"]))
    other_pages: dict[str, Query] = field(default_factory=dict)  # how each other page was left
    notices: list[str] = field(default_factory=list)
    # Text that could not be used yet stays in its box, with the reason if it was refused.
    drafts: dict[str, str] = field(default_factory=dict)
    refusals: dict[str, str] = field(default_factory=dict)
    # How many real games each of the latest entries or pastes added, for “Take back”.
    entry_sizes: list[int] = field(default_factory=list)
    met_long_game: bool = False  # its page has not been drawn since one paused it
    resumed_at: tuple[str, Query] | None = None  # where “Play the rest” was clicked

    @classmethod
    def opened(cls, path: str, params: Params) -> Self:
        """A new visit to an address."""
        page, fault = find_page(path)
        link, notices = open_link(page, params)
        visit = cls()
        visit.open(link, [fault, *notices] if fault else notices)
        return visit

    def packed(self) -> dict[str, Any]:
        # A carried setting may be at this page's default and not at the next one's.
        carried = [(name, write_value(v)) for name, v in self.link.view.items() if name in CARRIED]
        return vars(self) | {"link": (self.link.page, self.link.query() + carried)}

    @classmethod
    def unpacked(cls, data: Mapping[str, Any]) -> Self:
        return cls(**{**data, "link": open_link(*data["link"])[0]})

    def __getitem__(self, name: str) -> Any:
        """Any setting of the scenario, the run or the current page's view."""
        if name in settings_on(self.link.page):
            return self.link.view.get(name, self.setting(name).default)
        return getattr(self.link if name in ("games", "seed") else self.link.scenario, name)

    def setting(self, name: str) -> Setting:
        return settings_on(self.link.page).get(name) or DASHBOARD_SETTINGS[name]

    def has(self, name: str) -> bool:
        return name in settings_on(self.link.page) or name in DASHBOARD_SETTINGS

    def text(self, name: str) -> str:
        """What a setting's text box shows."""
        if name in self.drafts:
            return self.drafts[name]
        if isinstance(value := self[name], int):
            return f"{value:,}"
        if isinstance(value, float):
            return write_value(value)
        return setting_text(self.link.scenario, name) if value else ""

    def cards_read(self, name: str) -> str:
        """What a box of cards was taken to hold."""
        if name in self.refusals or not (text := self.text(name)).strip():
            return ""
        if name not in self.drafts:  # the box itself then shows the cards, written cleanly
            deal = rules_of(self.link.scenario).deal
            if name == "hands":
                return f"Read as hands of {join_words(map(str, deal.sizes), 'and')} cards."
            return f"Read as {counted(deal.size if name == 'deck' else len(self[name]), 'card')}."
        cards = read_cards(name, text).cards
        read = f"{counted(len(cards), 'card')}: {Deck.of(cards).names(cards)}"
        return f"Read as {read}. Nothing changes until the other hand is typed too."

    @property
    def resumed(self) -> bool:
        if self.resumed_at is None:
            return False
        then, now = open_link(*self.resumed_at)[0], self.link
        return (then.games, then.seed, page_needs(then)) == (now.games, now.seed, page_needs(now))

    def resume(self) -> None:
        self.resumed_at = self.link.page, self.link.query()

    def open(self, link: Link, notices: list[Notice]) -> None:
        self.other_pages[self.link.page], self.link = self.link.query(), link
        self.notices, self.drafts, self.refusals = [notice.for_link for notice in notices], {}, {}
        self.entry_sizes = []

    def go_to_page(self, page: str) -> None:
        self.other_pages[self.link.page] = self.link.query()
        before, now = open_link(page, self.other_pages.get(page, []))[0], self.link.on(page)
        # The lesson starts only when it is asked for.
        own = {k: v for k, v in before.view.items() if k not in (*CARRIED, "step", "route")}
        carried = {k: v for k, v in now.view.items() if k in CARRIED}
        self.link = replace(now, scenario=before.scenario, view=own | carried)
        self._set_scenario(now.scenario, [])

    def load(self, scenario: Scenario) -> None:
        self.drafts, self.refusals = {}, {}
        self._set_scenario(scenario, [])

    def change(self, values: Mapping[str, Any]) -> None:
        """Set any settings. Whatever has to give way for them is told in a notice."""
        self.notices, view, rules = [], dict(self.link.view), {}
        if "game" in values:
            view.pop("round", None)
        if "observed" in values:
            self.entry_sizes = []
        for name, value in values.items():
            self._forget_draft(name)
            if name in settings_on(self.link.page):
                view[name] = value
            elif name in ("games", "seed"):
                self.link = replace(self.link, **{name: value})
            else:
                rules[name] = value
        if rules:
            scenario, notices = repair(settings_to_edit(self.link.scenario) | rules, moved=rules)
            self._set_scenario(scenario, [notice.for_controls for notice in notices])
            view = {**self.link.view, **{name: view[name] for name in values if name in view}}
        self.link = replace(self.link, view=view)

    def type(self, name: str, text: str) -> None:
        """Set what was typed into a box, or keep the text and the reason why not."""
        if not text.strip() and self.setting(name).default is not None:
            self._forget_draft(name)  # an emptied box for a number shows the number again
            return
        names = list(HANDS) if name in HANDS else [name]
        self.drafts |= dict.fromkeys(names if holds_two_hands(text) else [name], text)
        texts = {name: self.text(name).strip() for name in names}
        for each in names:
            self.refusals.pop(each, None)
        try:
            values = {n: read_value(self.setting(n), texts[n]) if texts[n] else None for n in names}
            if name not in HANDS or all(texts.values()) or not any(texts.values()):
                self._check_cards(values)
                self.change((_REPLACED.get(name, {}) if values[name] else {}) | values)
        except SettingError as error:
            at_fault = [each for each in names if each in error.settings] or [name]
            self.refusals[at_fault[-1]] = explain(error)

    def _forget_draft(self, name: str) -> None:
        self.drafts.pop(name, None)
        self.refusals.pop(name, None)

    def _check_cards(self, values: Mapping[str, Any]) -> None:
        """Cards that cannot be dealt at all are refused, where other settings would give way."""
        if values.keys() & {"a_holds", "b_holds"}:
            typed = settings_to_edit(self.link.scenario)
            kept = {k: v for k, v in typed.items() if k in (*DECK, "a_cards", "players")}
            build_scenario(kept | dict(values))
        elif values.keys() & {*DECK, *HANDS, "hands"}:
            build_scenario(values)

    def _set_scenario(self, scenario: Scenario, notices: list[str]) -> None:
        """Change the scenario, and forget the views that only made sense in the old one."""
        view = dict(self.link.view)
        if scenario != self.link.scenario:
            view = {name: view[name] for name in view if name not in _OF_ONE_SCENARIO}
            held, size = view.get("holding"), rules_of(scenario).deal.size
            if isinstance(held, int) and held >= size:
                del view["holding"]
                reason = f"A cannot hold {counted(held, 'card')} of {size}"
                notices = [*notices, f"“Cards that A holds now” went back to half: {reason}."]
        self.link, self.notices = replace(self.link, scenario=scenario, view=view), notices

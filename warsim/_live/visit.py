"""One visitor's state. The browser stores it between requests, so a restart loses nothing."""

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

# View settings that refer to one scenario's games or lengths, and are dropped when it changes.
_OF_ONE_SCENARIO = ("game", "round", "from", "to")
# The sliders that a typed deck or typed hands replace. They are reset without a notice.
_REPLACED = {"deck": defaults(REGULAR_DECK), "hands": {"players": SEATING["players"].default}}


@dataclass
class Visit:
    """One visitor's state: the current link, notices, and text that is not yet valid."""

    link: Link = field(default_factory=lambda: Link(PRESETS["fair"]))
    other_pages: dict[str, Query] = field(default_factory=dict)  # each page's last query
    notices: list[str] = field(default_factory=list)
    # By setting: text that could not be used yet, and the reason if it was refused.
    drafts: dict[str, str] = field(default_factory=dict)
    refusals: dict[str, str] = field(default_factory=dict)
    # How many real games each of the latest entries or pastes added, for “Take back”.
    entry_sizes: list[int] = field(default_factory=list)
    met_long_game: bool = False  # a very long game paused the page, which is not drawn yet
    resumed_at: tuple[str, Query] | None = None  # page and query of “Play the rest”

    @classmethod
    def opened(cls, path: str, params: Params) -> Self:
        """Start a visit at a URL's path and parameters."""
        page, fault = find_page(path)
        link, notices = open_link(page, params)
        visit = cls()
        visit.open(link, [fault, *notices] if fault else notices)
        return visit

    def packed(self) -> dict[str, Any]:
        """Serialise the visit as JSON data, for the browser to send back with its next request."""
        # Keep carried settings even at this page's default, since the next page's may differ.
        carried = [(name, write_value(v)) for name, v in self.link.view.items() if name in CARRIED]
        return vars(self) | {"link": (self.link.page, self.link.query() + carried)}

    @classmethod
    def unpacked(cls, data: Mapping[str, Any]) -> Self:
        """Rebuild a visit from what `packed` returned."""
        return cls(**{**data, "link": open_link(*data["link"])[0]})

    def __getitem__(self, name: str) -> Any:
        """Return the value of any setting of the scenario, the run or the current page's view."""
        if name in settings_on(self.link.page):
            return self.link.view.get(name, self.setting(name).default)
        return getattr(self.link if name in ("games", "seed") else self.link.scenario, name)

    def setting(self, name: str) -> Setting:
        """Return the definition of the setting with this name."""
        return settings_on(self.link.page).get(name) or DASHBOARD_SETTINGS[name]

    def has(self, name: str) -> bool:
        """Whether the current page has a setting with this name."""
        return name in settings_on(self.link.page) or name in DASHBOARD_SETTINGS

    def text(self, name: str) -> str:
        """Return the text to show in a setting's box: the visitor's draft, or else its value."""
        if name in self.drafts:
            return self.drafts[name]
        if isinstance(value := self[name], int):
            return f"{value:,}"
        if isinstance(value, float):
            return write_value(value)
        return setting_text(self.link.scenario, name) if value else ""

    def cards_read(self, name: str) -> str:
        """Return the line under a box of cards that says how it was read, or an empty string."""
        if name in self.refusals or not (text := self.text(name)).strip():
            return ""
        if name not in self.drafts:  # the box itself then shows the cards, written cleanly
            deal = rules_of(self.link.scenario).deal
            if name == "hands":
                return f"Read as hands of {join_words(map(str, deal.sizes), 'and')} cards."
            return f"Read as {counted(deal.size if name == 'deck' else len(self[name]), 'card')}."
        cards = read_cards(name, text).cards
        return (
            f"Read as {counted(len(cards), 'card')}: {Deck.of(cards).names(cards)}. "
            "Nothing changes until the other hand is typed too."
        )

    @property
    def resumed(self) -> bool:
        """Whether “Play the rest” was clicked for the very games that the page now needs."""
        if self.resumed_at is None:
            return False
        then, now = open_link(*self.resumed_at)[0], self.link
        return (then.games, then.seed, page_needs(then)) == (now.games, now.seed, page_needs(now))

    def resume(self) -> None:
        """Record that “Play the rest” was clicked for the current link."""
        self.resumed_at = self.link.page, self.link.query()

    def open(self, link: Link, notices: list[Notice]) -> None:
        """Switch to another link, as for Back or a pasted link, and discard any drafts."""
        self.other_pages[self.link.page], self.link = self.link.query(), link
        self.notices, self.drafts, self.refusals = [notice.for_link for notice in notices], {}, {}
        self.entry_sizes = []

    def go_to_page(self, page: str) -> None:
        """Switch to a page, keeping the scenario and restoring the view that the page last had."""
        self.other_pages[self.link.page] = self.link.query()
        before, now = open_link(page, self.other_pages.get(page, []))[0], self.link.on(page)
        # The lesson's step and route are not restored: it starts only when it is asked for.
        own = {k: v for k, v in before.view.items() if k not in (*CARRIED, "step", "route")}
        carried = {k: v for k, v in now.view.items() if k in CARRIED}
        self.link = replace(now, scenario=before.scenario, view=own | carried)
        self._set_scenario(now.scenario, [])

    def load(self, scenario: Scenario) -> None:
        """Replace the whole scenario, as a preset does, and discard any drafts."""
        self.drafts, self.refusals = {}, {}
        self._set_scenario(scenario, [])

    def change(self, values: Mapping[str, Any]) -> None:
        """Change some settings. Other settings that then conflict are repaired, with a notice."""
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
        """Apply the text typed into a setting's box. If it is refused, keep it with the reason."""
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
        """Raise `SettingError` if typed cards cannot be dealt, where `change` would drop them."""
        if values.keys() & {"a_holds", "b_holds"}:
            typed = settings_to_edit(self.link.scenario)
            kept = {k: v for k, v in typed.items() if k in (*DECK, "a_cards", "players")}
            build_scenario(kept | dict(values))
        elif values.keys() & {*DECK, *HANDS, "hands"}:
            build_scenario(values)

    def _set_scenario(self, scenario: Scenario, notices: list[str]) -> None:
        """Set the scenario and the notices, and drop view settings that suited only the old one."""
        view = dict(self.link.view)
        if scenario != self.link.scenario:
            view = {name: view[name] for name in view if name not in _OF_ONE_SCENARIO}
            held, size = view.get("holding"), rules_of(scenario).deal.size
            if isinstance(held, int) and held >= size:
                del view["holding"]
                notices = [
                    *notices,
                    "“Cards that A holds now” went back to half: "
                    f"A cannot hold {counted(held, 'card')} of {size}.",
                ]
        self.link, self.notices = replace(self.link, scenario=scenario, view=view), notices

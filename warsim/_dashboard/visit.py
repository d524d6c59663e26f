"""One visitor's settings, and their round trip through the address bar.

The visit is the one truth. An address is read when it is opened and on Back and Forward; at all
other times the address follows the visit. Streamlit's `bind=` is not used: it drops a bad value
without a word, and makes one history entry for each setting that a preset changes.
"""

from dataclasses import dataclass, field
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from warsim._engine.errors import quote
from warsim._engine.scenario import PRESETS, Scenario, rules_of, setting_text
from warsim._engine.settings import DEAL, DECK, GAMES, SEED
from warsim._input.links import Link, build_scenario
from warsim._input.notices import Notice
from warsim._input.pages import HOME, PAGES
from warsim._input.repair import as_typed, open_link, repair


@dataclass
class Visit:
    scenario: Scenario = PRESETS["fair"]
    games: int = GAMES.default
    seed: int = SEED.default
    page: str = HOME
    views: dict[str, dict[str, Any]] = field(default_factory=lambda: {page: {} for page in PAGES})
    notices: list[str] = field(default_factory=list)
    # Why a text box's text was refused. The text stays in the box until it is put right.
    refusals: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Any:
        """A setting of the current page's view."""
        return self.views[self.page].get(name, PAGES[self.page].view[name].default)

    def link(self, page: str | None = None) -> Link:
        page = page or self.page
        return Link(self.scenario, self.games, self.seed, page, self.views[page])

    def open(self, link: Link, notices: list[Notice]) -> None:
        self.scenario, self.games, self.seed = link.scenario, link.games, link.seed
        self.page, self.views[link.page] = link.page, dict(link.view)
        self.notices, self.refusals = [notice.for_link for notice in notices], {}

    def load(self, scenario: Scenario) -> None:
        self.refusals = {}
        self._play(scenario, [])

    def change(self, name: str, value: Any) -> None:
        """Set any setting. Whatever has to give way for it is told in a notice."""
        self.notices = []
        self.refusals.pop(name, None)
        if name in PAGES[self.page].view:
            if name == "game":
                self.views[self.page].pop("round", None)
            self.views[self.page][name] = value
        elif name in ("games", "seed"):
            setattr(self, name, value)
        else:
            self._play(*repair(as_typed(self.scenario) | {name: value}, [name]))

    def type_cards(self, **cards: str | None) -> None:
        """Set typed cards, or raise. Exact hands take the place of the deck and the deal."""
        settings = as_typed(self.scenario) | cards
        exact = cards.get("a_hand") or cards.get("b_hand")
        dropped = [name for name in settings if exact and name in DECK | DEAL]
        told = ", ".join(f"{k}={quote(setting_text(self.scenario, k))}" for k in dropped)
        scenario = build_scenario({k: v for k, v in settings.items() if k not in dropped})
        text = f"The exact hands take the place of {told}."
        self._play(scenario, [Notice(text, text)] if dropped else [])

    def _play(self, scenario: Scenario, notices: list[Notice]) -> None:
        """Change the scenario, and forget the views that only made sense in the old one."""
        if scenario != self.scenario:
            self.views["replay"] = {}
        if rules_of(scenario).deal.size != rules_of(self.scenario).deal.size:
            self.views[HOME].pop("holding", None)
        self.scenario, self.notices = scenario, [notice.for_controls for notice in notices]


def follow_address(page: str) -> Visit:
    """This visitor's visit, on this page, with the address bar in step."""
    params = [(name, text) for name in st.query_params for text in st.query_params.get_all(name)]
    addressed, notices = open_link(page, params)
    context = get_script_run_ctx()
    visit: Visit = st.session_state.get("visit") or Visit()
    if "visit" not in st.session_state or (context and context.is_history_navigation):
        visit.open(addressed, notices)
        st.session_state["visit"] = visit
    elif page != visit.page:
        visit.page, visit.notices = page, []
    # An address that already means the same is left as typed, so Back is never trapped.
    if visit.link().params() != addressed.params():
        st.query_params.from_dict(visit.link().params())
    return visit

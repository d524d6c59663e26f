"""Win rates: who wins, what each card is worth, what the deal decides, and what strategy can do."""

from warsim._dashboard.controls import buttons
from warsim._dashboard.layout import current_page

_CONTROLS = {"who": ("rows", "show", "player"), "strategy": ("player",)}

page = current_page()
visit = page.visit
page.controls(buttons(visit, "question", labelled=False))
page.section("answer")
names = _CONTROLS.get(visit["question"], ())
# Among more players, every seat has a column of its own.
page.controls(*(buttons(visit, n) for n in names if n != "player" or visit["players"] == 2))
page.section("details")

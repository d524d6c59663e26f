"""Win rates: who wins, what each card is worth, what the deal decides, and what strategy can do."""

from warsim._dashboard.controls import buttons
from warsim._dashboard.layout import current_page

_CONTROLS = {"who": ("rows", "show", "player"), "strategy": ("player",)}

page = current_page()
visit = page.visit
page.controls(buttons(visit, "question", labelled=False))
page.section("answer")
page.controls(*(buttons(visit, name) for name in _CONTROLS.get(visit["question"], ())))
page.section("details")

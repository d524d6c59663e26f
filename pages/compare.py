"""Compare: vary one thing and see what it does to the game."""

from warsim._dashboard.controls import bar_width_menu, buttons, menu, switch, text_box
from warsim._dashboard.layout import current_page

page = current_page()
visit = page.visit
# The question comes first. Below the answer, whose length changes, it would move while in use.
page.controls(menu(visit, "vary"), buttons(visit, "plot"))
page.section("answer")
page.section("chart")
with page.row():
    if visit["plot"] == "lengths":
        page.add(*(buttons(visit, name, labelled=False) for name in ("view", "split")))
        page.add(bar_width_menu(visit), switch(visit, "log"))
    if visit["plot"] in ("lengths", "mean"):
        page.add(buttons(visit, "unit", labelled=False))
        page.add(text_box(visit, "seconds") if visit["unit"] == "minutes" else "")
page.section("table")

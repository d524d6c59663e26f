"""Game length: how long a game takes, and how much longer this one will."""

from warsim._dashboard.controls import bar_width_menu, buttons, slider, switch, text_box
from warsim._dashboard.layout import current_page
from warsim._dashboard.visit import Visit
from warsim._engine.game.deal import hand_size
from warsim._engine.game.scenario import rules_of


def holding_slider(visit: Visit) -> str:
    size = rules_of(visit.link.scenario).deal.size
    held = min(hand_size(visit["holding"], size), size - 1)
    return slider(visit, "holding", range(1, size), value=held)


page = current_page()
visit = page.visit
page.section("answer")
page.section("chart")
page.controls(
    buttons(visit, "view", labelled=False),
    buttons(visit, "split", labelled=False),
    bar_width_menu(visit),
    switch(visit, "log"),
)
page.section("figures")
page.section("time left")
page.controls(
    buttons(visit, "given"),
    text_box(visit, "played") if visit["given"] == "rounds" else holding_slider(visit),
    text_box(visit, "seconds"),
    text_box(visit, "minutes"),
)
page.section("outlook")
page.section("wars")

"""Game length: how long a game takes, and how much longer this one will."""

from warsim._dashboard.controls import bar_width_menu, buttons, slider, switch, text_box
from warsim._dashboard.layout import current_page
from warsim._dashboard.visit import Visit
from warsim._pages.length.time_left import cards_held


def holding_slider(visit: Visit) -> str:
    held, allowed = cards_held(visit.link)
    return slider(visit, "holding", allowed, value=min(held, allowed[-1]))


page = current_page()
visit = page.visit
page.section("answer")
page.section("chart")
page.folded_controls(
    "Draw it another way",
    buttons(visit, "view"),
    buttons(visit, "split"),
    bar_width_menu(visit),
    switch(visit, "log"),
    is_open=any(name in visit.link.params() for name in ("view", "split", "bin", "log")),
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

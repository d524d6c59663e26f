"""Replay: one game of the run, round by round."""

from warsim._dashboard.controls import text_box
from warsim._dashboard.layout import current_page

page = current_page()
page.section("answer")
with page.row():
    page.add(text_box(page.visit, "game"))
    page.section("games")
page.section("game")

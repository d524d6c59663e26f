"""Real cards: a class's own games beside the computer's."""

from warsim._dashboard.layout import current_page

page = current_page()
page.section("answer")
page.section("entry")
page.section("games")

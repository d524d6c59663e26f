"""House rules: a game that fits the time, with the chance that A should have."""

from warsim._dashboard.controls import slider, text_box, with_value
from warsim._dashboard.layout import current_page
from warsim._dashboard.visit import Visit
from warsim._pages.house_rules import chance_in_words
from warsim._pages.house_rules.choice import EVEN


def chance_slider(visit: Visit) -> str:
    """The even game has its stop at an equal share, which is below 50% among more players."""
    players = visit["players"]
    stops = with_value(range(5, 100, 5), visit["chance"])
    stops.sort(key=lambda chance: 100 / players if chance == EVEN else chance)
    label = "Player A should win"
    return slider(
        visit, "chance", stops, label, shown=lambda chance: chance_in_words(chance, players)
    )


page = current_page()
visit = page.visit
# The wish comes first. Below the answer, whose length changes, it would move while in use.
page.controls(text_box(visit, "minutes"), text_box(visit, "seconds"), chance_slider(visit))
page.section("answer")
page.section("recipes")

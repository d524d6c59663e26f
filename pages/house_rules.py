"""House rules: a game that fits the time, with the chance that A should have."""

from warsim._dashboard.controls import slider, text_box
from warsim._dashboard.layout import current_page

page = current_page()
visit = page.visit
# The wish comes first. Below the answer, whose length changes, it would move while in use.
page.controls(
    text_box(visit, "minutes"),
    text_box(visit, "seconds"),
    slider(visit, "chance", range(5, 100, 5), "How often A (the child, say) should win", unit="%"),
)
page.section("answer")
page.section("recipes")

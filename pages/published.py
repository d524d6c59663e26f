"""Published figures: what others found, beside a live simulation of the same rules."""

from warsim._dashboard.layout import current_page

current_page().section("figures")

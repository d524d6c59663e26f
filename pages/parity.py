"""Parity: why even game lengths are so much commoner than odd ones."""

from warsim._dashboard.layout import current_page

page = current_page()
page.section("answer")
page.section("lesson")
page.section("files")

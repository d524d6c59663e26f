"""A sheet to print: the rules, boxes for each pair's games, and the way to the page."""

from dataclasses import replace

from markupsafe import Markup

from warsim._html.markup import joined, tag
from warsim._html.sharing import is_local, qr_image
from warsim._input.links import Link
from warsim._pages.common.blocks import Handout

SHEET_ROWS, GAMES_PER_ROW = 15, 6


def handout(block: Handout, rules: Markup) -> Markup:
    """Its button, and the sheet itself, which shows only on paper."""
    games = (tag("th", f"Game {number}") for number in range(1, GAMES_PER_ROW + 1))
    boxes = [tag("tr", *[tag("td")] * (GAMES_PER_ROW + 1))] * SHEET_ROWS
    sheet = tag(
        "div",
        tag("div", class_="code"),
        tag("h1", block.title),
        rules,
        tag("table", tag("tr", tag("th", "Players"), *games), *boxes),
        class_="handout",
    )
    return tag("div", tag("button", block.label, data_print=True), sheet, class_="row")


def sheet_code(link: Link, base: str) -> Markup:
    """The page's QR code and address. It leaves out the games, so a sheet can be used again."""
    url = replace(link, view={}, pins=()).url(base)
    caution = "Only this computer can open it. For phones, start warsim --lan and print again."
    return joined(qr_image(url) or "", tag("p", url), tag("p", caution) if is_local(base) else "")

"""WCAG 2.2 AA, as far as axe-core can check it, on every page in both themes."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.checks import PHONE, expect_view, open_drawer
from tests.browser.harness import share_link
from warsim._input.pages import HOME, PAGES

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
ADDRESSES = [f"/{name}?games=1000" for name in PAGES if name != HOME] + [
    "/replay?players=4&games=1000",
    "/compare?games=1000&vary=pinned&pin=preset%3Ddrunkard",
    "/real_cards?games=1000&observed=12+8+31",
    "/parity?games=1000&step=2",
]


def findings(page):
    options = {"runOnly": WCAG, "resultTypes": ["violations"]}
    return {
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in Axe().run(page, options=options).response["violations"]
        for node in rule["nodes"]
    }


@pytest.mark.parametrize(
    "context",
    [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}],
    ids=["light laptop", "dark phone"],
)
def test_every_page(server, open_view, context):
    page = open_view("/?games=1000&ranks=1", reduced_motion="reduce", **context)
    found = findings(page)
    for address in ADDRESSES:
        page = open_view(address, reduced_motion="reduce", **context)
        expect_view(page, server, address)
        found |= {f"{address}: {finding}" for finding in findings(page)}
    assert not found, "\n".join(sorted(found))


def test_an_embedded_slider_and_the_list_of_steps(open_view):
    found = findings(open_view("/?games=1000&slider=jokers&embed=true"))
    page = open_view("/parity?games=1000&step=9")
    page.get_by_role("button", name="9 of 13").click()
    found |= findings(page)
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_drawers_a_pasted_table_and_share(open_view, theme):
    page = open_view("/real_cards?games=1000", color_scheme=theme)
    for label in page.locator(".drawers-slot summary").all_inner_texts():
        open_drawer(page, label)
    found = findings(page)
    page.get_by_label("Rounds in a game you played").focus()
    page.keyboard.insert_text("Name\tRounds\nAnn\t12\n")
    page.get_by_role("button", name="Add 1 game").wait_for()
    found |= findings(page)
    share_link(page)
    found |= findings(page)
    assert not found, "\n".join(sorted(found))
    page.get_by_alt_text("QR code").evaluate("image => image.removeAttribute('alt')")
    assert findings(page), "The check must be able to fail."

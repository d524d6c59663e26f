"""A page on paper, and a page that the browser has translated."""

from playwright.sync_api import expect

from tests.browser.checks import expect_slider, expect_view, open_drawer, preset, turn_to
from tests.browser.harness import settled, slider

# As Chrome does it, each text gives way to new elements. Here the translation is capitals.
TRANSLATE = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found) {
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest("[translate=no], font, style, script")) continue;
    const font = document.createElement("font");
    font.textContent = text.data.toUpperCase();
    text.replaceWith(font);
  }
}"""


def test_a_printed_page_has_whole_charts_on_white_and_no_controls(open_view):
    page = open_view("/?games=1000", color_scheme="dark")
    chart = page.locator("[data-scene=chart]")
    expect(chart.locator(".nsewdrag")).to_be_attached()
    page.emulate_media(media="print")
    # Printing narrows the page without giving scripts the time to redraw it.
    spill = chart.evaluate("""chart => {
      chart.style.width = "500px";
      const right = (element) => element.getBoundingClientRect().right;
      return right(chart.querySelector(".nsewdrag")) - right(chart);
    }""")
    assert spill <= 0
    for part in (slider(page, "ranks"), page.locator(".bar"), page.locator(".download")):
        expect(part).to_be_hidden()
    expect(page.locator("h2")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    foot = page.get_by_role("heading", name="How often is there a war?").bounding_box()["y"]
    assert page.evaluate("document.documentElement.scrollHeight") > foot


def test_a_translated_page_keeps_working_and_its_cards_stay_as_they_are(server, open_view):
    page = open_view("/?games=1000")
    open_drawer(page, "How it is played")
    page.evaluate(TRANSLATE)
    assert page.locator(".card").count() > page.locator(".card font").count() == 0
    slider(page, "ranks").press("ArrowLeft")
    expect_view(page, server, "/?ranks=12&games=1000")
    expect_slider(page, "ranks", 12)
    expect(page.get_by_text("Ranks (3 to ace)")).to_be_visible()
    expect(page.locator("summary").filter(has_text="How it is played")).to_have_text(
        "HOW IT IS PLAYED"
    )

    settled(page).evaluate(TRANSLATE)
    preset(page, "FAIR")
    expect_view(page, server, "/?games=1000")
    turn_to(page, "Replay")
    expect_view(page, server, "/replay?games=1000")
    page.evaluate(TRANSLATE)
    page.locator("[data-do=next]").click()
    expect(page.locator("[data-scene=player] .felt")).to_contain_text("Round 2.")
    assert page.page_errors() == []

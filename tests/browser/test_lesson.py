"""The lesson, walked by keyboard and by touch."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, current_step, walk_the_lesson
from tests.browser.harness import share_link
from tests.pages.reading import sheet
from warsim._pages.common.blocks import Scene, Step, find

STILL = {"reduced_motion": "reduce"}


def test_by_keyboard_each_step_fits_has_a_link_and_needs_no_server(server, open_view):
    page = open_view("/parity", **STILL)
    page.get_by_role("button", name="Start the lesson").click()
    expect(page).to_have_url(f"{server.url}/parity?step=1")
    page.locator("html:not(.waiting) [data-page=parity][data-settled]").wait_for(state="attached")
    expect(current_step(page)).to_contain_text("The card game War")
    expect(page.get_by_test_id("stSidebar")).to_be_hidden()
    expect(page.locator("h2")).to_be_hidden()
    page.evaluate("() => { self.sent = 0; WebSocket.prototype.send = () => sent++; }")

    def check(number):
        expect(page).to_have_url(f"{server.url}/parity?step={number}")
        assert current_step(page).evaluate("step => step.scrollHeight <= step.clientHeight"), number
        assert page.evaluate("sent") == 0

    titles = walk_the_lesson(page, lambda: page.keyboard.press("PageDown"), check)
    assert titles == [step.title for step in sheet("/parity").all(Step)]


def test_by_touch_with_a_guess_and_a_prediction(server, open_view):
    page = open_view("/parity?step=2", **PHONE, **STILL)
    page.get_by_role("button", name="Even, more often").tap()

    def check(number):
        step = current_step(page)
        assert step.evaluate("step => step.scrollWidth <= step.clientWidth"), number
        if number == 9 and (wrong := step.get_by_role("button", name="Mostly odd")).is_visible():
            expect(step.get_by_text("18% to 50%")).to_be_hidden()
            wrong.tap()
            expect(step.get_by_text("Not quite.").locator("visible=true")).to_have_count(1)
            expect(step.get_by_text("18% to 50%")).to_be_visible()
        seen.update(step.inner_text().splitlines())

    seen = set()
    walk_the_lesson(page, page.locator("[data-lesson=next]").tap, check)
    assert "You guessed right." in seen
    expect(page).to_have_url(f"{server.url}/parity")


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        (["Lose a war", "Lose a war"], "You finished in an even round"),
        (["Lose", "Lose a war", "Lose a war"], "you have 2. You lose 2 cards. That changes colour"),
    ],
)
def test_steering_to_both_kinds_of_ending(open_view, moves, said):
    page = open_view("/parity?step=6&games=1000")
    step = current_step(page)
    step.get_by_role("button", name="Win", exact=True).press("Enter")
    step.get_by_role("button", name="Start again").press("Enter")
    for move in moves:
        step.get_by_role("button", name=move, exact=True).press("Enter")
    expect(step.get_by_role("status")).to_contain_text(f"Round {len(moves)}:")
    expect(step.get_by_role("status")).to_contain_text(said)
    expect(step.get_by_role("button", name="Win", exact=True)).to_be_disabled()


@pytest.mark.parametrize("size", [(1366, 768), (1920, 950), (1024, 600)])
def test_steering_explains_grey_buttons_and_its_praise_fits(open_view, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = open_view("/parity?step=6&games=1000", viewport=viewport, **STILL)
    step = current_step(page)
    for move in ("Lose", "Lose a war"):
        step.get_by_role("button", name=move, exact=True).click()
    expect(step.get_by_role("status")).to_contain_text("With 2 cards you have too few to win a war")
    step.get_by_role("button", name="Lose a war").click()
    expect(step.get_by_role("status")).to_contain_text("You did it!")
    assert step.evaluate("step => step.scrollHeight <= step.clientHeight")


def test_a_verdict_is_announced_and_left_takes_it_back(open_view):
    page = open_view("/parity?step=9&games=1000")
    step, live = current_step(page), page.locator(".verdict[role=status]")
    step.get_by_role("button", name="Mostly odd").press("Enter")
    expect(live).to_contain_text(re.compile(r"Not quite\.\s+About half and half"))
    expect(page.locator("[data-lesson=next]")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(step.get_by_role("button", name="Mostly odd")).to_have_attribute("aria-pressed", "false")
    expect(step.get_by_text("Odd lengths go from")).to_be_hidden()
    page.keyboard.press("ArrowLeft")
    expect(step).to_contain_text("How often does")


def test_on_the_scroll_the_board_is_introduced_and_whole(open_view):
    step = open_view("/parity?games=1000").locator(".step").nth(4)
    expect(step.get_by_text("Follow the player who ends up losing")).to_be_visible()
    board, path = step.locator(".drawing").bounding_box(), step.locator("polyline").bounding_box()
    assert board["x"] < path["x"]
    assert board["y"] < path["y"]


def test_the_walk_on_screen_is_the_engines_game(open_view):
    page = open_view("/parity?step=5&games=1000")
    step, engine = current_step(page), sheet("/parity?games=1000").all(Step)[4]
    cards = next(find(Scene, [engine])).props["cards"]
    expect(step.locator(".narration")).to_contain_text(
        re.compile(r"Round \d+:")
    )  # it moves by itself
    page.keyboard.press("ArrowRight")
    expect(step.locator(".narration")).to_contain_text(f"runs out in round {len(cards) - 1}")
    points = step.locator("polyline").get_attribute("points").split()[:-1]
    xs, ys = zip(*(map(float, point.split(",")) for point in points), strict=True)
    assert [round((ys[-1] - y) / (xs[1] - xs[0])) for y in ys] == cards


def test_a_step_can_be_shared_and_left(server, open_view):
    page = open_view("/parity?games=1000", **STILL)
    expect(page.locator(".step:visible")).to_have_count(10)  # the others repeat the top of the page
    page.get_by_role("button", name="Start the lesson").click()
    page.keyboard.press("ArrowRight")
    assert share_link(page) == f"{server.url}/parity?games=1000&step=2"
    page.keyboard.press("Escape")
    expect(current_step(page)).to_contain_text("Take a guess")
    page.keyboard.press("ArrowLeft")
    expect(page).to_have_url(re.compile("step=1$"))
    page.keyboard.press("Escape")
    expect(page.locator("h2")).to_be_visible()
    assert share_link(page) == f"{server.url}/parity?games=1000"


def test_on_the_scroll_no_drawing_is_cut_off(open_view):
    page = open_view("/parity?games=1000", **PHONE)
    page.get_by_role("button", name="Lose a war").tap()
    for stage in page.locator(".drawing").filter(visible=True).all():
        # In one step, since a drawing that moves is replaced at every frame.
        inner, outer = stage.evaluate(
            "box => [box.querySelector('svg'), box].map(e => e.getBoundingClientRect().toJSON())"
        )
        assert inner == outer


def test_from_home_the_lesson_starts_at_the_chessboard(open_view):
    page = open_view("/?games=1000")
    page.get_by_role("link", name="More in the lesson").click()
    expect(current_step(page)).to_contain_text("Put a game on a chessboard")


def test_the_five_minute_route_takes_at_most_twelve_presses(server, open_view):
    page = open_view("/parity?games=1000", viewport={"width": 1280, "height": 720})
    page.get_by_role("button", name="In five minutes").click()
    expect(page).to_have_url(f"{server.url}/parity?games=1000&step=2&route=short")
    presses = []

    def check(_):
        presses.append(current_step(page).evaluate("s => s.scrollHeight <= s.clientHeight"))

    titles = walk_the_lesson(page, lambda: page.keyboard.press("ArrowRight"), check)
    assert titles == [
        "Take a guess",
        "Look closely",
        "Put a game on a chessboard",
        "Predict: two cards face down",
        "What you have found",
    ]
    assert all(presses), "A step does not fit the screen."
    assert len(presses) <= 12
    expect(page).to_have_url(f"{server.url}/parity?games=1000")


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("route=short", "1 of 5"),
        ("route=short&step=9", "4 of 5"),
        ("route=short&step=6", "6 of 13"),
        ("step=6&embed=true", "6 of 13"),
    ],
)
def test_a_link_opens_its_step_on_its_route(open_view, query, count):
    expect(open_view(f"/parity?games=100&{query}").locator(".count")).to_have_text(count)


def test_the_counter_opens_a_list_to_jump_by(server, open_view):
    page = open_view("/parity?games=100&route=short")
    page.get_by_role("button", name="1 of 5").click()
    expect(page.get_by_role("listitem")).to_have_count(5)
    page.get_by_role("button", name="Show all 13 steps").click()
    page.get_by_role("button", name="Predict: two jokers").click()
    expect(current_step(page).locator("h3")).to_have_text("Predict: two jokers")
    assert share_link(page) == f"{server.url}/parity?games=100&step=10"


def test_on_a_small_phone_every_steps_buttons_are_in_view(open_view):
    small = PHONE | {"viewport": {"width": 360, "height": 640}}
    page = open_view("/parity?games=2000&step=1", **small, **STILL)

    def check(number):
        if number == 6:  # after a move, it has one more button and more to say
            current_step(page).get_by_role("button", name="Lose a war").tap()
        for button in current_step(page).locator("button, a").filter(visible=True).all():
            expect(button, f"step {number}").to_be_in_viewport(ratio=0.99, timeout=1000)

    assert len(walk_the_lesson(page, page.locator("[data-lesson=next]").tap, check)) == 13

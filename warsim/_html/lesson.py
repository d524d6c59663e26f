"""The lesson's frame as HTML: its steps, its buttons and its list of steps."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from warsim._html.markup import tag
from warsim._pages.common import blocks as ui

RenderBlocks = Callable[[Iterable[ui.Block]], Markup]

START_BUTTONS = tag(
    "div",
    tag("button", "Start the lesson", class_="primary", data_start="full"),
    tag("button", "In five minutes", data_start="short"),
    class_="row",
)


def lesson(block: ui.Lesson, render: RenderBlocks, *, can_share: bool) -> Markup:
    return tag(
        "div",
        *(_step(step, render) for step in block.steps),
        _navigation(block, can_share=can_share),
        class_="lesson",
        data_step=block.step,
        data_route=block.route,
    )


def _step(step: ui.Step, render: RenderBlocks) -> Markup:
    return tag(
        "section",
        tag("h3", step.title, tabindex=-1),
        tag("div", render(step.words), class_="words"),
        tag("div", render(step.picture), class_="picture"),
        class_="step" if step.on_scroll else "step presented-only",
        data_short=step.on_short_route,
    )


def _navigation(block: ui.Lesson, *, can_share: bool) -> Markup:
    jumps = (
        tag("li", tag("button", step.title, class_="quiet", data_jump=number))
        for number, step in enumerate(block.steps, 1)
    )
    all_steps = tag("button", f"Show all {len(block.steps)} steps", data_lesson="all")
    return tag(
        "nav",
        tag("button", "Leave", class_="quiet", data_lesson="leave"),
        tag("button", "Share", class_="quiet", data_share=True) if can_share else "",
        tag("button", class_="quiet count", popovertarget="steps", title="Go to a step"),
        tag("div", tag("ol", *jumps), all_steps, id="steps", popover="auto"),
        tag("button", "← Back", data_lesson="back"),
        tag("button", "Next →", class_="primary", data_lesson="next"),
        aria_label="Lesson",
    )

"""The lesson's blocks as HTML. Their script and styles are in `_pages/parity/`."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from warsim._html.markup import joined, sentence, tag
from warsim._pages.common import blocks as ui

RenderBlocks = Callable[[Iterable[ui.Block]], Markup]


def lesson_block(block: ui.LessonBlock, render: RenderBlocks, *, can_share: bool) -> Markup:
    """Render one of the lesson's own blocks as HTML. `render` renders the blocks inside it."""
    match block:
        case ui.Lesson():
            return _lesson(block, render, can_share=can_share)
        case ui.StartLesson():
            full = tag("button", "Start the lesson", class_="primary", data_start="full")
            short = tag("button", "In five minutes", data_start="short")
            return tag("div", full, short, class_="row")
        case ui.Question(name, options):
            answers = (
                tag("button", label, data_question=name, data_option=option)
                for option, label in options.items()
            )
            return tag("div", *answers, class_="answers")
        case ui.Replies(question, texts):
            replies = (
                tag("p", sentence(text), data_reply_to=question, data_option=option)
                for option, text in texts.items()
            )
            return joined(*replies)
        case ui.Reveal(before, after):
            return joined(
                tag("div", render(before), class_="before-reveal"),
                tag("div", render(after), class_="after-reveal"),
            )


def _lesson(block: ui.Lesson, render: RenderBlocks, *, can_share: bool) -> Markup:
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
    """Render the bar of buttons under a presented step, with its pop-up list of all steps."""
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

"""The Parity page, on odd and even game lengths.

For two players it is a lesson. `lesson.py` lists its steps, which the `*_step.py` and `*_steps.py`
modules build. For more players, `clock_page.py` takes the lesson's place.

The layers keep four parts of the lesson outside this folder: its link parameters in
`_input/pages.py`, its block types in `common/blocks.py`, their HTML in `_html/lesson.py`, and the
chessboard, which Length shows too, in `common/chessboard.py`.
"""

from warsim._input.links import Link
from warsim._pages.common import blocks as ui
from warsim._pages.common.layout import Layout
from warsim._pages.common.page import Needs, Results, needing
from warsim._pages.common.stops import slider_blocks, stop_scenarios
from warsim._pages.common.two_players import with_two_players
from warsim._pages.parity import clock_page, lesson


def layout(link: Link) -> Layout:
    """Order the sections. If the link asks for a lesson that cannot be shown, the reason leads."""
    if link.scenario.players > 2 and lesson.is_asked_for(link):
        return ["start", "answer", "picture", "slider", "about", "details"]
    return ["answer", "picture", "slider", "start", "about", "details"]


def needs(link: Link) -> Needs:
    for_lesson = lesson.scenarios(link) if link.scenario.players == 2 else []
    return needing([link.scenario, *stop_scenarios(link), *for_lesson])


def content(link: Link, results: Results) -> ui.Sections:
    if link.scenario.players == 2:
        rest = lesson.sections(link, results)
    else:
        switch = ui.Go("Switch to two players", scenario=with_two_players(link.scenario))
        offer = ui.Callout("The lesson on why even lengths lead is only about two players.", switch)
        rest = {"start": [offer], **clock_page.sections(link, results)}
    slider = slider_blocks(link, results, _first_screen)
    return {**_first_screen(link, results), "slider": slider, **rest}


def _first_screen(link: Link, results: Results) -> ui.Sections:
    """Return the sections above the slider, which each of its stops has too."""
    if link.scenario.players == 2:
        return lesson.first_screen(link, results)
    return clock_page.first_screen(link, results)

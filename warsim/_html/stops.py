"""The slider under a page's picture, as HTML. `stops.js` shows the stop that its handle is at."""

from collections.abc import Callable, Iterable
from urllib.parse import urlencode

from markupsafe import Markup

from warsim._html.markup import as_json, sentence, tag
from warsim._input.links import Link
from warsim._pages.common import blocks as ui

RenderBlocks = Callable[[Iterable[ui.Block], Link], Markup]

_REST_OF_SAVED_PAGE = "The rest of this page stays at {}, the value that it was saved with."


def stop_slider(slider: ui.StopSlider, render: RenderBlocks, *, is_live: bool) -> Markup:
    """Return the slider, its stops' labels, and the line on the link's own stop.

    On a live page the slider is a control too, so the link and the other sections follow it.
    """
    is_control, own = is_live and not slider.stands_alone, slider.stops[slider.own]
    rail = tag(
        "input",
        type="range",
        max=str(len(slider.stops) - 1),
        value=str(slider.own),
        data_setting=is_control and slider.setting,
        data_stops=as_json([stop.value for stop in slider.stops]),
    )
    ticks = tag("div", *(_tick(stop, render) for stop in slider.stops), aria_hidden="true")
    reminder = tag("p", _REST_OF_SAVED_PAGE.format(own.label), class_="note if-moved")
    return tag(
        "div",
        tag("label", tag("span", slider.label), rail, ticks),
        tag("div", _meaning(own), data_section="meaning"),
        "" if is_live else reminder,
        class_="stops",
    )


def _tick(stop: ui.Stop, render: RenderBlocks) -> Markup:
    """Return a stop's label, which carries the HTML of that stop's sections as data."""
    sections = {name: render(blocks, stop.link) for name, blocks in stop.sections.items()}
    return tag(
        "span",
        stop.label,
        data_sections=as_json(sections | {"meaning": _meaning(stop)}),
        data_query=urlencode(stop.link.query()),
    )


def _meaning(stop: ui.Stop) -> Markup:
    return tag("p", sentence(stop.meaning))

"""A hidden template with a part for each slot, which `live.js` works into the slots in place."""

from collections.abc import Mapping
from dataclasses import dataclass

from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from warsim._html.markup import joined, tag


def parts(by_slot: Mapping[str, str]) -> Markup:
    return joined(*(tag("div", html, data_part=name) for name, html in by_slot.items()))


@dataclass
class Feed:
    """One stream of parts to one browser.

    Streamlit sends a mere reference for a message that the browser had when it asked. On a slow
    link the browser may have dropped it since, and then it disconnects for good. So a message gets
    a new number whenever it changes, and only the latest can ever be referred to.
    """

    _html: str = ""
    _number: int = 0

    def send(self, place: DeltaGenerator, html: str, **attributes: object) -> DeltaGenerator:
        """Sending to the element that this returns replaces the parts."""
        self._html, self._number = html, self._number + (html != self._html)
        attributes = {"class_": "feed", "data_number": self._number, **attributes}
        return place.html(tag("template", Markup(html), **attributes))

"""Controls for settings, as plain HTML that shows the visit's values.

In the browser, `controls.js` turns their changes into moves.
"""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from warsim._engine.game.settings import Amount, Choice, Count, Switch
from warsim._html.markup import as_json, joined, tag
from warsim._input.pages import option_labels
from warsim._input.parsing import write_value
from warsim._live.visit import Visit
from warsim._pages.common.layout import Control, Folded, Layout, Menu, Part, SideBySide, Slider

OWN_CARDS = "your cards"  # where typed cards take the place of a slider


def render_layout(layout: Layout, visit: Visit, sections: Mapping[str, str]) -> Markup:
    """Return a page's HTML: its sections and its controls, in the layout's order."""

    def html(part: Part) -> Markup:
        match part:
            case str(name):
                return tag("div", sections.get(name, ""), data_section=name)
            case Control(name, labelled):
                return _control(visit, name, labelled=labelled)
            case Menu(name, labels, labelled):
                return menu(visit, name, labels, labelled=labelled)
            case Slider():
                return slider(visit, part)
            case SideBySide(parts):
                return tag("div", *map(html, parts), class_="controls")
            case Folded(label, parts, is_open):
                inside = tag("div", html(SideBySide(parts)))
                return tag("details", tag("summary", label), inside, open=is_open)

    return joined(*map(html, layout))


def _control(visit: Visit, name: str, *, labelled: bool) -> Markup:
    """Return radio buttons, a tick box or a text box, whichever suits the setting."""
    setting = visit.setting(name)
    if not isinstance(setting.kind, Choice):
        return switch(visit, name) if isinstance(setting.kind, Switch) else text_box(visit, name)
    radios = (
        tag("label", _input(name, type="radio", value=word, checked=word == visit[name]), label)
        for word, label in option_labels(setting).items()
    )
    legend = tag("legend", setting.label, class_=not labelled and "unseen")
    return tag("fieldset", legend, tag("div", *radios), class_="choices")


def menu(
    visit: Visit, name: str, labels: Mapping[Any, str] | None = None, *, labelled: bool = True
) -> Markup:
    """Return a drop-down menu. `labels` names its options, if not the setting's own."""
    setting = visit.setting(name)
    options = (
        tag("option", label, value=write_value(value), selected=value == visit[name])
        for value, label in (labels or option_labels(setting)).items()
    )
    label = tag("span", setting.label, class_=not labelled and "unseen")
    return tag("label", label, tag("select", *options, data_setting=name), class_="field")


def switch(visit: Visit, name: str) -> Markup:
    """Return a tick box."""
    setting = visit.setting(name)
    box = _input(name, type="checkbox", checked=visit[name])
    return tag("label", box, setting.label, class_="switch", title=setting.help)


def slider(visit: Visit, spec: Slider) -> Markup:
    """Return a range input over the stops. Its value is an index into them."""
    name, stops, value, label, shown = spec
    place = {"max": str(len(stops) - 1), "value": str(stops.index(value))}
    labels = shown and as_json(list(map(shown, stops)))
    place["disabled"] = "true" if value == OWN_CARDS else ""
    rail = _input(name, type="range", data_stops=as_json(list(stops)), data_labels=labels, **place)
    words = tag("span", label or visit.setting(name).label, tag("b", aria_hidden="true"))
    return tag("label", words, rail, class_="field rail")


def text_box(visit: Visit, name: str, label: str = "", example: str = "") -> Markup:
    """Return a text box, with a place for the reason if its text is refused.

    A box for cards keeps line breaks, and says which cards it has read.
    """
    setting, text = visit.setting(name), visit.text(name)
    plain = {"autocomplete": "off", "spellcheck": "false", "placeholder": example}
    if is_number := isinstance(setting.kind, Count | Amount):
        box = _input(name, value=text, enterkeyhint="done", **plain)
    else:
        box = tag(
            "textarea",
            text,
            data_setting=name,
            rows=2,
            enterkeyhint="done",
            translate="no",
            **plain,
        )
    return tag(
        "div",
        tag("label", tag("span", label or setting.label), box, class_="field"),
        tag("p", "" if is_number else visit.cards_read(name), class_="note read"),
        tag("div", visit.refusals.get(name, ""), class_="notice", role="alert"),
        class_="box number" if is_number else "box",
    )


def _input(setting: str, **attributes: object) -> Markup:
    return tag("input", name=setting, data_setting=setting, **attributes)

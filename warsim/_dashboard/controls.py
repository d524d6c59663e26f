"""Controls for settings, as plain HTML. Each shows the visit's value; `controls.js` hears it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from markupsafe import Markup

from warsim._dashboard.visit import Visit
from warsim._engine.game.settings import Amount, Count
from warsim._html.markup import as_json, tag
from warsim._input.pages import option_labels
from warsim._input.parsing import write_value
from warsim._words.numbers import counted

BAR_WIDTHS = ("auto", 1, 2, 4, 10, 20, 50, 100, 200, 500, 1000)


def buttons(visit: Visit, name: str, *, labelled: bool = True) -> Markup:
    setting = visit.setting(name)
    radios = (
        tag("label", _input(name, type="radio", value=word, checked=word == visit[name]), label)
        for word, label in option_labels(setting).items()
    )
    legend = tag("legend", setting.label, class_=not labelled and "unseen")
    return tag("fieldset", legend, tag("div", *radios), class_="choices")


def menu(
    visit: Visit, name: str, labels: Mapping[Any, str] | None = None, *, labelled: bool = True
) -> Markup:
    setting = visit.setting(name)
    options = (
        tag("option", label, value=write_value(value), selected=value == visit[name])
        for value, label in (labels or option_labels(setting)).items()
    )
    label = tag("span", setting.label, class_=not labelled and "unseen")
    return tag("label", label, tag("select", *options, data_setting=name), class_="field")


def bar_width_menu(visit: Visit) -> str:
    if visit["view"] == "at-least":  # which draws no bars
        return ""
    widths = with_value(BAR_WIDTHS, visit["bin"])
    labels = {
        w: "Automatic bars" if w == "auto" else f"Bars of {counted(w, 'round')}" for w in widths
    }
    return menu(visit, "bin", labels, labelled=False)


def switch(visit: Visit, name: str) -> Markup:
    setting = visit.setting(name)
    box = _input(name, type="checkbox", checked=visit[name])
    return tag("label", box, setting.label, class_="switch", title=setting.help)


def slider(
    visit: Visit,
    name: str,
    stops: Iterable[Any],
    label: str = "",
    value: Any = None,
    shown: Callable[[Any], str] | None = None,
) -> Markup:
    value = visit[name] if value is None else value
    stops = with_value(stops, value)
    place = {"max": str(len(stops) - 1), "value": str(stops.index(value))}
    labels = shown and as_json(list(map(shown, stops)))
    rail = _input(name, type="range", data_stops=as_json(stops), data_labels=labels, **place)
    words = tag("span", label or visit.setting(name).label, tag("b", aria_hidden="true"))
    return tag("label", words, rail, class_="field rail")


def text_box(visit: Visit, name: str, label: str = "", example: str = "") -> Markup:
    """A box, read as loosely as a link. One for cards keeps line breaks, and says what it read."""
    setting, text = visit.setting(name), visit.text(name)
    plain = {"autocomplete": "off", "spellcheck": "false", "placeholder": example}
    if is_number := isinstance(setting.kind, Count | Amount):
        box = _input(name, value=text, enterkeyhint="done", **plain)
    else:
        box = tag("textarea", text, data_setting=name, rows=2, enterkeyhint="done", **plain)
    return tag(
        "div",
        tag("label", tag("span", label or setting.label), box, class_="field"),
        tag("p", "" if is_number else visit.cards_read(name), class_="note read"),
        tag("div", visit.refusals.get(name, ""), class_="notice", role="alert"),
        class_="box number" if is_number else "box",
    )


def with_value(stops: Iterable[Any], value: Any) -> list[Any]:
    """The stops, with the value among them in its place: a link may hold any number."""
    stops = list(stops)
    if value not in stops:
        numbered = [(at, stop) for at, stop in enumerate(stops) if isinstance(stop, int)]
        lower = [at for at, stop in numbered if isinstance(value, int) and stop < value]
        stops.insert(max(lower, default=-1) + 1, value)
    return stops


def _input(setting: str, **attributes: object) -> Markup:
    return tag("input", name=setting, data_setting=setting, **attributes)

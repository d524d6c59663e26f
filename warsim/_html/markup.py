"""Writing HTML. `tag` escapes every attribute, and every child that is not `Markup` already."""

import html
import json
import re
from functools import cache
from typing import Any

import numpy as np
from markupsafe import Markup, escape

_BOLD = re.compile(r"\*\*(.+?)\*\*")
_VOID = ("img", "input", "link", "meta")


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """An element. `class_` is `class` and `data_x` is `data-x`; None, False and "" are left out."""
    pairs = [
        f' {_attribute(key)}="{html.escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False and value != ""
    ]
    inside = [child if isinstance(child, Markup) else escape(child) for child in children]
    end = "" if name in _VOID else f"</{name}>"
    return Markup(f"<{name}{''.join(pairs)}>{''.join(inside)}{end}")


def joined(*parts: str) -> Markup:
    return Markup().join(parts)


def sentence(text: str) -> Markup:
    """The project's own words, in which `**` marks bold. Never pass it a visitor's."""
    parts = enumerate(_BOLD.split(text))
    return joined(*(tag("b", part) if place % 2 else part for place, part in parts))


def as_json(value: object) -> str:
    """JSON with no `<` or `>`, which could end a script or alarm a sanitiser."""
    text = json.dumps(value, default=_plain, separators=(",", ":"), allow_nan=False)
    return text.replace("<", "\\u003c").replace(">", "\\u003e")


@cache
def _attribute(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def _plain(array: Any) -> Any:
    if array.dtype.kind != "f":
        return array.tolist()
    return np.where(np.isnan(array), np.array(None), array.round(11)).tolist()

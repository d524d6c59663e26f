"""Writing HTML. Text and attributes are escaped here, and nowhere else."""

import json
import re
from typing import Any

import numpy as np
from markupsafe import Markup, escape

_BOLD = re.compile(r"\*\*(.+?)\*\*")
_VOID = ("img", "input", "meta")


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """An element. `class_` is `class` and `data_x` is `data-x`; None, False and "" are left out."""
    pairs = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False and value != ""
    )
    if name in _VOID:
        return Markup(f"<{name}{pairs}>")
    return Markup(f"<{name}{pairs}>{joined(*children)}</{name}>")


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


def _plain(array: Any) -> Any:
    if array.dtype.kind != "f":
        return array.tolist()
    return np.where(np.isnan(array), np.array(None), array.round(11)).tolist()

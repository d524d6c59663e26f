"""Builds HTML. `tag` escapes every attribute, and every child that is not `Markup` already."""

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
    """Return an HTML element with these children and attributes.

    `class_` becomes `class`, and `data_x` becomes `data-x`. An attribute that is None, False or
    empty is left out.
    """
    pairs = [
        f' {_attribute(key)}="{html.escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False and value != ""
    ]
    inside = [child if isinstance(child, Markup) else escape(child) for child in children]
    end = "" if name in _VOID else f"</{name}>"
    return Markup(f"<{name}{''.join(pairs)}>{''.join(inside)}{end}")


def joined(*parts: str) -> Markup:
    """Concatenate pieces of HTML, escaping any that are plain strings."""
    return Markup().join(parts)


def sentence(text: str) -> Markup:
    """Return text as HTML, with `**this**` in bold.

    A visitor's words must go through `blocks.literal` first.
    """
    parts = enumerate(_BOLD.split(text))
    return joined(*(tag("b", part) if place % 2 else part for place, part in parts))


def as_json(value: object) -> str:
    """Return compact JSON with `<` and `>` escaped, so that it is safe inside a script element."""
    text = json.dumps(value, default=_plain, separators=(",", ":"), allow_nan=False)
    return text.replace("<", "\\u003c").replace(">", "\\u003e")


@cache
def _attribute(keyword: str) -> str:
    """Return the HTML attribute name for a Python keyword argument."""
    return keyword.rstrip("_").replace("_", "-")


def _plain(array: Any) -> Any:
    """Convert a NumPy value for JSON. Floats are rounded, and NaN becomes None."""
    if array.dtype.kind != "f":
        return array.tolist()
    return np.where(np.isnan(array), np.array(None), array.round(11)).tolist()

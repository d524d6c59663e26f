"""The styles and scripts of a page."""

import re
from base64 import b64encode
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from warsim._pages.common.chart_style import COLOURS

STATIC = Path(__file__).parent / "static"
_PAGES = Path(__file__).parents[1] / "_pages"
_IMPORT = re.compile(r'from "([\w./]+)/(\w+)\.js"')


@cache
def stylesheet(*more: Path) -> str:
    colours = "".join(f"--{name}: {colour};" for name, colour in COLOURS.items())
    sheets = [STATIC / "page.css", STATIC / "cards.css", *sorted(_PAGES.glob("*/*.css"))]
    rules = "".join(sheet.read_text("utf-8") for sheet in (*sheets, *more))
    return f"{_font_face()}:root {{{colours}}}{rules}"


def _font_face() -> str:
    """The CSS rule for the headline font, which is inlined so that it needs no request."""
    font = b64encode((STATIC / "fraunces.woff2").read_bytes()).decode()
    source = f"url(data:font/woff2;base64,{font})"
    return f"@font-face {{font-family: Fraunces; font-weight: 600; src: {source}}}"


def modules(script: Path) -> dict[str, str]:
    """Return the text of a script and of all that it imports, by name, dependencies first.

    Each relative import becomes `warsim/NAME`, which the page resolves, usually by an import map.
    """
    source, needed = script.read_text("utf-8"), dict[str, str]()
    for folder, name in _IMPORT.findall(source):
        needed |= modules(script.parent / folder / f"{name}.js")
    return needed | {script.stem: _IMPORT.sub(r'from "warsim/\2"', source)}


def plotly_script() -> Path:
    """The path of the plotly.js in the Plotly package, found without its slow import."""
    package = find_spec("plotly")
    assert package
    assert package.origin
    return Path(package.origin).parent / "package_data" / "plotly.min.js"

"""The styles and scripts of a page."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from warsim._charts.style import COLOURS

STATIC = Path(__file__).parent / "static"


@cache
def stylesheet() -> str:
    colours = "".join(f"--{name}: {colour};" for name, colour in COLOURS.items())
    sheets = (STATIC / f"{name}.css" for name in ("page", "cards", "lesson"))
    return f":root {{{colours}}}" + "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)


def plotly_script() -> Path:
    """Plotly's own build of plotly.js, found without the cost of importing Plotly."""
    package = find_spec("plotly")
    assert package
    assert package.origin
    return Path(package.origin).parent / "package_data" / "plotly.min.js"

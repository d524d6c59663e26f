"""Collects the licences of everything that the site ships."""

from collections.abc import Iterator
from importlib.metadata import distributions

from warsim._html.assets import STATIC
from website.tools import HERE, LIBRARIES, NPM, PLOTLY, TOOLS


def licences_text() -> str:
    # stray.js recognises the site's folder by this file's first word.
    top = f"warsim bundles these. Pyodide {NPM['pyodide']} is at github.com/pyodide/pyodide.\n"
    return top + "".join(f"\n\n===== {title} =====\n\n{text}" for title, text in _licences())


def _licences() -> Iterator[tuple[str, str]]:
    for package in sorted(distributions(path=[str(TOOLS)]), key=lambda package: package.name):
        if package.name.lower() in LIBRARIES:
            for file in package.files or ():
                if "dist-info" in str(file) and ("licenses" in file.parts or "LICEN" in file.name):
                    path = "/".join(file.parts[1:]).removeprefix("licenses/")
                    yield f"{package.name} {package.version}: {path}", file.read_text("utf-8")
    for notice in sorted((HERE / "licences").iterdir()):
        yield notice.stem, notice.read_text("utf-8")
    yield "plotly.js", (PLOTLY / "LICENSE").read_text("utf-8")
    yield "Fraunces", (STATIC / "fraunces-licence.txt").read_text("utf-8")

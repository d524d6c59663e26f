"""Builds the static site into dist/site: `python -m website.build`."""

import gzip
import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from warsim._errors import SettingError
from warsim._html.assets import STATIC, modules, stylesheet
from warsim._input.environment import share_url
from warsim._input.pages import HOME, PAGES
from warsim._live.arrival import PREVIEW_PICTURE
from warsim._live.frame import LIVE_STYLE
from website import pages
from website.answers import build_answers, parameter_names
from website.licences import licences_text
from website.links import (
    STANDARD,
    Wanted,
    links_in_file,
    on_every_page,
    usual_links,
    with_stops_and_steps,
)
from website.packages import build_packages
from website.tools import PLOTLY, PYODIDE, ROOT, fetch_tools

_PYODIDE_FILES = {
    "loader": "pyodide.mjs",
    "emscripten": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
}


def write_asset(site: Path, name: str, data: bytes) -> dict[str, Any]:
    """Write a gzipped file that is named after its content, and return its path and size.

    The page unpacks it, so it does not matter whether the host compresses, or what type it gives.
    The name does not end in .gz, since some hosts would then have the browser unpack it first.
    """
    path = f"assets/{name}-{hashlib.sha256(data).hexdigest()[:10]}.bin"
    size = (site / path).write_bytes(gzip.compress(data, mtime=0))
    return {"path": path, "size": size}


def write_program(site: Path, work: Path, links: Iterable[Wanted]) -> dict[str, Any]:
    """Write every asset, and return the one that holds the scripts and lists the others."""
    python = {name: (PYODIDE / file).read_bytes() for name, file in _PYODIDE_FILES.items()}
    python |= build_packages(work)
    program = {
        "modules": modules(pages.STATIC / "site.js"),
        "style": stylesheet(STATIC / "saved.css", LIVE_STYLE, pages.STATIC / "site.css"),
        "worker": (pages.STATIC / "worker.js").read_text("utf-8"),
        "pyodideInfo": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "python": {name: write_asset(site, name, data) for name, data in python.items()},
        "plotly": write_asset(site, "plotly", (PLOTLY / "plotly-basic.min.js").read_bytes()),
        "parameters": parameter_names(),
        "answers": [
            {"addresses": built.addresses, **write_asset(site, "answer", built.json.encode())}
            for built in build_answers(links)
        ],
    }
    return write_asset(site, "program", json.dumps(program).encode())


def build(site: Path, links: Iterable[Wanted], public_base: str | None) -> None:
    """Replace the folder `site`, but only once the whole build has succeeded."""
    fetch_tools()
    with tempfile.TemporaryDirectory() as scratch:
        fresh, work = Path(scratch, "site"), Path(scratch, "work")
        (fresh / "assets").mkdir(parents=True)
        program = write_program(fresh, work, links)
        for folder, page in {"": HOME, **{page: page for page in PAGES}}.items():
            (fresh / folder).mkdir(exist_ok=True)
            html = pages.page_html(page, folder, program, public_base)
            (fresh / folder / "index.html").write_text(html, "utf-8")
        (fresh / "404.html").write_text(pages.not_found_html(), "utf-8")
        (fresh / "licences.txt").write_text(licences_text(), "utf-8")
        shutil.copy(PREVIEW_PICTURE, fresh)
        shutil.rmtree(site, ignore_errors=True)
        shutil.copytree(fresh, site)


@click.command(help="Build the static site into dist/site.")
@click.option(
    "--links",
    "links_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A file of links, one to a line, that should open at once.",
)
@click.option(
    "--usual/--no-usual",
    default=True,
    help="Whether the usual links should open at once too. They take minutes to build.",
)
def main(links_file: Path | None, usual: bool) -> None:
    try:
        public_base, own = share_url(), list(links_in_file(links_file) if links_file else ())
    except SettingError as error:
        raise click.ClickException(str(error)) from None
    links = [each for wanted in (Wanted(STANDARD), *own) for each in on_every_page(wanted)]
    links += usual_links() if usual else ()
    build(site := ROOT / "dist" / "site", with_stops_and_steps(links), public_base)
    click.echo(f"Built {site}, with {len([*site.glob('assets/answer-*')])} views answered.")


if __name__ == "__main__":
    main()

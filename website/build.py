"""Builds the site: `python -m website.build`. Its tools are fetched once, into `.venv`."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from importlib.metadata import distributions
from pathlib import Path

from warsim._engine.kernel.lanes import WIDTH
from warsim._html.assets import STATIC, modules, stylesheet
from warsim._input.environment import share_url
from warsim._input.pages import HOME, PAGES
from warsim._live.arrival import PREVIEW_PICTURE
from warsim._live.frame import LIVE_STYLE
from website import pages

HERE = Path(__file__).parent
ROOT = HERE.parent
# Plotly's basic build has all that the pages draw, and takes far less memory than the whole.
NPM = {"pyodide": "314.0.8", "plotly.js-basic-dist-min": "4.2.0"}
NUMPY = "2.6.0rc1"
NUMPY_FOR = (
    "--python-version=3.14",
    "--ignore-requires-python",
    "--platform=pyemscripten_2026_0_wasm32",
)
_PINS = f"{NPM} {NUMPY} {(HERE / 'requirements.txt').read_text('utf-8')}"
TOOLS = Path(sys.prefix) / f"site-tools-{hashlib.sha256(_PINS.encode()).hexdigest()[:10]}"
RUNTIME, PLOTLY = (TOOLS / "node_modules" / name for name in NPM)

LIBRARIES = ("numpy", "markupsafe", "cachetools", "segno")
UNUSED = shutil.ignore_patterns(
    *("__pycache__", "*.pyi", "*.c", "*.h", "*.a", "*.pxd", "_speedups*", "*_tests.*", "tests"),
    *("include", "f2py", "testing", "_pyinstaller", "conftest.py"),
    *("_api", "_cli", "_dashboard", "*.png"),
)
LINKING = ("-shared", "--experimental-pic", "--export-dynamic", "--strip-all")


def run(*command: object, cwd: Path = ROOT) -> None:
    subprocess.run(list(map(str, command)), cwd=cwd, check=True)


def run_in_pyodide(script: Path, folder: Path) -> None:
    shutil.copy(script, folder / "script.py")
    deno = (TOOLS / "bin" / "deno", "run", "--quiet", "--no-config", "--allow-all")
    run(*deno, HERE / "run_python.js", RUNTIME.resolve(), folder, "script.py")


def fetch_tools() -> None:
    if RUNTIME.exists():
        return
    install = (sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-deps")
    run(*install, "--target", TOOLS, *NUMPY_FOR, "--only-binary=:all:", f"numpy=={NUMPY}")
    run(*install, "--target", TOOLS, "--requirement", HERE / "requirements.txt")
    (TOOLS / "package.json").write_text(json.dumps({"dependencies": NPM}))
    run(TOOLS / "bin" / "deno", "install", "--quiet", "--no-lock", cwd=TOOLS)


def gather_packages(work: Path) -> None:
    """In two groups, so that a new warsim does not make visitors fetch NumPy again."""
    libraries, own = work / "packages" / "libraries", work / "packages" / "warsim"
    for name in LIBRARIES:
        shutil.copytree(TOOLS / name, libraries / name, ignore=UNUSED)
    shutil.copytree(ROOT / "warsim", own / "warsim", ignore=UNUSED)
    kernel = own / "warsim" / "_engine" / "kernel"
    stand_ins = {
        kernel / "compiling.py": (HERE / "calling.py").read_text("utf-8"),
        kernel / "lanes.py": f"WIDTH = {WIDTH}\n__getattr__ = lambda name: None\n",
        own / "website" / "host.py": (HERE / "host.py").read_text("utf-8"),
        own / "plotly" / "__init__.py": "",
        own / "plotly" / "package_data" / "plotly.min.js": "",  # the worker fills it when needed
    }
    for path, text in stand_ins.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    run(sys.executable, "-m", "website.kernel", work / "kernel.o")
    linker = (sys.executable, "-m", "ziglang", "wasm-ld", *LINKING)
    run(*linker, work / "kernel.o", "-o", kernel / "kernel.so", cwd=TOOLS)


def publish(site: Path, name: str, files: Mapping[str, bytes]) -> str:
    """Write a folder whose name changes with its content, and give its path within the site."""
    digest = hashlib.sha256(b"".join([*map(str.encode, files), *files.values()])).hexdigest()
    (site / (folder := f"assets/{name}-{digest[:10]}/")).mkdir(parents=True)
    for path, data in files.items():
        (site / folder / path).write_bytes(data)
    return folder


def licences() -> str:
    texts = {
        f"{package.name} {package.version}: {file.name}": file.read_text()
        for package in sorted(distributions(path=[str(TOOLS)]), key=lambda package: package.name)
        if package.name.lower() in LIBRARIES
        for file in package.files or ()
        if "dist-info" in str(file) and ("licenses" in file.parts or "LICENSE" in file.name)
    }
    texts |= {path.stem: path.read_text("utf-8") for path in sorted((HERE / "licences").iterdir())}
    texts["plotly.js"] = (PLOTLY / "LICENSE").read_text("utf-8")
    texts["Fraunces"] = (STATIC / "fraunces-licence.txt").read_text("utf-8")
    top = f"warsim bundles these. Pyodide {NPM['pyodide']} is at github.com/pyodide/pyodide.\n"
    return top + "".join(f"\n\n===== {name} =====\n\n{text}" for name, text in texts.items())


def build(site: Path, work: Path) -> None:
    fetch_tools()
    gather_packages(work)
    run_in_pyodide(HERE / "precompile.py", work)
    shutil.rmtree(site, ignore_errors=True)

    def one_file(path: Path) -> str:
        return (
            publish(site, re.split("[.-]", path.name)[0], {path.name: path.read_bytes()})
            + path.name
        )

    # Some servers send a `.mjs` file as plain text, which a browser refuses to run.
    runtime = {
        name.replace(".mjs", ".js"): (RUNTIME / name).read_bytes()
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
    }
    runtime["pyodide.js"] = runtime["pyodide.js"].replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
    files = {
        "pyodide": publish(site, "pyodide", runtime),
        "stdlib": one_file(work / "stdlib.zip"),
        "packages": [one_file(work / f"{name}.zip") for name in ("libraries", "warsim")],
        "plotly": one_file(PLOTLY / "plotly-basic.min.js"),
    }
    scripts = {f"{name}.js": text for name, text in modules(pages.STATIC / "site.js").items()}
    texts = {name: re.sub(r'"warsim/(\w+)"', r'"./\1.js"', text) for name, text in scripts.items()}
    texts["worker.js"] = (pages.STATIC / "worker.js").read_text("utf-8")
    texts["style.css"] = stylesheet(STATIC / "saved.css", LIVE_STYLE, pages.STATIC / "site.css")
    own = publish(site, "page", {name: text.encode() for name, text in texts.items()})

    for folder, name in {"": HOME, **{name: name for name in PAGES}}.items():
        up, paths = "../" if folder else "./", [own + script for script in scripts]
        html = pages.page(name, up, share_url() or "", files, f"{own}style.css", paths)
        (site / folder).mkdir(exist_ok=True)
        (site / folder / "index.html").write_text(html, "utf-8")
    (site / "404.html").write_text(pages.not_found(), "utf-8")
    (site / "licences.txt").write_text(licences(), "utf-8")
    shutil.copy(PREVIEW_PICTURE, site)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        build(ROOT / "dist" / "site", Path(scratch))

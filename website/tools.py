"""The build's pinned tools and packages, which are fetched once, into the virtual environment."""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent

# Plotly's basic build has every chart that the pages draw, and needs far less memory.
NPM = {"pyodide": "314.0.8", "plotly.js-basic-dist-min": "4.2.0"}
NUMPY = "2.6.0"
_PYODIDE_WHEEL = (
    "--python-version=3.14",
    "--ignore-requires-python",
    "--platform=pyemscripten_2026_0_wasm32",
    "--only-binary=:all:",
)
_PINS = f"{NPM} {NUMPY} {(HERE / 'requirements.txt').read_text('utf-8')}"

TOOLS = Path(sys.prefix) / f"site-tools-{hashlib.sha256(_PINS.encode()).hexdigest()[:10]}"
PYODIDE, PLOTLY = (TOOLS / "node_modules" / name for name in NPM)
_DENO = TOOLS / "bin" / "deno"

# The Python packages that the site ships, besides warsim.
LIBRARIES = ("numpy", "markupsafe", "cachetools", "segno")


def run(*command: object, cwd: Path = ROOT) -> None:
    subprocess.run(list(map(str, command)), cwd=cwd, check=True)


def fetch_tools() -> None:
    if PYODIDE.exists():
        return
    install = (sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-deps")
    run(*install, "--target", TOOLS, *_PYODIDE_WHEEL, f"numpy=={NUMPY}")
    run(*install, "--target", TOOLS, "--requirement", HERE / "requirements.txt")
    (TOOLS / "package.json").write_text(json.dumps({"dependencies": NPM}))
    run(_DENO, "install", "--quiet", "--no-lock", cwd=TOOLS)


def run_in_pyodide(script: Path, folder: Path, stdlib: Path | None = None) -> None:
    """Run a script with `folder` as its working directory. `stdlib` replaces Pyodide's own zip."""
    shutil.copy(script, folder / "script.py")
    deno = (_DENO, "run", "--quiet", "--no-config", "--allow-all", HERE / "run_python.js")
    run(*deno, PYODIDE.resolve(), stdlib or PYODIDE / "python_stdlib.zip", folder)

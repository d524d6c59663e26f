"""Prepares the Python that runs in the browser: the standard library, the libraries and warsim."""

import shutil
import sys
from pathlib import Path

from warsim._engine.kernel.lanes import WIDTH
from website.tools import HERE, LIBRARIES, ROOT, TOOLS, run, run_in_pyodide

_NOT_SHIPPED = shutil.ignore_patterns(
    *("__pycache__", "*.pyi", "*.c", "*.h", "*.a", "*.pxd", "_speedups*", "*_tests.*", "tests"),
    *("include", "f2py", "testing", "_pyinstaller", "conftest.py"),
    *("_api", "_cli", "_dashboard", "__main__.py", "cli.py", "*.png"),
)
_LINKER_FLAGS = ("-shared", "--experimental-pic", "--export-dynamic", "--strip-all")


def build_packages(work: Path) -> dict[str, bytes]:
    """Return three zips of bytecode by name. `work` is an empty folder for temporary files.

    They are separate so that a new warsim does not make visitors download NumPy again.
    """
    for name in LIBRARIES:
        shutil.copytree(TOOLS / name, work / "libraries" / name, ignore=_NOT_SHIPPED)
    _copy_warsim(work / "warsim")
    _compile_kernel(work / "kernel.o", work / "warsim/warsim/_engine/kernel/kernel.so")
    run_in_pyodide(HERE / "trim.py", work)
    return {name: (work / f"{name}.zip").read_bytes() for name in ("stdlib", "libraries", "warsim")}


def _copy_warsim(folder: Path) -> None:
    """Copy the package, with replacements for the modules that need Numba or Plotly."""
    shutil.copytree(ROOT / "warsim", folder / "warsim", ignore=_NOT_SHIPPED)
    replacements = {
        "warsim/_engine/kernel/compiling.py": (HERE / "calling.py").read_text("utf-8"),
        "warsim/_engine/kernel/lanes.py": f"WIDTH = {WIDTH}\n__getattr__ = lambda name: None\n",
        "website/host.py": (HERE / "host.py").read_text("utf-8"),
        "plotly/__init__.py": "",
        "plotly/package_data/plotly.min.js": "",  # worker.js fills it before a page is saved
    }
    for name, text in replacements.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def _compile_kernel(object_file: Path, library: Path) -> None:
    run(sys.executable, "-m", "website.kernel", object_file)
    linker = (sys.executable, "-m", "ziglang", "wasm-ld", *_LINKER_FLAGS)
    run(*linker, object_file, "-o", library, cwd=TOOLS)

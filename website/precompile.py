"""Runs in Pyodide at build time, and zips its packages as bytecode, which starts much sooner."""

import marshal
import sys
from collections.abc import Container, Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_NO_SOURCE_CHECK = (1).to_bytes(4, "little") + bytes(8)
_UNUSED = ("_pydecimal", "_pyrepl", "doctest", "multiprocessing", "pdb", "pydoc_data", "unittest")


def write_zip(name: str, files: Mapping[str, bytes], compiled: Container[str]) -> None:
    """It has no dates, so the same files give the same bytes."""
    with ZipFile(name, "w") as archive:
        for path, data in sorted(files.items()):
            if path.endswith(".py") and path in compiled:
                level = 2 if path.startswith("numpy") else 0  # which drops its docstrings
                code = marshal.dumps(compile(data, path, "exec", optimize=level))
                path, data = f"{path}c", MAGIC_NUMBER + _NO_SOURCE_CHECK + code
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED, 9)


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    for group in sorted(Path("packages").iterdir()):
        paths = (path for path in group.rglob("*") if path.is_file())
        files = {str(path.relative_to(group)): path.read_bytes() for path in paths}
        write_zip(f"{group.name}.zip", files, files)
        sys.path.append(str(group.resolve()))

    # Bytecode is larger, so of the standard library only what the site imports is compiled.
    for module in ("website.host", "warsim._engine.calls.batches", "numpy.ma", "shutil"):
        import_module(module)
    library = next(path for path in sys.path if path.endswith(".zip"))
    origins = [getattr(module, "__file__", None) or "" for module in [*sys.modules.values()]]
    with ZipFile(library) as source:
        names = (name for name in source.namelist() if not name.startswith(_UNUSED))
        files = {name: source.read(name) for name in names}
    write_zip("stdlib.zip", files, {origin.removeprefix(f"{library}/") for origin in origins})

"""Finds the modules that the site uses, and zips them as bytecode. The build runs it in Pyodide.

Of NumPy and the standard library, only what gets imported here is shipped.
"""

import json
import logging
import marshal
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import StringIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# The header of a .pyc file that is never checked against its source.
_PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# What worker.js needs to unpack the zips, and codecs, which are imported only when text needs one.
_ALSO_NEEDED = ("shutil", "encodings.cp437", "encodings.ascii", "encodings.latin_1")
_NAMED_CODEC = re.compile(r"""(?:code\(|encoding=)["']([\w-]+)["']""")


def import_all_of_warsim() -> None:
    """Import each module, and each part of NumPy and each codec that its source names."""
    numpy = import_module("numpy")
    for path in sorted(Path("warsim").rglob("*.py")):
        with suppress(ImportError):  # a module that needs pandas or the public API is never used
            import_module(".".join(path.with_suffix("").parts[1:]).removesuffix(".__init__"))
        source = path.read_text("utf-8")
        for name in re.findall(r"\bnp\.(\w+)", source):
            getattr(numpy, name, None)
        for codec in _NAMED_CODEC.findall(source):
            "".encode(codec)


def use_every_page() -> None:
    """Open, share and download each page, since libraries import some modules only on first use."""
    from warsim._input.pages import PAGES
    from website import host

    for page in PAGES:
        opening = {"path": page, "query": "ranks=4&games=20&observed=4+9&misspelt=1"}
        request = {"visit": opening, "moves": [], "base": "http://localhost", "isEmbedded": False}
        html = host.final_answer(request)["slots"]["page"]
        files = ["page.html", *re.findall(r'data-download="(.*?)"', html)]
        downloads = ({"number": 1, "download": name, "stage": ""} for name in files)
        for move in ({"number": 1, "share": True}, *downloads):
            list(host.reply_steps(json.dumps(request | {"moves": [move]})))


def log_an_error() -> None:
    """Formatting a traceback imports several modules."""
    logger = logging.Logger("unused")
    logger.addHandler(logging.StreamHandler(StringIO()))
    try:
        json.loads("é")
    except ValueError:
        logger.exception("")


def files_in(folder: str) -> dict[str, bytes]:
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def write_zip(name: str, files: Mapping[str, bytes]) -> None:
    """Write a zip with no dates, so that the same files give the same bytes.

    It is not compressed, as the build compresses it whole, which makes it smaller.
    """
    with ZipFile(f"{name}.zip", "w") as archive:
        for path, data in sorted(files.items()):
            if path.endswith(".py"):
                level = 0 if "pyodide" in path else 2  # 2 drops docstrings, which Pyodide reads
                code = marshal.dumps(compile(data, path, "exec", optimize=level))
                path, data = f"{path}c", _PYC_HEADER + code
            archive.writestr(ZipInfo(path), data)


def main() -> None:
    stdlib_zip = next(path for path in sys.path if path.endswith(".zip"))
    sys.path += [str(Path(folder).resolve()) for folder in ("libraries", "warsim")]
    for name in _ALSO_NEEDED:
        import_module(name)
    import_all_of_warsim()
    use_every_page()
    log_an_error()
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

    with ZipFile(stdlib_zip) as stdlib:
        used = (name for name in stdlib.namelist() if f"{stdlib_zip}/{name}" in loaded)
        write_zip("stdlib", {name: stdlib.read(name) for name in used})
    libraries = {
        name: data
        for name, data in files_in("libraries").items()
        if not name.startswith("numpy") or str(Path("libraries", name).resolve()) in loaded
    }
    write_zip("libraries", libraries)
    write_zip("warsim", files_in("warsim"))


if __name__ == "__main__":
    main()

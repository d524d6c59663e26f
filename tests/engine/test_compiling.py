"""The cache of compiled code: what renews it, and that it never stops a run."""

import ast
import importlib.util
import shutil
import sys
from pathlib import Path

import pytest
from numba.core.caching import IndexDataCacheFile

from warsim._engine.kernel import compiling

KERNEL = Path(compiling.__file__).parent
SOURCE = """
from warsim._engine.kernel.compiling import entry_point

@entry_point
def double(number):
    return 2 * number
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Loads a small kernel afresh and calls it, as a new process would. Gives its statistics."""
    (path := tmp_path / "small_kernel.py").write_text(SOURCE)

    def load():
        spec = importlib.util.spec_from_file_location(path.stem, path)
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, path.stem, module)
        spec.loader.exec_module(module)
        assert module.double(21) == 42
        return module.double.stats

    return load


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: bytes(len(data)),
        lambda data: data[: len(data) // 4] + bytes(64) + data[len(data) // 4 + 64 :],
    ],
    ids=["empty", "truncated", "zeroed", "holed"],
)
def test_a_damaged_cache_is_compiled_again_and_mended(start, suffix, damage):
    (file,) = Path(start().cache_path).glob(f"*.{suffix}")
    file.write_bytes(damage(file.read_bytes()))
    assert start().cache_misses
    assert start().cache_hits


def test_numbas_own_cache_would_break_every_start_once_damaged(start, tmp_path):
    """Why the kernel extends it. When this fails, `cache=True` may be enough."""
    plain = SOURCE.replace("@entry_point", "import numba\n@numba.njit(cache=True)")
    (tmp_path / "small_kernel.py").write_text(plain)
    (index,) = Path(start().cache_path).glob("*.nbi")
    index.write_bytes(b"")
    for _ in range(2):
        with pytest.raises(EOFError):
            start()


def test_a_failed_write_does_not_stop_a_run(start, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(IndexDataCacheFile, "_open_for_write", full_disk)
    assert start().cache_misses
    assert start().cache_misses


def test_only_an_edit_to_the_kernel_renews_it(tmp_path):
    copy = Path(shutil.copytree(KERNEL, tmp_path / "kernel"))
    (tmp_path / "settings.py").write_text("# an edit beside the kernel")
    assert compiling.source_digest(copy) == compiling.source_digest(KERNEL)
    (copy / "war.py").write_text("# an edit to a helper")
    assert compiling.source_digest(copy) != compiling.source_digest(KERNEL)


def test_the_kernel_borrows_nothing_that_its_digest_would_miss():
    borrowed = {
        f"{node.module}.{name.name}"
        for path in KERNEL.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("warsim")
        for name in node.names
        if not node.module.startswith("warsim._engine.kernel")
    }
    constants = ("DRAWS_PER_WORD", "MIXERS", "STEP")
    assert borrowed == {f"warsim._engine.game.streams.{name}" for name in constants}

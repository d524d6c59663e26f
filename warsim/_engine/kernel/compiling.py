"""How the kernel is compiled and cached. The cache only saves time, so it may never stop a run."""

import hashlib
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.core import serialize
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.registry import CPUDispatcher

from warsim._engine.game.streams import DRAWS_PER_WORD, MIXERS, STEP

F = TypeVar("F", bound=Callable[..., Any])


def source_digest(kernel: Path) -> str:
    """Stands for all that goes into the machine code: this folder and the streams' constants."""
    sources = [path.read_bytes() for path in sorted(kernel.glob("*.py"))]
    constants = repr((DRAWS_PER_WORD, MIXERS, STEP)).encode()
    return hashlib.sha256(b"".join([*sources, constants])).hexdigest()[:12]


_SOURCE_DIGEST = source_digest(Path(__file__).parent)


def inline(function: F) -> F:
    """Compile a helper into its callers. It can be called from compiled code only."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast(F, njit(forceinline=True, **options)(function))


def entry_point(function: F) -> F:
    """Compile a function that Python calls. It releases the GIL, and is cached where possible."""
    # Numba's cache misses edits to helpers in other files, so the sources go into its file name.
    function.__qualname__ += f"_{_SOURCE_DIGEST}"
    compiled = _EntryPoint(function, locals={}, targetoptions={"nopython": True, "nogil": True})
    with suppress(RuntimeError):  # neither the install nor the home folder is writable
        compiled.enable_caching()
    return cast(F, compiled)


class _CheckedCode(CompileResultCacheImpl):  # type: ignore[misc]
    """Saves machine code with a checksum: damaged code would crash the process, or miscount."""

    def reduce(self, compiled: Any) -> tuple[bytes, bytes]:
        code = serialize.dumps(super().reduce(compiled))
        return hashlib.sha256(code).digest(), code

    def rebuild(self, context: Any, saved: tuple[bytes, bytes]) -> Any:
        checksum, code = saved
        if hashlib.sha256(code).digest() != checksum:
            raise ValueError("The cached kernel is damaged.")
        return super().rebuild(context, pickle.loads(code))


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """Takes a damaged file for a miss, and a failed write for no matter."""

    _impl_class = _CheckedCode

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # a damaged pickle can raise anything
            with suppress(OSError):
                self.flush()  # an empty index, so that the new code can be saved
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):  # a full disk, or a damaged index that could not be replaced
            super().save_overload(signature, compiled)


class _EntryPoint(CPUDispatcher):  # type: ignore[misc]
    def enable_caching(self) -> None:
        self._cache = _ForgivingCache(self.py_func)

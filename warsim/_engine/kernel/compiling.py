"""Compiles the kernel with Numba, and caches it on disk. A cache failure never stops a run."""

import hashlib
import logging
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from numba.core import serialize
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher
from numba.core.types import none
from numba.core.types.misc import unliteral

from warsim._engine.game.streams import DRAWS_PER_WORD, MIXERS, STEP

F = TypeVar("F", bound=Callable[..., Any])


def source_digest(kernel: Path) -> str:
    """Hash all that goes into the machine code: this folder and the streams' constants."""
    sources = [path.read_bytes() for path in sorted(kernel.glob("*.py"))]
    constants = repr((DRAWS_PER_WORD, MIXERS, STEP)).encode()
    return hashlib.sha256(b"".join([*sources, constants])).hexdigest()[:12]


_SOURCE_DIGEST = source_digest(Path(__file__).parent)
# The kernel allocates nothing, so it needs none of Numba's counting of references.
_OPTIONS = {"nopython": True, "no_cfunc_wrapper": True, "_nrt": False}


def inline(function: F) -> F:
    """Compile a helper into its callers. It can be called from compiled code only."""
    options = _OPTIONS | {"forceinline": True, "no_cpython_wrapper": True, "error_model": "numpy"}
    return cast(F, _Helper(function, {}, options, pipeline_class=_HelperCompiler))


def entry_point(function: F) -> F:
    """Compile a function that Python calls. It releases the GIL, and is cached where possible."""
    # Numba's cache misses edits to helpers in other files, so the sources go into its file name.
    function.__qualname__ += f"_{_SOURCE_DIGEST}"
    compiled = _EntryPoint(function, {}, _OPTIONS | {"nogil": True})
    with suppress(RuntimeError):  # neither the install nor the home folder is writable
        compiled.enable_caching()
    return cast(F, compiled)


def has_code(function: Any, is_crowd: bool) -> bool:
    """Whether an entry point can play two players, or a crowd, without being compiled."""
    return bool(function.has_code(is_crowd))


def can_save(function: Any) -> bool:
    """Whether an entry point has a folder in which to cache its machine code."""
    return function.stats.cache_path is not None


def _is_for_crowd(signature: Any) -> bool:
    return none not in signature


class _Helper(CPUDispatcher):  # type: ignore[misc]
    """Numba's dispatcher for an inlined helper function."""

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        """Treat constants as plain types, or Numba would compile again for each constant."""
        plain = {name: unliteral(kind) for name, kind in keywords.items()}
        return super().get_call_template(tuple(map(unliteral, arguments)), plain)


class _HelperCompiler(Compiler):  # type: ignore[misc]
    """A compiler that makes no machine code, as a helper only runs inside an entry point."""

    def define_pipelines(self) -> Any:
        context = self.state.targetctx
        self.state.library = _HelperCode(context.codegen(), "helper")
        # Numba wants some built-in function to stand for the code, but never calls it.
        self.state.targetctx = context.subtarget(get_executable=lambda *_: [].append)
        return super().define_pipelines()


class _HelperCode(JITCodeLibrary):  # type: ignore[misc]
    """A code library that skips optimising and generating machine code."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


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
    """A cache that treats a damaged file as a miss, and ignores failed writes."""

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

    def signatures(self, codegen: Any) -> list[Any]:
        """List the argument types for which code is cached for this processor."""
        with suppress(Exception):
            index = self._cache_file._load_index()  # noqa: SLF001
            return [key[0] for key in index if key == self._index_key(key[0], codegen)]
        return []


class _EntryPoint(CPUDispatcher):  # type: ignore[misc]
    """Numba's dispatcher for an entry point, with our cache and a log line when it compiles."""

    def enable_caching(self) -> None:
        self._cache = _ForgivingCache(self.py_func)

    def has_code(self, is_crowd: bool) -> bool:
        if is_crowd in map(_is_for_crowd, self.signatures):
            return True
        saved = self._cache.signatures(self.targetctx.codegen()) if can_save(self) else []
        return is_crowd in map(_is_for_crowd, saved)

    def compile(self, signature: Any) -> Any:
        with global_compiler_lock:  # of threads that arrive together, only the first logs it
            if not self.has_code(is_crowd := _is_for_crowd(signature)):
                logging.getLogger("warsim.compiling").info(
                    "warsim is compiling its %s for %s players. This takes some seconds, %s.",
                    "replays" if self.__name__ == "play_to_stops" else "games",
                    "three or more" if is_crowd else "two",
                    "and happens only once" if can_save(self) else "as it has nowhere to save them",
                )
            return super().compile(signature)

"""How the kernel is compiled and cached."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

F = TypeVar("F", bound=Callable[..., Any])

_ENGINE = Path(__file__).parent.parent
_SOURCE_DIGEST = hashlib.sha256(
    b"".join(path.read_bytes() for path in sorted(_ENGINE.rglob("*.py")))
).hexdigest()[:12]


def inline(function: F) -> F:
    """Compile a helper into its callers. It can be called from compiled code only."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast(F, njit(forceinline=True, **options)(function))


def entry_point(function: F) -> F:
    """Compile a function that Python calls. It releases the GIL, and is cached where possible."""
    # Numba's cache misses edits to helpers in other files, so the sources go into its file name.
    function.__qualname__ += f"_{_SOURCE_DIGEST}"
    try:
        return cast(F, njit(nogil=True, cache=True)(function))
    except RuntimeError:  # neither the install nor the home folder is writable
        return cast(F, njit(nogil=True)(function))

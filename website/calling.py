"""Replaces `warsim/_engine/kernel/compiling.py` in the browser, and calls the prebuilt kernel."""

from collections.abc import Callable, Iterator
from ctypes import CDLL, c_void_p
from pathlib import Path
from typing import Any, get_args

import numpy as np

_KERNEL = CDLL(str(Path(__file__).with_name("kernel.so")))


def inline(function: Any) -> Any:
    return function


def entry_point(function: Callable[..., Any]) -> Callable[..., Any]:
    """Replace a kernel function with a call to its WebAssembly, for two players or for more."""
    result_count = len(get_args(function.__annotations__["return"]))

    def call(*arguments: Any) -> Any:
        is_two = any(argument is None for argument in arguments)
        compiled = getattr(_KERNEL, f"{function.__name__}_{'two' if is_two else 'crowd'}")
        words = np.array(list(_flattened(arguments)), np.int64)
        results = np.zeros(result_count, np.uint64)
        if compiled(c_void_p(words.ctypes.data), c_void_p(results.ctypes.data)):
            raise RuntimeError(f"{function.__name__} failed.")
        return tuple(results.tolist())

    return call


def has_code(_function: Any, _is_crowd: bool) -> bool:
    return True


def _flattened(value: Any) -> Iterator[int]:
    """Yield a value as the integers that Numba passes for it. An array's first two are unused."""
    if isinstance(value, np.ndarray):
        yield from (0, 0, value.size, value.itemsize, value.ctypes.data)
        yield from (*value.shape, *value.strides)
    elif isinstance(value, tuple):
        for field in value:
            yield from _flattened(field)
    else:
        yield int(value or 0)

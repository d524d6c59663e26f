"""Copying a variant's class as it is now, with all that its methods use from its own module.

Python's pickle saves only a class's name, so a worker process would play the class that it
imported when it started. cloudpickle saves the class itself, and so handles a notebook's too.
The static site has no cloudpickle, so this module is imported only once a variant is played.
"""

import copy
import io
import pickle
import sys
from collections.abc import Callable
from functools import cached_property
from inspect import isfunction
from threading import Lock
from typing import Any, Generic, ParamSpec, TypeVar

import cloudpickle

from warsim._engine.game.plain import Game

P = ParamSpec("P")
T = TypeVar("T")

_REGISTRY_LOCK = Lock()  # cloudpickle has one list of modules to save by value for all threads


def quiet_copy(variant: type[Game]) -> type[Game]:
    """Copy the class, so that playing the copy changes no count that the original keeps.

    In the copy, `print` and `breakpoint` do nothing. Both share what cannot be copied, such as an
    open file or a lock. If the copy fails for any other reason, the class itself is returned.
    """
    try:
        pickler = _SharingPickler(variant)
        copied: type[Game] = _SharingUnpickler(pickler.dumps(variant), pickler.shared).load()
    except Exception:  # an object's own pickling code can raise anything
        return variant
    for base in copied.__mro__:
        for method in filter(isfunction, vars(base).values()):
            module = sys.modules.get(method.__module__)
            if method.__globals__ is not getattr(module, "__dict__", None):  # so it is a copy's
                method.__globals__.update(print=_do_nothing, breakpoint=_do_nothing)
    return copied


class SentWithClass(Generic[P, T]):
    """Wraps a function that holds a variant, so that pickling it sends the class itself."""

    def __init__(self, function: Callable[P, T], variant: type[Game]) -> None:
        self._function, self._variant = function, variant

    def __call__(self, *arguments: P.args, **options: P.kwargs) -> T:
        return self._function(*arguments, **options)

    def __reduce__(self) -> tuple[Any, ...]:
        return pickle.loads, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        try:
            return _ClassPickler(self._variant).dumps(self._function)
        except (pickle.PicklingError, TypeError):  # it uses a lock, say, so send only its name
            return pickle.dumps(self._function)


class _ClassPickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Pickles by value whatever is defined in the modules of the variant and of its own bases."""

    def __init__(self, variant: type[Game]) -> None:
        self._file = io.BytesIO()
        super().__init__(self._file)
        libraries = {"warsim", *sys.stdlib_module_names}
        names = {base.__module__ for base in variant.__mro__} & sys.modules.keys()
        self._modules = {name for name in names if name.partition(".")[0] not in libraries}

    def dumps(self, value: object) -> bytes:
        with _REGISTRY_LOCK:
            added = self._modules - cloudpickle.list_registry_pickle_by_value()
            for name in added:
                cloudpickle.register_pickle_by_value(sys.modules[name])
            try:
                self.dump(value)
            finally:
                for name in added:
                    cloudpickle.unregister_pickle_by_value(sys.modules[name])
        return self._file.getvalue()

    def reducer_override(self, value: object) -> Any:
        """Pickle as cloudpickle does, with two corrections."""
        if isinstance(value, cached_property):  # in Python 3.11 it holds a lock
            return cached_property, (value.func,), {"attrname": value.attrname}
        reduced = super().reducer_override(value)
        # Drop a class's tracking id, with which loading would overwrite the original class.
        if isinstance(value, type) and reduced is not NotImplemented and len(reduced) > 2:
            make_class, (*arguments, _tracking_id, extra), *state = reduced
            return make_class, (*arguments, None, extra), *state
        return reduced


class _SharingPickler(_ClassPickler):
    """Puts what cannot be copied into the list `shared`, and pickles only its place there."""

    def __init__(self, variant: type[Game]) -> None:
        super().__init__(variant)
        self.shared: list[object] = []

    def persistent_id(self, value: object) -> int | None:
        if type(value) in self.dispatch_table and not isinstance(value, io.IOBase):
            return None
        try:
            copy.copy(value)
        except (pickle.PicklingError, TypeError):
            self.shared.append(value)
            return len(self.shared) - 1
        return None


class _SharingUnpickler(pickle.Unpickler):
    def __init__(self, pickled: bytes, shared: list[object]) -> None:
        super().__init__(io.BytesIO(pickled))
        self._shared = shared

    def persistent_load(self, place: int) -> object:
        return self._shared[place]


def _do_nothing(*_arguments: object, **_options: object) -> None:
    pass

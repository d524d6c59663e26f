"""Finding a misspelt step in a variant. Nothing would call it, so standard War would be played."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from inspect import isfunction, unwrap
from types import CodeType

from warsim._engine.game.plain import STEPS, Game
from warsim._errors import refusal

# How alike two names must be, from 0 to 1. `pick` and `pick_up` reach 0.8.
LIKENESS = 0.75
_STEP_BY_SPELLING = {step.replace("_", ""): step for step in (*STEPS, "strength")}


def refuse_misspelt_steps(variant: type[Game]) -> None:
    """Raise if a method has nearly a step's name, unless another method uses it as a helper."""
    classes = [vars(base) for base in variant.__mro__ if base not in Game.__mro__]
    for attributes in classes:
        for name, value in attributes.items():
            is_method = isfunction(value) or isinstance(value, staticmethod)
            step = _nearest_step(name) if is_method and not hasattr(Game, name) else None
            if step and step not in attributes and not _is_helper(name, classes):
                reason = f"{name} is no step. Did you mean {step}? If it is a helper, rename it."
                raise refusal("variant", variant.__name__, reason)


def _nearest_step(name: str) -> str | None:
    """The step that the name nearly spells, perhaps with a filler word, as in `deal_cards`."""
    letters = name.replace("_", "").lower()
    for spelling in (letters, re.sub("^get|^cards?|cards?$", "", letters)):
        if near := get_close_matches(spelling, _STEP_BY_SPELLING, n=1, cutoff=LIKENESS):
            return _STEP_BY_SPELLING[near[0]]
    return None


def _is_helper(name: str, classes: Sequence[Mapping[str, object]]) -> bool:
    others = (value for each in classes for other, value in each.items() if other != name)
    return any(name in _names_used_by(value) for value in others)


def _names_used_by(value: object) -> Iterator[str]:
    """The attributes, globals and strings that a function's code mentions, inner functions too."""
    if isinstance(value, property):
        value = value.fget
    code = getattr(unwrap(value), "__code__", None) if callable(value) else value
    if isinstance(code, CodeType):
        yield from code.co_names
        for constant in code.co_consts:
            yield from [constant] if isinstance(constant, str) else _names_used_by(constant)

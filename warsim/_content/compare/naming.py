"""Naming compared games in a sentence. A label may be a visitor's own words."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from warsim._content.blocks import literal
from warsim._content.compare.comparison import Comparison, Entry
from warsim._errors import either

MOST_IN_A_ROW = 3


def quoted(labels: Iterable[str]) -> str:
    return either([f"“{literal(label)}”" for label in labels], "and")


def listed(comparison: Comparison, chosen: Sequence[Entry]) -> str:
    """Some of the games. Of many neighbours on a line, only the first and the last are named."""
    labels, names = {entry.label for entry in chosen}, []
    variants = comparison.family.variants
    for is_chosen, neighbours in groupby(variants, lambda variant: variant.label in labels):
        stretch = [quoted([variant.label]) for variant in neighbours] if is_chosen else []
        if comparison.family.numbers and len(stretch) > MOST_IN_A_ROW:
            stretch = [f"{stretch[0]} to {stretch[-1]}"]
        names += stretch
    if (aside := comparison.family.aside) and aside.label in labels:
        names.append(quoted([aside.label]))
    return either(names, "and")


def marked(entry: Entry) -> str:
    """The label, which says so if the game is the visitor's own."""
    says_so = entry.label.startswith("Your ")
    return f"{entry.label} (yours)" if entry.is_yours and not says_so else entry.label

"""Holding a figure on the screen against its unrounded value."""

import re

_NUMBER = re.compile(r"(under |over |less than )?([−+]?\d[\d,]*(?:\.\d+)?)")


def estimate_in(record, column):
    """A CSV's value and bounds, each None where it is empty."""
    texts = (record[column + end] for end in ("", "_low", "_high"))
    return tuple(float(text) if text else None for text in texts)


def assert_shows(shown, figure):
    """`shown` is text with one number, or a cell or tile with a figure and its range below."""
    if isinstance(shown, str):
        assert_numbers(shown, [figure])
        return
    value, low, high = figure
    text, note = (shown.value, shown.note) if hasattr(shown, "value") else shown[:2]
    assert_numbers(text, [] if value is None else [value])
    if low is not None and low != high:
        assert_numbers(note.split("\n")[0], [low if "to" in note else max(low, 0), high])


def assert_numbers(text, values):
    """The text's numbers are these values, rounded. With a `%` in the text, they are shares."""
    found = _NUMBER.findall(text.lower())
    bounds, numbers = [bound for bound, _ in found], [number for _, number in found]
    assert len(numbers) == len(values), (text, values)
    # Lengths such as 0–1,200 may have been rounded to hundreds.
    wholes = [number.replace(",", "") for number in numbers if "%" not in text and number != "0"]
    zeros = min((len(whole) - len(whole.rstrip("0")) for whole in wholes), default=0)
    for bound, number, value in zip(bounds, numbers, values, strict=True):
        digits = number.replace(",", "").replace("−", "-")
        step = 10 ** -len(digits.partition(".")[2]) if "." in digits else 10**zeros
        exact = 100 * value if "%" in text else value
        if bound:
            low, high = (float(digits), 100) if bound == "over " else (0, float(digits))
            assert low < exact < high, (text, values)
        else:
            assert abs(float(digits) - exact) <= step / 2 + 1e-9, (text, values)

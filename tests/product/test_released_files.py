"""Every download's name, columns and numbers, as released. If this fails, fix the code.

A new file or column is no break. `python -m tests.product.test_released_files` records it.
"""

import csv
import json
import re
from itertools import groupby, zip_longest
from pathlib import Path

import pytest

from tests.pages.reading import sheet
from warsim import Scenario, sweep
from warsim._pages.common.blocks import File

RECORD = Path(__file__).with_name("released_files.json")
COUNTED_OUT = "max_rounds=120&at_limit=most-cards"
ADDRESSES = [
    f"/?{COUNTED_OUT}&given=cards",
    "/?players=3&pickup=a-first",
    f"/parity?{COUNTED_OUT}",
    "/parity?jokers=1",
    "/parity?players=4&cards_down=3&short=last-up",
    "/real_cards?preset=classroom&observed=12+8+31",
    "/win_rates?preset=aces",
    f"/win_rates?players=3&{COUNTED_OUT}",
    "/win_rates?question=cards&ranks=6",
    "/win_rates?question=deal",
    "/win_rates?question=strategy&ranks=9",
    f"/compare?players=3&{COUNTED_OUT}&vary=players&unit=minutes",
    "/compare?vary=pickup&plot=mean&ranks=6",
    "/house_rules?chance=60",
    "/replay?players=3&game=4",
    "/published?seed=3",
]
# These name the rows. Other words, such as a recipe's steps, may be improved.
ROW_NAMES = ("figure", "variant", "row", "column", "ending", "card", "study", "outcome")


def rounded(cell):
    """Round to nine digits, as linear algebra differs in the last few from machine to machine."""
    return re.sub(r"\d+\.\d+(e-\d+)?", lambda found: f"{float(found[0]):.9g}", cell)


def columns_of(name, text):
    """Map each column of a CSV, or each key of a JSON file, to its list of cells."""
    if name.endswith(".json"):
        columns = {key: json.dumps(value).split(", ") for key, value in json.loads(text).items()}
    else:
        columns = {
            title: ["" if title not in ROW_NAMES and re.search("[a-z] ", c) else c for c in cells]
            for title, *cells in zip(*csv.reader(text.lstrip("\ufeff").splitlines()), strict=True)
        }
    return {title: list(map(rounded, cells)) for title, cells in columns.items()}


def packed(cells):
    """Join a column's cells for the record, with `7*3` for three sevens in a row."""
    repeats = ((cell, len(list(same))) for cell, same in groupby(cells))
    return "|".join(cell if count == 1 else f"{cell}*{count}" for cell, count in repeats)


def unpacked(text):
    repeats = (part.partition("*") for part in text.split("|"))
    return [cell for cell, _, count in repeats for _ in range(int(count or 1))]


def files_of(address):
    if address == "sweep":
        scenario = Scenario(max_rounds=120, at_limit="most-cards")
        texts = {"sweep.csv": sweep(scenario, {"players": [2, 3]}, games=400).to_csv(index=False)}
    else:
        texts = {file.name: file.write() for file in sheet(f"{address}&games=400").all(File)}
    return {name: columns_of(name, text) for name, text in texts.items()}


@pytest.mark.parametrize("address", [*ADDRESSES, "sweep"])
def test_a_download_keeps_its_name_columns_and_numbers(address):
    now = files_of(address)
    for name, released in json.loads(RECORD.read_text())[address].items():
        assert [title for title in now[name] if title in released] == list(released), name
        changes = [
            f"{name}, {title}, row {row}: released as {old!r}, now {new!r}"
            for title, cells in released.items()
            for row, (old, new) in enumerate(zip_longest(unpacked(cells), now[name][title]), 1)
            if old != new
        ]
        assert not changes, "\n".join(changes[:10])


if __name__ == "__main__":
    record = {
        address: {
            name: {title: packed(cells) for title, cells in columns.items()}
            for name, columns in files_of(address).items()
        }
        for address in [*ADDRESSES, "sweep"]
    }
    RECORD.write_text(json.dumps(record, indent=1) + "\n")

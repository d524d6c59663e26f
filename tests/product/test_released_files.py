"""Every download's name, columns and numbers, as released. If this fails, fix the code.

A new file or column is no break. `python -m tests.product.test_released_files` records it.
"""

import csv
import hashlib
import json
import re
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


def digest(cells):
    """To nine digits, since linear algebra differs in the last few from machine to machine."""
    text = re.sub(r"\d+\.\d+(e-\d+)?", lambda found: f"{float(found[0]):.9g}", " ".join(cells))
    return hashlib.sha256(text.encode()).hexdigest()[:6]


def columns_of(name, text):
    """`column:digest` for each column of a CSV, or each key of a JSON file."""
    if name.endswith(".json"):
        return [f"{key}:{digest([json.dumps(value)])}" for key, value in json.loads(text).items()]
    columns = zip(*csv.reader(text.lstrip("\ufeff").splitlines()), strict=True)
    return [
        f"{title}:{digest(c for c in cells if title in ROW_NAMES or not re.search('[a-z] ', c))}"
        for title, *cells in columns
    ]


def files_of(address):
    if address == "sweep":
        scenario = Scenario(max_rounds=120, at_limit="most-cards")
        texts = {"sweep.csv": sweep(scenario, {"players": [2, 3]}, games=400).to_csv(index=False)}
    else:
        texts = {file.name: file.write() for file in sheet(f"{address}&games=400").all(File)}
    return {name: " ".join(columns_of(name, text)) for name, text in texts.items()}


@pytest.mark.parametrize("address", [*ADDRESSES, "sweep"])
def test_a_download_keeps_its_name_columns_and_numbers(address):
    now = files_of(address)
    for name, columns in json.loads(RECORD.read_text())[address].items():
        released = columns.split()
        assert [column for column in now[name].split() if column in released] == released, name


if __name__ == "__main__":
    record = {address: files_of(address) for address in [*ADDRESSES, "sweep"]}
    RECORD.write_text(json.dumps(record, indent=1) + "\n")

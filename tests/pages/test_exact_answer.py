"""Game length gives the exact answer where every deal can be played."""

import pytest

from tests.pages.reading import sheet
from warsim import replay
from warsim._pages.common.blocks import Go

SMALL = "/?games=1000&ranks=3&cards_down=0"


def test_the_line_and_its_two_games():
    page = sheet(f"{SMALL}&pickup=newest-first")
    assert (
        "Of all 34,650 deals, exactly 720 never end. The longest of the rest takes 37 rounds."
    ) in page.text
    games = {go.label: replay(go.scenario) for go in page.all(Go) if go.scenario}
    assert games["Watch the longest of all"].length == 37
    assert games["Watch a deal that never ends"].outcome == "cycle"


@pytest.mark.parametrize(
    ("query", "line"),
    [
        (
            "ranks=5&suits=2",
            "Of all 113,400 deals, every one ends, and the longest takes 91 rounds",
        ),
        (
            "ranks=4&suits=1&max_rounds=1",
            "Of all 24 deals, exactly 24 are still going after 1 round.",
        ),
    ],
)
def test_the_line_fits_what_was_found(query, line):
    assert line in sheet(f"/?games=1000&pickup=winner-first&{query}").text


@pytest.mark.parametrize(
    "address",
    [
        SMALL,
        f"{SMALL}&pickup=a-first&a_aces=1",
        "/?games=1000&pickup=a-first&ranks=4",
        "/?games=1000&pickup=winner-first&ranks=9&suits=1&at_limit=most-cards&max_rounds=5000",
        "/?pickup=a-first&a_hand=2+5&b_hand=3+4",
    ],
)
def test_there_is_no_line_without_a_whole_census(address):
    assert "Of all " not in sheet(address).text

"""Which links the static site's build answers."""

import pytest
from click.testing import CliRunner

from warsim._input.pages import PAGES
from warsim._input.repair import open_url
from website import build
from website.links import links_in_file, usual_links, with_stops_and_steps


def test_the_usual_links_are_presets_single_moves_lessons_embeds_and_the_manuals():
    links = list(with_stops_and_steps(usual_links()))
    spellings = {text for wanted in links for text in (wanted.address, wanted.spelling)}
    assert spellings >= {
        "/win_rates?preset=drunkard",
        "/win_rates?ranks=9&short=reuse&low_beats_high=true",
        "/?ranks=100",
        "/?players=8",
        "/parity?cards_down=rank",
        "/parity?jokers=8",
        "/parity?step=13",
        "/parity?step=9&route=short",
        "/parity?route=short",
        "/compare?embed=true",
        "/?slider=a_aces&embed=true",
        "/?jokers=3&slider=jokers",
        "/parity?ranks=9&cards_down=4&short=reuse&low_beats_high=true",
        "/parity?players=4&cards_down=3&short=last-up",
        "/house_rules?minutes=10&seconds=7&chance=70",
    }


def test_an_authors_file_may_hold_whole_links_paths_comments_and_blank_lines(tmp_path):
    text = "# Year 9\r\n\r\n https://example.org/war/Parity/?Seed=4 \r\n/?jokers=2&embed=true\r\n/"
    (path := tmp_path / "links.txt").write_text(text, "utf-8-sig")
    assert [(each.address, each.spelling) for each in links_in_file(path)] == [
        ("/parity?seed=4", "/parity?Seed=4"),
        ("/?jokers=2&embed=true", "/?jokers=2&embed=true"),
        ("/?", "/?"),
    ]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/?cards_dwn=2", "cards_down"),
        ("/?jokers=99", "0 to 8"),
        ("/?a_cards=10&a_aces=5", "a_aces"),
        ("/paritty?seed=1", "no page called"),
        ("/homework?seed=1", "no page called"),
        ("homework for Monday", "must be a link"),
    ],
)
def test_a_line_that_cannot_be_read_stops_the_build_and_says_why(
    tmp_path, monkeypatch, line, reason
):
    monkeypatch.delattr(build, "build")
    (path := tmp_path / "links.txt").write_text(f"/?seed=1\n{line}\n")
    result = CliRunner().invoke(build.main, ["--links", str(path)])
    assert result.exit_code == 1
    assert "links.txt, line 2: " in result.output
    assert reason in result.output


def test_links_to_the_public_address_have_the_slash_that_every_file_host_serves(monkeypatch):
    monkeypatch.setenv("WARSIM_SHARE_URL", "https://example.org/war/")
    for page in list(PAGES)[1:]:
        link = open_url(f"http://localhost/{page}?seed=4")[0]
        assert link.url("https://example.org/war") == f"https://example.org/war/{page}/?seed=4"
        assert link.url("http://localhost") == f"http://localhost/{page}?seed=4"

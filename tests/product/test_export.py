"""`warsim export`: which page it asks for, and what becomes of the file."""

import re
from unittest.mock import Mock

import pytest

from warsim._cli import main
from warsim._html import saved

LINK = "--link=https://example.org/war/Compare?vary=suits&log=on&seed=7"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "page.html"


@pytest.mark.parametrize(
    ("flags", "url"),
    [
        ([], "http://localhost:8501/"),
        (["--page=win-rates", "--jokers=2"], "http://localhost:8501/win_rates?jokers=2"),
        ([LINK, "--seed=8"], "https://example.org/war/compare?seed=8&vary=suits&log=true"),
        ([LINK, "--page=length"], "https://example.org/war/?seed=7&log=true"),
        (["--link=/parity?seed=7", "--base=http://school/"], "http://school/parity?seed=7"),
    ],
)
def test_the_page_and_the_server_come_from_the_link_and_the_flags(monkeypatch, file, flags, url):
    monkeypatch.setattr(saved, "saved_page", lambda link, base: link.url(base))
    main(["export", *flags, "-o", str(file)])
    assert file.read_text() == url


def test_a_dash_prints_the_page_and_nothing_else(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(saved, "saved_page", lambda *_: "<p>♠</p>")
    monkeypatch.chdir(tmp_path)
    main(["export", "-o", "-"])
    assert (*capsys.readouterr(), list(tmp_path.iterdir())) == ("<p>♠</p>", "", [])


def test_no_draft_lies_about_while_games_are_played(monkeypatch, file):
    monkeypatch.setattr(saved, "saved_page", lambda *_: str(list(file.parent.iterdir())))
    main(["export", "-o", str(file)])
    assert file.read_text() == "[]"


def test_a_real_page(file):
    main(["export", "--games=500", "--seed=7", "-o", str(file)])
    page = file.read_text(encoding="utf-8")
    assert "A game lasts" in page
    assert "500 games, seed 7" in page


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        ([], 1, "not enough memory"),
        (["--games=20M"], 2, "10,000,000"),
        (["--base=example.org"], 2, "base=example.org"),
        (["-o", "."], 2, "is a directory"),
        (["-o", "missing/page.html"], 1, "page.html: No such file or directory"),
    ],
)
def test_a_failure_is_one_message_and_keeps_the_old_file(
    monkeypatch, capsys, file, flags, status, cause
):
    monkeypatch.setattr(saved, "saved_page", Mock(side_effect=MemoryError))
    monkeypatch.chdir(file.parent)
    file.write_text("old")
    with pytest.raises(SystemExit) as stopped:
        main(["export", "-o", file.name, *flags])
    assert stopped.value.code == status
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in file.parent.iterdir()] == ["old"]


@pytest.mark.parametrize("link", [[], ["--link", "http://localhost:8600/house_rules?games=10"]])
def test_a_saved_page_leads_to_the_lasting_address_or_says_that_it_is_local(
    warsim, monkeypatch, link
):
    command = ["export", "--page", "house_rules", "--games", "10", *link, "-o", "-"]
    assert "Load these rules (if warsim is running on this computer)" in warsim(*command)
    monkeypatch.setenv("WARSIM_SHARE_URL", "https://example.org/war")
    targets = re.findall(r'<a [^>]*href="(http.*?)"', warsim(*command).partition("<script")[0])
    assert {target[:24] for target in targets} == {"https://example.org/war/"}

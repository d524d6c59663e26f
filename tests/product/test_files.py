"""A file that a command writes is whole, or as it was before."""

import errno
import os
import signal
import stat

import pytest

from warsim._cli.exporting import replacing


def write(path, failure=None):
    with replacing(path) as stream:
        stream.write(b"new")
        if failure:
            raise failure


@pytest.mark.parametrize("before", [{}, {"page.html": "old"}])
@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_a_failure_leaves_the_folder_as_it_was(tmp_path, before, failure):
    for name, text in before.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(type(failure)):
        write(tmp_path / "page.html", failure)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == before


def test_being_killed_leaves_no_draft(tmp_path):
    with pytest.raises(SystemExit, match="143"), replacing(tmp_path / "page.html"):
        signal.raise_signal(signal.SIGTERM)
    assert list(tmp_path.iterdir()) == []


def test_a_failure_names_the_file_and_not_its_draft(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"page\.html"):
        write(tmp_path / "missing" / "page.html")


def test_a_file_keeps_its_permissions_and_its_links(tmp_path):
    file, link = tmp_path / "page.html", tmp_path / "link.html"
    file.touch(0o600)
    link.symlink_to(file)
    write(link)
    assert (file.read_text(), stat.S_IMODE(file.stat().st_mode)) == ("new", 0o600)
    assert link.is_symlink()


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write(pipe)
        assert reader.read() == b"new"

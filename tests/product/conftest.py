import pytest

from warsim._cli import main


@pytest.fixture
def warsim(capsys):
    def run(*arguments):
        main(list(arguments))
        out, err = capsys.readouterr()
        assert err == ""
        return out

    return run

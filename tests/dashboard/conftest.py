import sys

import pytest

from warsim._engine import simulation


@pytest.fixture(autouse=True)
def _keep_main(monkeypatch):
    """AppTest leaves `app.py` as `__main__`, which a later test's child processes would run."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])


@pytest.fixture
def meter(monkeypatch):
    """Counts the games that are really played. As a clock, it ticks with the work done."""

    class Meter:
        def __init__(self):
            self.pieces = []
            self.work_per_second = 10**9

        @property
        def games(self):
            return sum(piece.games for piece in self.pieces)

        def __call__(self):
            return sum(piece.work for piece in self.pieces) / self.work_per_second

    meter, play_piece = Meter(), simulation.play_piece

    def metered(*arguments):
        meter.pieces.append(tally := play_piece(*arguments))
        return tally

    monkeypatch.setattr(simulation, "play_piece", metered)
    return meter

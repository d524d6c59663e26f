"""Gambler's ruin: where no tie is possible, A's card count is a fair random walk."""

import numpy as np
from numpy.typing import NDArray


def ruin_law(a_cards: int, b_cards: int, rounds: int) -> NDArray[np.float64]:
    """Row n - 1 holds the chances that A, and that B, wins in round n exactly."""
    chances = np.zeros(a_cards + b_cards + 1)  # by the number of cards that A holds
    chances[a_cards] = 1
    wins = np.zeros((rounds, 2))
    for row in wins:
        chances = np.convolve(chances[1:-1], [0.5, 0, 0.5])
        row[:] = chances[-1], chances[0]
    return wins

"""The compiled engine: the very games of `game.py`, bit for bit, far faster.

Nothing here checks bounds, so only a valid `Scenario` may come in. Loading Numba takes a moment,
so the rest of the engine imports this package only when it has a game to play.
"""
